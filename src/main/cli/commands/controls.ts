import { basename } from 'node:path'
import { type Command, InvalidArgumentError } from 'commander'
import type { Call } from '../../../shared/calls'
import {
  DEFAULT_COUNT,
  FEWEST_DOCUMENTS,
  GENERATED_KINDS,
  type GeneratedKind,
  reuseNote,
} from '../../../shared/control-kinds'
import type { Proposed } from '../../../shared/controls'
import { UserError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import type { Family } from '../../../shared/pairs'
import { compareWithFile, draftAnswer } from '../answers/draft'
import { answer, asList, asNumber, command, type CommonOptions } from '../command'
import { judgeFrom, type JudgeOptions, withJudgeChoice, withKeyOption } from '../judge-options'
import { warn } from '../output'

interface Options extends CommonOptions, JudgeOptions {
  out: string
  count: number
  seed?: number
  family?: Family[]
  kind?: GeneratedKind[]
  tasks?: string
  propose?: number
}

const DEFAULT_PROPOSALS = 10

const asListOf =
  (choices: readonly string[]) =>
  (value: string, earlier?: string[]): string[] => {
    const items = asList(value.toLowerCase().replaceAll('-', '_'), earlier)
    if (items.every((item) => choices.includes(item))) return items
    throw new InvalidArgumentError(`Choose from: ${choices.join(', ')}.`)
  }

async function writeControls(call: Call, draft: string, paths: string[], options: Options): Promise<void> {
  const { out, seed, family: families, kind: kinds, tasks } = options
  await compareWithFile(call, draft, tasks)
  const { made, reused, skipped } = await call('controls.generate', {
    draft,
    count: options.count,
    seed,
    families,
    kinds,
  })
  if (made === 0) {
    throw new UserError(
      ['No control fits these documents.', ...skipped.map(({ kind, needs }) => `  ${kind} needs ${needs}`)].join('\n'),
    )
  }
  await call('controls.export', { draft, path: out, inputs: tasks ? [...paths, tasks] : paths })
  if (reused > 0) warn(reuseNote(reused))
  if (made < options.count)
    warn(`These documents give only ${count(made, 'different control')}. Add documents, or their evidence.`)
}

async function propose(call: Call, draft: string, options: Options): Promise<Proposed['refused']> {
  const judge = judgeFrom(options)
  if (!judge) return []
  await call('judges.allow', { judge })
  const { refused } = await call('controls.propose', { draft, judge, count: options.propose ?? DEFAULT_PROPOSALS })
  for (const [reason, same] of Map.groupBy(refused, (each) => each.reason))
    warn(`Refused ${count(same.length, 'proposal')}: ${reason}`)
  return refused
}

export default (program: Command): Command =>
  withKeyOption(
    withJudgeChoice(
      command(program, 'controls <documents...>', 'make pairs whose right answer is known, from your own documents')
        .requiredOption('--out <file>', 'the file of pairs to write: .jsonl, .json, .csv or .tsv')
        .option('--count <n>', 'how many', asNumber, DEFAULT_COUNT)
        .option('--seed <n>', 'the same seed gives the same pairs (default: 0)', asNumber)
        .option(
          '--family <a,b>',
          'of flaw, bait, null and wreck (default: all but wreck)',
          asListOf(['flaw', 'bait', 'null', 'wreck']),
        )
        .option('--kind <a,b>', 'only these kinds, such as figure,hedge', asListOf(GENERATED_KINDS))
        .option('--tasks <pairs>', 'task pairs to measure the difficulty against')
        .option(
          '--propose <n>',
          `flaws to ask of the model that --judge names (default: ${DEFAULT_PROPOSALS})`,
          asNumber,
        ),
    ),
  ).action((paths: string[], options: Options) =>
    answer(options, async (call) => {
      if (options.propose !== undefined && !options.judge) throw new UserError('--propose needs a model: add --judge.')
      const { documents, refused } = await call('library.importDocuments', { paths })
      if (documents.length === 0) throw new UserError(refused.map(({ reason }) => reason).join('\n'))
      for (const { reason } of refused) warn(`Left out: ${reason}`)
      if (documents.length < FEWEST_DOCUMENTS)
        warn(`Controls from fewer than ${FEWEST_DOCUMENTS} documents can reject a judge, but not clear one.`)
      const name = basename(options.out).replace(/(?<=.)\.\w+$/, '')
      const { id } = await call('controls.create', { name, documents: documents.map((document) => document.id) })
      await writeControls(call, id, paths, options).catch(async (error: unknown) => {
        await call('controls.delete', { draft: id })
        throw error
      })
      const refusedProposals = await propose(call, id, options)
      const { json, text } = await draftAnswer(call, id, options.out)
      return { json: { ...json, refused, refused_proposals: refusedProposals }, text }
    }),
  )
