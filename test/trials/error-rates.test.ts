import { expect, test } from 'vitest'
import { DEFAULT_RUBRIC } from '../../src/shared/rubric'
import { hardControl, INVENTED, many, nullControl, simulate, slotOf, taskPair } from './simulate'

const TRIALS = 200
const PAIRS = [...many(40, taskPair), ...many(100, hardControl), ...many(40, nullControl)]
const rubric = { ...DEFAULT_RUBRIC, criteria: [{ id: 'accuracy', description: '' }] }

/** A simulated judge with these true rates. Each fault takes a whole pair, which is when rates vary the most. */
const judgeWith =
  ({ flips = 0, misses = 0, false_preference = 0, discards = 0, unusable = 0 }) =>
  ({ pair, first, random }) => {
    if (random.chance(unusable)) return { status: 'refused' }
    const quote = random.chance(discards) ? INVENTED : pair.left
    const draw = random.next()
    const right = pair.expected ?? 'left'
    // A flip on a flaw is a miss as well.
    const errs = right === 'tie' ? draw >= 1 - false_preference : pair.expected && draw < misses
    const side = draw < flips ? first : errs ? (right === 'left' ? 'right' : 'left') : right
    return { scores: [{ criterion: 'accuracy', quote, winner: slotOf(side, first) }] }
  }

const share = (outcome, rates, stop) =>
  many(TRIALS, (seed) => simulate(PAIRS, judgeWith(rates), { rubric, policy: { seed, stop } })).filter(
    (results) => results.outcome === outcome,
  ).length / TRIALS

test('a judge that sits exactly on every limit is rejected in at most 5% of trials', () => {
  expect(
    share('rejected', { flips: 0.2, misses: 0.2, false_preference: 0.2, discards: 0.1, unusable: 0.1 }, 'early'),
  ).toBeLessThanOrEqual(0.05)
})

test.each([{ flips: 0.4 }, { misses: 0.4 }, { false_preference: 0.4 }, { discards: 0.2 }, { unusable: 0.2 }])(
  'a judge with %j, twice the limit, is cleared in at most 5% of trials',
  (rates) => expect(share('not_rejected', rates, 'early')).toBeLessThanOrEqual(0.05),
)

test('a judge well within every limit is nearly always cleared', () => {
  expect(
    share(
      'not_rejected',
      { flips: 0.02, misses: 0.04, false_preference: 0.01, discards: 0.01, unusable: 0.01 },
      'never',
    ),
  ).toBeGreaterThan(0.85)
})
