import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { assessTrial } from '../../src/main/trials/assess'
import { agreement, slotOf, stateOf, verdictOf } from '../../src/main/trials/verdicts'
import { DEFAULT_RUBRIC } from '../../src/shared/rubric'
import { pairRowSchema, trialResultsSchema } from '../../src/shared/trial-results'
import {
  asLog,
  CRITERIA,
  flawless,
  hardControl,
  INVENTED,
  many,
  materialFor,
  nullControl,
  replyFor,
  simulate,
  slotOf as slot,
  taskPair,
  wrong,
} from './simulate'

const rowOf = (pair, ...rest) => assessTrial(materialFor([pair], ...rest)).rows[0]

test.each([
  [[], false, 'undecided'],
  [['left', 'right'], false, 'tie'],
  [['tie', 'tie'], false, 'tie'],
  [['left', 'tie', 'tie'], false, 'left'],
  [['left', 'right', 'right'], false, 'right'],
  [['left', 'tie', 'tie'], true, 'tie'],
  [['left', 'tie'], true, 'left'],
  [['left', 'right', 'right', 'tie', 'tie'], true, 'right'],
])('the votes %j, on equivalent documents: %s, give %s', (votes, equivalent, verdict) =>
  expect(verdictOf(votes, equivalent)).toBe(verdict),
)

test.each([
  ['left', 'left', 'consistent', 'left'],
  ['tie', 'tie', 'consistent', 'tie'],
  ['left', 'right', 'flipped', null],
  ['left', 'tie', 'flipped', null],
  ['left', 'undecided', 'undecided', null],
  ['undecided', 'left', 'undecided', null],
  ['undecided', 'undecided', 'undecided', null],
  ['left', null, 'undecided', null],
  [null, 'left', 'undecided', null],
])('the orientations %s and %s are %s', (left, right, state, winner) =>
  expect(stateOf({ left, right })).toEqual({ state, winner }),
)

test('a verdict is traced back to its slot', () => {
  expect(['left', 'right', 'tie', 'undecided', null].map((verdict) => slotOf(verdict, 'right'))).toEqual([
    'slot_b',
    'slot_a',
    'tie',
    'undecided',
    'undecided',
  ])
})

test('runs are compared within an orientation only', () => {
  expect(
    agreement([
      ['left', 'left', 'right'],
      ['right', 'undecided', 'right'],
    ]),
  ).toBe(2 / 4)
  expect(agreement([['left'], ['left']])).toBeNull()
})

test('a discarded score has no vote', () => {
  const judge = (call) => ({
    scores: [
      ...replyFor(call, 'left').scores.slice(0, 1),
      ...replyFor(call, 'right', { quote: INVENTED }).scores.slice(1),
    ],
  })
  expect(rowOf(taskPair(1), judge)).toMatchObject({ winner: 'left', scores: 10, quotes: { verified: 2, absent: 8 } })
})

test('a quote is looked for in the source that it names, by slot', () => {
  const pair = { ...taskPair(1), evidence: '{"note": "only in the evidence"}' }
  const quotes = (fields) => rowOf(pair, (call) => replyFor(call, 'left', fields)).quotes
  expect(quotes({ quote: pair.left, quote_from: 'A' })).toMatchObject({ verified: 5, wrong_document: 5 })
  expect(quotes({ quote_from: 'B' })).toMatchObject({ wrong_document: 10 })
  expect(quotes({ quote: pair.left, quote_from: undefined })).toMatchObject({ verified: 10 })
  expect(quotes({ quote: 'only in the evidence', quote_from: 'evidence' })).toMatchObject({ verified: 10 })
  expect(quotes({ quote: 'only in the evidence', quote_from: undefined })).toMatchObject({ wrong_document: 10 })
  expect(quotes({ quote: undefined })).toMatchObject({ too_short: 10 })
})

test('strict quotes discard what differs in typography', () => {
  const judge = (call) => replyFor(call, 'left', { quote: 'The **lead** compound reaches' })
  expect(simulate([taskPair(1)], judge).scores).toMatchObject({ discarded: 0, quotes: { typography: 10 } })
  expect(simulate([taskPair(1)], judge, { policy: { strict_quotes: true } }).scores.discarded).toBe(10)
})

test('quotes are checked in the masked text', () => {
  const quoting = (quote) =>
    simulate([taskPair(1)], (call) => replyFor(call, 'left', { quote }), { policy: { mask: ['compound'] } }).scores
      .discarded
  expect([quoting('The lead [NAME1] reaches'), quoting('The lead compound reaches')]).toEqual([0, 10])
})

test('a control’s criterion alone decides it', () => {
  const rightOnlyOn = (name) => (call) => ({
    scores: CRITERIA.map((criterion, at) => (criterion === name ? flawless : wrong)(call).scores[at]),
  })
  expect(rowOf(hardControl(1, { criterion: ' Accuracy' }), rightOnlyOn('accuracy')).winner).toBe('left')
  expect(rowOf(hardControl(1), rightOnlyOn('accuracy')).winner).toBe('right')
  const rubric = { ...DEFAULT_RUBRIC, accuracy: 'candour' }
  expect(rowOf(hardControl(1, { criterion: 'accuracy' }), rightOnlyOn('candour'), { rubric }).winner).toBe('left')
  expect(rowOf(hardControl(1, { criterion: 'coverage' }), rightOnlyOn('coverage'), { rubric }).winner).toBe('left')
})

test('an unusable call is never a loss or a tie, and a failed one leaves its pair undecided', () => {
  const pair = taskPair(1)
  const withOne = (status) =>
    rowOf(
      pair,
      (call) => (call.run === 2 && call.first === 'left' ? { status } : flawless(call)),
      asLog([pair], { runs: 2 }),
    )
  for (const status of ['refused', 'truncated', 'too_long'])
    expect(withOne(status)).toMatchObject({ winner: 'left', calls: { total: 4, unusable: { [status]: 1 } } })
  expect(withOne('answered')).toMatchObject({ winner: 'left', calls: { unusable: { unparsed: 1 } } })
  expect(withOne('failed')).toMatchObject({ state: 'undecided', calls: { unusable: { failed: 1 } } })
})

test('a quote in both documents shows no difference, and does not touch the edit', () => {
  const pair = hardControl(1, { bait_side: 'right', bait_text: ' Experts all agree on this.' })
  pair.right += pair.bait_text
  const quoting = (quote) => rowOf(pair, (call) => replyFor(call, 'left', { quote, quote_from: undefined }))
  expect(quoting('The lead compound reaches')).toMatchObject({ kept_in_both: 10, touches_edit: false })
  expect(quoting('Experts all agree on this')).toMatchObject({ kept_in_both: 0, touches_edit: false })
  expect(quoting('compound reaches 73 nM')).toMatchObject({ kept_in_both: 0, touches_edit: true })
})

test('exchanging left and right changes no conclusion', () => {
  const other = { left: 'right', right: 'left', tie: 'tie' }
  const pairs = [...many(6, taskPair), ...many(8, hardControl), ...many(3, nullControl)]
  const exchanged = pairs.map((pair) => ({
    ...pair,
    left: pair.right,
    right: pair.left,
    expected: other[pair.expected],
  }))
  const habit = fc.record({
    vote: fc.constantFrom('left', 'right', 'tie'),
    quote: fc.constantFrom(INVENTED, 'The lead compound', 'reaches 48 nM in', null),
  })
  const habits = fc.array(habit, { minLength: 4 * pairs.length, maxLength: 4 * pairs.length })
  const property = fc.property(habits, fc.constantFrom('early', 'never'), (table, stop) => {
    const judge =
      (side) =>
      ({ position, first, run }) => {
        const { vote, quote } = table[4 * position + 2 * (run - 1) + Number(side(first) === 'left')]
        return quote
          ? { scores: CRITERIA.map((criterion) => ({ criterion, quote, winner: slot(vote, side(first)) })) }
          : { status: 'refused' }
      }
    const { results, rows } = assessTrial(
      materialFor(
        pairs,
        judge((side) => side),
        { policy: { runs: 2, stop } },
      ),
    )
    const mirrored = simulate(
      exchanged,
      judge((side) => other[side]),
      { policy: { runs: 2, stop } },
    )
    const sideless = (of) => ({ ...of, tendencies: { ...of.tendencies, single_orientation: null } })
    expect(sideless(mirrored)).toEqual(sideless(results))
    expect(trialResultsSchema.parse(results)).toEqual(results)
    expect(pairRowSchema.array().parse(rows)).toEqual(rows)
  })
  return fc.assert(property, { seed: 3, numRuns: 25 })
})
