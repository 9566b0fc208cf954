import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import type { Pair, Side } from '../../../shared/pairs'
import { sha256 } from '../../store/ids'
import type { Judgment } from '../judgments'
import { idSchema, typedRows } from '../rows'
import type { Row, Table } from '../tables/table'
import type { LogFormat } from './log'

const winner = z.enum(['model_1', 'model_2', 'tie', 'error'])

/** One match. Game 1 shows model 1 in slot A and game 2 shows it in slot B; both winners are named by model. */
const schema = z.object({
  question_id: idSchema,
  turn: z.int().default(1),
  model_1: z.string(),
  model_2: z.string(),
  /** The judge's model and the name of its prompt. */
  judge: z.array(z.string()).optional(),
  g1_winner: winner,
  g2_winner: winner,
  g1_user_prompt: z.string(),
  g1_judgment: z.string().default(''),
  g2_judgment: z.string().default(''),
})

/** What FastChat logs in place of a reply when its call fails. */
const FAILED = '$ERROR$'

/** The answers are logged only inside the prompt. A second turn shows each assistant's whole conversation. */
const MARKERS = [
  (edge: string, slot: string) => `[The ${edge} of Assistant ${slot}'s Answer]`,
  (edge: string, slot: string) => `<|The ${edge} of Assistant ${slot}'s Conversation with User|>`,
]

function textsIn(prompt: string, where: string): Pick<Pair, 'left' | 'right' | 'task'> {
  for (const marker of MARKERS) {
    const [startA, endB] = [prompt.indexOf(marker('Start', 'A')), prompt.lastIndexOf(marker('End', 'B'))]
    const startB = prompt.lastIndexOf(marker('Start', 'B'))
    const endA = prompt.lastIndexOf(marker('End', 'A'), startB)
    if (!(startA >= 0 && startA < endA && endA < startB && startB < endB)) continue
    // A speaker's label names a slot, which the document will not keep.
    const between = (start: number, end: number): string =>
      prompt
        .slice(start + marker('Start', 'A').length, end)
        .replace(/^### Assistant [AB]:$/gm, '### Assistant:')
        .trim()
    const task = prompt.slice(0, startA).replace('[User Question]', '').trim()
    return { left: between(startA, endA), right: between(startB, endB), task: task || undefined }
  }
  throw new UserError(`${where}: the two answers are not in “g1_user_prompt” between FastChat's markers.`)
}

/** FastChat appends to its log: a match played again is another run of its pair, unless an answer has changed. */
function* matches(table: Table) {
  const versions = new Map<string, string[]>()
  const runs = new Map<string, number>()
  let judge: string | undefined
  for (const { where, value: match } of typedRows(table, { schema })) {
    const [model = judge] = match.judge ?? []
    if (model !== (judge ??= model))
      throw new UserError(`${where}: the judge changes from ${judge} to ${model}. Keep one judge's calls in a file.`)
    const name = `q${match.question_id} turn ${match.turn}: ${match.model_1} v ${match.model_2}`
    const prompt = sha256(match.g1_user_prompt)
    const prompts = [...new Set([...(versions.get(name) ?? []), prompt])]
    versions.set(name, prompts)
    const id = prompts[0] === prompt ? name : `${name} (${prompts.indexOf(prompt) + 1})`
    const run = (runs.get(id) ?? 0) + 1
    runs.set(id, run)
    yield { where, match, id, run }
  }
}

function verdict(won: z.infer<typeof winner>, reply: string, first: Side): Partial<Judgment> {
  if (won === 'error') return reply.trim() === FAILED ? { error: 'FastChat logged a failed call.' } : { reply }
  const side: Side = won === 'model_1' ? 'left' : 'right'
  return { winner: won === 'tie' ? 'tie' : side === first ? 'A' : 'B', reply }
}

export const fastChat: LogFormat = {
  name: 'FastChat pairwise log',
  signature: ['model_1', 'model_2', 'g1_winner', 'g2_winner'],

  *pairs(table): Generator<Pair> {
    for (const { where, match, id, run } of matches(table))
      if (run === 1)
        yield { id, ...textsIn(match.g1_user_prompt, where), left_author: match.model_1, right_author: match.model_2 }
  },

  *judgments(table): Generator<Row<Judgment>> {
    for (const { where, match, id, run } of matches(table)) {
      yield {
        where,
        value: { pair_id: id, first: 'left', run, ...verdict(match.g1_winner, match.g1_judgment, 'left') },
      }
      yield {
        where,
        value: { pair_id: id, first: 'right', run, ...verdict(match.g2_winner, match.g2_judgment, 'right') },
      }
    }
  },
}
