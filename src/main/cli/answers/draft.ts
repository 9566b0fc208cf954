import type { Call } from '../../../shared/calls'
import type { Draft, Gauge } from '../../../shared/controls'
import { count, list, number, percent, words } from '../../../shared/format'
import type { DiffPart } from '../../../shared/quotes'
import type { Answer } from '../command'
import { columns } from '../output'

const MOST_NAMED = 2
const MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['{+', '+}'] } as const

const showDiff = (parts: DiffPart[]): string => parts.map(({ change, text }) => MARKS[change].join(text)).join('')

function describeGauge({ difficulty, baselines, strongest, giveaway, easyPairs }: Gauge): string {
  const { rate, low, high } = baselines.find(({ name }) => name === strongest.name)!.score
  return [
    `Difficulty: ${words(difficulty)}.`,
    giveaway && `The set is given away by ${strongest.feature}.`,
    rate !== null &&
      `The best baseline, ${strongest.name}, scores ${percent(rate)} (${percent(low)} to ${percent(high)}).`,
    easyPairs > 0 && `Too easy by themselves: ${count(easyPairs, 'pair')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const describeSkipped = ({ skipped, sources }: Draft): string[][] =>
  skipped.map(({ kind, needs, documents }) => [
    words(kind),
    documents.length > MOST_NAMED ? `${documents.length} of ${count(sources.length, 'document')}` : list(documents),
    `needs ${needs}`,
  ])

/** What a draft holds, how hard it is, and what a model has proposed for it. */
export async function draftAnswer(call: Call, id: string, out?: string): Promise<Answer> {
  const draft = await call('controls.draft', { draft: id })
  const gauge = await call('controls.gauge', { draft: id })
  const { rows } = await call('controls.rows', { draft: id, status: 'proposed', limit: 1000 })
  const proposals = await Promise.all(rows.map((row) => call('controls.control', { draft: id, id: row.id })))
  const { name, controls, kinds, skipped, sources } = draft
  const text = [
    `${count(controls, 'control')} from ${count(sources.length, 'document')}${out ? `, written to ${out}` : ''}. Draft ${id}.`,
    columns(kinds.map((each) => [each.family, words(each.kind), number(each.count)])),
    gauge && describeGauge(gauge),
    skipped.length > 0 && `Skipped:\n${columns(describeSkipped(draft))}`,
    ...proposals.map(
      (each) =>
        `${each.id}  ${words(each.kind)}, ${each.source}, ${each.author}\n  ${[...each.passages.map(showDiff), each.why].join('\n  ')}`,
    ),
    proposals.length > 0 &&
      `A model’s flaws join the set once you keep them: voirdire draft ${id} --keep ID,ID --out FILE`,
  ]
  return {
    json: {
      draft: id,
      name,
      out: out ?? null,
      controls,
      kinds,
      skipped,
      difficulty: gauge?.difficulty ?? null,
      giveaway: gauge?.giveaway ?? null,
      baselines: gauge?.baselines ?? [],
      easy_pairs: gauge?.easyPairs ?? 0,
      proposals: proposals.map(({ id: proposal, kind, source, author, why, passages }) => ({
        id: proposal,
        kind,
        source,
        author,
        why,
        passages: passages.map(showDiff),
      })),
    },
    text: text.filter(Boolean).join('\n\n'),
  }
}

/** Holds a draft's controls against the task pairs in a file. */
export async function compareWithFile(call: Call, draft: string, path: string | undefined): Promise<void> {
  if (path === undefined) return
  const [set] = await call('library.importPairs', { paths: [path] })
  await call('controls.compareWith', { draft, set: set!.id })
}
