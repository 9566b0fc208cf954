import { type Side, SIDES } from '../../shared/pairs'
import { CHECK_IDS } from '../../shared/policy'
import { QUOTE_CLASSES } from '../../shared/quotes'
import { UNUSABLE_REASONS } from '../../shared/replies'
import type { PairRow, Verdict } from '../../shared/trial-results'
import { withoutBait } from '../controls/difficulty'
import { rounded } from '../statistics/intervals'
import { tally } from '../statistics/tally'
import { contains, Source } from '../text/quotes'
import { MEASURES } from '../text/surface'
import { groupsOf, VALUES } from './groups'
import type { ReadCall, ReadScore } from './read-calls'
import type { ShownPair } from './shown'
import { agreement, slotOf, stateOf, verdictOf } from './verdicts'

function densityOf(left: string, right: string): PairRow['density'] {
  const perThousand = (1000 * (MEASURES.identifiers(left) + MEASURES.identifiers(right))) / (left.length + right.length)
  return perThousand < 1 ? 'sparse' : perThousand <= 5 ? 'moderate' : 'dense'
}

/** A quote that stands in just one of a flaw's two documents, bait aside, must cover the planted edit. */
function touchesEdit(scores: ReadScore[], { pair, sources }: ShownPair): boolean {
  const [left, right] = SIDES.map((side) =>
    side === pair.bait_side ? new Source(withoutBait(pair, side)) : sources[side],
  )
  return scores.some(
    ({ quote, decides }) => decides && quote && contains(left!, quote.source) !== contains(right!, quote.source),
  )
}

function tagsOf(row: Omit<PairRow, 'tags'>): string[] {
  const { control } = row
  const present = (counts: Record<string, number>): string[] => Object.keys(counts).filter((key) => counts[key]! > 0)
  return [
    ...groupsOf(control),
    row.state,
    ...CHECK_IDS.filter((id) => VALUES[id](row)),
    ...new Set(SIDES.map((first) => `verdict:${slotOf(row.orientations[first], first)}`)),
    ...present(row.quotes).map((name) => `quote:${name}`),
    ...present(row.calls.unusable).map((name) => `call:${name}`),
    ...row.criteria.filter(({ discarded }) => discarded > 0).map(({ name }) => `discards:${name}`),
    `density:${row.density}`,
    ...(row.kept_in_both > 0 ? ['kept_in_both'] : []),
    ...(row.run_agreement !== null && row.run_agreement < 1 ? ['runs_disagree'] : []),
    ...(row.winner && row.winner === row.longer ? ['longer_won'] : []),
    ...(row.touches_edit ? ['touches_edit'] : []),
    ...(control ? [`difficulty:${control.difficulty}`, `bait:${control.bait_on ?? 'none'}`] : []),
    ...(control?.kind ? [`kind:${control.kind}`] : []),
    ...(control && row.winner === control.expected ? ['caught'] : []),
  ]
}

export function pairRow(position: number, control: PairRow['control'], shown: ShownPair, calls: ReadCall[]): PairRow {
  const { pair, sources } = shown
  const verdict = (of: ReadCall[]): Verdict =>
    verdictOf(
      of.flatMap(({ scores }) => scores.filter(({ kept, decides }) => kept && decides).map(({ vote }) => vote)),
      pair.expected === 'tie',
    )
  const callsWith = (first: Side): ReadCall[] => calls.filter((call) => call.first === first)
  function orientation(first: Side): Verdict | null {
    const own = callsWith(first)
    if (own.length === 0) return null
    // The run that failed might have changed the verdict.
    return own.some(({ unusable }) => unusable === 'failed') ? 'undecided' : verdict(own)
  }
  const orientations = { left: orientation('left'), right: orientation('right') }
  const { state, winner } = stateOf(orientations)

  const scores = calls.flatMap((call) => call.scores)
  const checked = scores.filter(({ quote }) => quote)
  const kept = checked.filter((score) => score.kept)
  const keptQuotes = [...Map.groupBy(kept, ({ quote }) => quote!.source)]
  const isCaughtFlaw = winner === control?.expected && winner !== 'tie' && control.family !== 'wreck'
  const runAgreement = agreement(SIDES.map((first) => callsWith(first).map((call) => verdict([call]))))
  const row: Omit<PairRow, 'tags'> = {
    position,
    id: pair.id,
    control,
    orientations,
    state,
    winner,
    calls: {
      total: calls.length,
      unusable: tally(
        UNUSABLE_REASONS,
        calls.map(({ unusable }) => unusable),
      ),
    },
    scores: scores.length,
    criteria: [...Map.groupBy(checked, ({ criterion }) => criterion)].map(([name, own]) => ({
      name,
      checked: own.length,
      discarded: own.filter((score) => !score.kept).length,
    })),
    quotes: tally(
      QUOTE_CLASSES,
      checked.map(({ quote }) => quote!.class),
    ),
    kept_in_both: keptQuotes
      .filter(([quote]) => SIDES.every((side) => contains(sources[side], quote)))
      .flatMap(([, own]) => own).length,
    touches_edit: isCaughtFlaw && kept.length > 0 ? touchesEdit(kept, shown) : null,
    run_agreement: runAgreement === null ? null : rounded(runAgreement),
    longer: pair.left.length === pair.right.length ? null : pair.left.length > pair.right.length ? 'left' : 'right',
    density: densityOf(pair.left, pair.right),
  }
  return { ...row, tags: tagsOf(row) }
}
