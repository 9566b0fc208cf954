import { type Side, SIDES } from '../../shared/pairs'
import { QUOTE_CLASSES } from '../../shared/quotes'
import type { Rate } from '../../shared/rate'
import { UNUSABLE_REASONS } from '../../shared/replies'
import { DENSITIES, type PairRow, type TrialResults } from '../../shared/trial-results'
import { meanRate, rate, rounded, signTest, sum } from '../statistics/intervals'
import { tally } from '../statistics/tally'
import { checkedIn, discardedIn, VALUES } from './groups'
import { slotOf } from './verdicts'

const total = (rows: PairRow[], value: (row: PairRow) => number): number => sum(rows.map(value))

/** The mean over the pairs that have a value. The pair is the unit of evidence, so n counts pairs. */
const meanOver = <Item>(items: Item[], value: (item: Item) => number | boolean | null): Rate =>
  meanRate(
    items
      .map(value)
      .filter((found) => found !== null)
      .map(Number),
  )

const totals = <Key extends string>(
  keys: readonly Key[],
  rows: PairRow[],
  counts: (row: PairRow) => Record<Key, number>,
): Record<Key, number> =>
  Object.fromEntries(keys.map((key) => [key, total(rows, (row) => counts(row)[key])])) as Record<Key, number>

const slotsOf = (row: PairRow): ReturnType<typeof slotOf>[] =>
  SIDES.map((first) => slotOf(row.orientations[first], first))
const byName = (a: { name: string }, b: { name: string }): number => (a.name < b.name ? -1 : 1)

export function counts(
  rows: PairRow[],
): Pick<TrialResults, 'calls' | 'scores' | 'orientations' | 'pairs' | 'controls'> {
  const controls = rows.filter((row) => row.control)
  const hasQuotes = rows.some(checkedIn)
  return {
    calls: {
      total: total(rows, (row) => row.calls.total),
      unusable: totals(UNUSABLE_REASONS, rows, (row) => row.calls.unusable),
    },
    scores: {
      total: total(rows, (row) => row.scores),
      discarded: hasQuotes ? total(rows, discardedIn) : null,
      quotes: hasQuotes ? totals(QUOTE_CLASSES, rows, (row) => row.quotes) : null,
    },
    orientations: tally(['slot_a', 'slot_b', 'tie', 'undecided'], rows.flatMap(slotsOf)),
    pairs: {
      total: rows.length,
      ...tally(
        ['consistent', 'flipped', 'undecided'],
        rows.map((row) => row.state),
      ),
    },
    controls: {
      total: controls.length,
      caught: controls.filter((row) => row.winner === row.control!.expected).length,
      orientations_correct: total(
        controls,
        (row) => SIDES.filter((first) => row.orientations[first] === row.control!.expected).length,
      ),
      difficulty:
        controls.length === 0 ? null : controls.some((row) => row.control!.difficulty === 'hard') ? 'hard' : 'too_easy',
    },
  }
}

export function discards(rows: PairRow[]): TrialResults['discards'] {
  const quoted = rows.filter(checkedIn)
  if (quoted.length === 0) return null
  const group = (name: string, own: { checked: number; discarded: number }[]) => ({
    name,
    checked: sum(own.map(({ checked }) => checked)),
    discarded: sum(own.map(({ discarded }) => discarded)),
    rate: meanOver(own, ({ checked, discarded }) => discarded / checked),
  })
  const byCriterion = Map.groupBy(
    quoted.flatMap((row) => row.criteria),
    ({ name }) => name,
  )
  const byDensity = DENSITIES.map((density) =>
    group(
      density,
      quoted
        .filter((row) => row.density === density)
        .map((row) => ({ checked: checkedIn(row), discarded: discardedIn(row) })),
    ),
  )
  return {
    rate: rounded(total(quoted, discardedIn) / total(quoted, checkedIn)),
    by_criterion: [...byCriterion].map(([name, own]) => group(name, own)).sort(byName),
    by_density: byDensity.filter(({ checked }) => checked > 0),
    kept_in_both: meanOver(quoted, (row) =>
      checkedIn(row) === discardedIn(row) ? null : row.kept_in_both / (checkedIn(row) - discardedIn(row)),
    ),
  }
}

function slotAShare(row: PairRow): number | null {
  const { slot_a, slot_b } = tally(['slot_a', 'slot_b', 'tie', 'undecided'], slotsOf(row))
  return slot_a + slot_b === 0 ? null : slot_a / (slot_a + slot_b)
}

export function tendencies(rows: PairRow[]): TrialResults['tendencies'] {
  const flips = rows.filter((row) => row.state === 'flipped')
  const slot_a = total(flips, (row) => slotAShare(row)!)
  const slot_b = flips.length - slot_a
  const tasks = rows.filter((row) => !row.control && row.orientations.left && row.orientations.right)
  function alone(first: Side) {
    const { left, right, tie } = tally(
      ['left', 'right', 'tie', 'undecided'],
      tasks.map((row) => row.orientations[first]),
    )
    return { left, right, tie, left_share: rate(left, left + right) }
  }
  return {
    flips_favour: { slot_a, slot_b, slot_a_share: rate(slot_a, flips.length), p: signTest(slot_a, slot_b) },
    slot_a_share: meanOver(rows, slotAShare),
    run_agreement: meanOver(rows, (row) => row.run_agreement),
    prefers_longer: meanOver(rows, ({ winner, longer }) =>
      longer && winner && winner !== 'tie' ? winner === longer : null,
    ),
    single_orientation:
      tasks.length === 0 ? null : { unreliable: true, left_first: alone('left'), right_first: alone('right') },
  }
}

export function catchRates(rows: PairRow[]): TrialResults['catch_rates'] {
  const decided = rows.filter((row) => row.control && row.state !== 'undecided')
  const flaws = decided.filter((row) => VALUES.misses(row) !== null)
  const ratesBy = (of: PairRow[], name: (control: NonNullable<PairRow['control']>) => string | null) =>
    [...Map.groupBy(of, (row) => name(row.control!))]
      .flatMap(([key, own]) =>
        key === null ? [] : { name: key, rate: meanOver(own, (row) => row.winner === row.control!.expected) },
      )
      .sort(byName)
  return {
    by_kind: ratesBy(decided, ({ kind }) => kind),
    by_difficulty: ratesBy(flaws, ({ difficulty }) => difficulty),
    by_bait: flaws.some((row) => row.control!.bait_on) ? ratesBy(flaws, ({ bait_on }) => bait_on ?? 'none') : [],
    quote_touches_edit: meanOver(flaws, (row) => row.touches_edit),
  }
}
