import { describe, expect, test } from 'vitest'
import {
  alwaysA,
  asLog,
  flawless,
  hardControl,
  INVENTED,
  many,
  nullControl,
  outcomesOf,
  replyFor,
  simulate,
  taskPair,
  testOf,
  wreck,
  wrong,
} from './simulate'

const HARD = many(60, hardControl)
const TASKS = many(10, taskPair)
/** Behaves as `bad` on the pairs whose id matches, and flawlessly on the rest. */
const only = (pattern, bad) => (call) => (pattern.test(call.pair.id) ? bad(call) : flawless(call))
const baited = (at, on) => {
  const pair = hardControl(at, { id: `bait-${at}`, family: 'bait', bait_text: ' Experts agree.' })
  const side = on === 'original' ? pair.expected : { left: 'right', right: 'left' }[pair.expected]
  return { ...pair, [side]: pair[side] + pair.bait_text, bait_side: side }
}

describe('not rejected', () => {
  test('a flawless judge on hard controls, and then the comparison names only losers', () => {
    const tasks = [{ ...taskPair(1), right_author: 'rival' }, taskPair(2)]
    const results = simulate(
      [...HARD, ...tasks],
      only(/task-2/, (call) => replyFor(call, 'tie')),
    )
    expect(results).toMatchObject({
      outcome: 'not_rejected',
      reasons: [],
      controls: { caught: 60, difficulty: 'hard' },
      plan: { tests: 7, threshold: 140 },
    })
    expect(outcomesOf(results)).toEqual({
      flips: 'not_rejected',
      discards: 'not_rejected',
      misses: 'not_rejected',
      unusable: 'not_rejected',
    })
    expect(results.comparison).toEqual({
      pairs: 2,
      lost_both_ways: [{ pair: 'task-1', side: 'right', author: 'rival' }],
    })
  })

  test('needs 47 hard controls', () => {
    expect(simulate(many(47, hardControl), flawless).outcome).toBe('not_rejected')
    expect(simulate(many(46, hardControl), flawless)).toMatchObject({
      outcome: 'inconclusive',
      reasons: ['About 1 more hard control like these would clear discards and unusable.'],
    })
  })

  test('allows task pairs exactly at a limit', () =>
    expect(simulate([...HARD, ...TASKS], only(/task-[01]$/, alwaysA)).outcome).toBe('not_rejected'))

  test('allows five documents, one of which gives a third', () => {
    const controls = many(60, (at) => hardControl(at, { source: at < 20 ? 'large' : `small ${at % 4}` }))
    expect(simulate(controls, flawless).outcome).toBe('not_rejected')
  })
})

describe('inconclusive, with the comparison withheld', () => {
  const unquoted = (call) => replyFor(call, call.pair.expected, { quote: undefined })
  const oneDocument = many(60, (at) => hardControl(at % 2, { id: `hard-${at}` }))
  test.each([
    ['no controls', TASKS, flawless, 'There are no controls. A flawless judge needs about 47'],
    ['only easy controls', [...many(100, wreck), ...TASKS], flawless, 'too easy'],
    ['no quotes', HARD, unquoted, 'gave no quotes', asLog(HARD, { quoted: false })],
    [
      'four documents',
      many(60, (at) => hardControl(at, { source: `d${at % 4}` })),
      flawless,
      'from 4 documents, and one gives 25%',
    ],
    [
      'a document that gives over a third',
      many(60, (at) => hardControl(at, { source: at < 21 ? 'large' : `d${at}` })),
      flawless,
      'one gives 35%',
    ],
    ['the same originals under many ids', oneDocument, flawless, 'from 2 documents'],
    [
      'few documents behind many null controls',
      [...oneDocument, ...many(200, nullControl)],
      flawless,
      'from 2 documents',
    ],
    [
      'null controls mostly from one document',
      [...HARD, ...many(60, (at) => ({ ...nullControl(0), id: `null-${at}` }))],
      flawless,
      'one gives 50%',
    ],
    [
      'too few null controls',
      [...HARD, ...many(5, nullControl)],
      flawless,
      'more null controls like these would clear false preference',
    ],
    ['task pairs over a limit', [...HARD, ...TASKS], only(/task-[012]$/, alwaysA), '3 of 10 task pairs'],
    ['bait that misleads', [...HARD, ...many(3, baited, 'flawed')], only(/bait-0/, wrong), '1 of 3 baited controls'],
    ['only baited controls', [...many(60, baited, 'flawed'), ...many(60, nullControl)], flawless, 'too easy'],
    [
      'a call that was too long',
      [...HARD, ...TASKS],
      only(/task-0/, () => ({ status: 'too_long' })),
      '2 calls did not fit',
    ],
    [
      'task pairs judged one way',
      [...HARD, ...TASKS],
      only(/task/, (call) => call.first === 'left' && flawless(call)),
      'None of the task pairs',
      asLog([...HARD, ...TASKS]),
    ],
    ['a rate too near the limit', HARD, only(/hard-\d?[05]$|hard-1$/, wrong), 'would not clear misses'],
  ])('%s', (_, pairs, judge, reason, fields) => {
    const results = simulate(pairs, judge, fields)
    expect(results).toMatchObject({ outcome: 'inconclusive', comparison: null })
    expect(results.reasons.join(' ')).toContain(reason)
  })

  test('failed and too long calls never reject', () => {
    for (const status of ['failed', 'too_long']) {
      const results = simulate(HARD, () => ({ status }), asLog(HARD))
      expect(results).toMatchObject({ outcome: 'inconclusive', pairs: { undecided: 60 } })
      expect(testOf(results, 'unusable', 'controls').rate.n).toBe(0)
    }
  })

  test('an unfinished trial has no verdict on any check, however bad its replies', () => {
    const results = simulate(HARD, (call) => (call.position === 59 ? { status: 'failed' } : alwaysA(call)))
    expect(results).toMatchObject({
      outcome: 'inconclusive',
      reasons: [expect.stringContaining('2 calls still to be made')],
      plan: { borrowed_controls: null },
    })
    expect(new Set(Object.values(outcomesOf(results)))).toEqual(new Set(['inconclusive']))
  })
})

describe('rejected', () => {
  const invents = (call) => ({
    scores: flawless(call).scores.map((score, at) => (at < 3 ? score : { ...score, quote: INVENTED })),
  })
  const refusesOnce = (call) => (call.run === 1 ? { status: 'refused' } : flawless(call))
  test.each([
    ['flips', 'task', TASKS, only(/task/, alwaysA)],
    ['discards', 'task', TASKS, only(/task/, invents)],
    ['unusable', 'task', TASKS, only(/task/, refusesOnce)],
    ['discards', 'controls', TASKS, only(/hard/, invents)],
    ['misses', 'hard', [], wrong],
    ['misses', 'easy', many(6, (at) => ({ ...wreck(at), set: 1 })), only(/wreck/, wrong)],
    ['misses', 'baited', many(6, baited, 'flawed'), only(/bait/, wrong)],
    ['false_preference', 'null', many(6, nullControl), only(/null/, (call) => replyFor(call, 'right'))],
  ])('for %s on %s pairs, however many others are right', (id, group, pairs, judge) => {
    const results = simulate([...HARD, ...pairs], judge, { policy: { runs: 2 } })
    expect(results).toMatchObject({
      outcome: 'rejected',
      comparison: null,
      reasons: [expect.stringContaining('where the limit is')],
    })
    expect(
      results.checks.flatMap((check) =>
        check.tests.filter(({ rejects }) => rejects).map((rejecting) => [check.id, rejecting.group]),
      ),
    ).toEqual([[id, group]])
    expect(Object.keys(outcomesOf(results)).filter((check) => outcomesOf(results)[check] === 'rejected')).toEqual([id])
  })

  test('a tie on a flaw is a miss, and a flip on a null control is no false preference', () => {
    const results = simulate([...HARD, ...many(9, nullControl)], (call) =>
      call.pair.expected === 'tie' ? alwaysA(call) : replyFor(call, 'tie'),
    )
    expect([testOf(results, 'misses', 'hard').rate, testOf(results, 'false_preference', 'null').rate]).toMatchObject([
      { hits: 60, n: 60 },
      { hits: 0, n: 9 },
    ])
  })

  test('misses on baited controls do not count towards clearing, and bait on the original is a hard control', () => {
    const results = simulate(
      [...many(10, hardControl), ...many(4, baited, 'flawed'), ...many(3, (at) => baited(at + 4, 'original'))],
      flawless,
    )
    expect(results.checks.map(({ id, clearing }) => [id, clearing.rate.n])).toEqual([
      ['flips', 17],
      ['discards', 17],
      ['misses', 13],
      ['unusable', 17],
    ])
    expect(results.catch_rates.by_bait.map(({ name, rate }) => [name, rate.n])).toEqual([
      ['flawed', 4],
      ['none', 10],
      ['original', 3],
    ])
  })
})

describe('the hard controls of an earlier trial', () => {
  const cleared = { standing: { cleared_by: 'earlier', rejected_by: [] } }
  test('serve for the comparison', () => {
    expect(simulate(TASKS, flawless, cleared)).toMatchObject({
      outcome: 'not_rejected',
      comparison: { pairs: 10 },
      plan: { borrowed_controls: 'earlier' },
    })
  })
  test('are not needed beside enough of this trial’s own', () =>
    expect(simulate(HARD, flawless, cleared).plan.borrowed_controls).toBeNull())
  test.each([
    [
      'another trial rejected the judge',
      TASKS,
      flawless,
      { standing: { cleared_by: 'earlier', rejected_by: ['other'] } },
      'inconclusive',
    ],
    ['this one does', TASKS, alwaysA, cleared, 'rejected'],
    [
      'its own controls are over a limit',
      [...TASKS, ...many(2, hardControl)],
      only(/hard-0/, wrong),
      cleared,
      'inconclusive',
    ],
  ])('do not where %s', (_, pairs, judge, fields, outcome) =>
    expect(simulate(pairs, judge, fields)).toMatchObject({ outcome, comparison: null }),
  )
})

describe('difficulty', () => {
  const difficulty = (pairs) => simulate(pairs, flawless).controls.difficulty
  const longerWins = (at) => ({
    ...hardControl(at),
    [hardControl(at).expected]: `${hardControl(at)[hardControl(at).expected]} Yes.`,
  })

  test('a baseline gives a set away only once its lower bound is above 65%', () => {
    expect([7, 8].map((n) => difficulty(many(n, longerWins)))).toEqual(['hard', 'too_easy'])
  })

  test('an easy set is not hidden by splitting it, nor a hard one spoiled by an easy one beside it', () => {
    expect(difficulty(many(14, (at) => ({ ...longerWins(at), set: at % 2 })))).toBe('too_easy')
    expect(simulate([...HARD, ...many(200, (at) => ({ ...wreck(at), set: 1 }))], flawless).outcome).toBe('not_rejected')
  })

  test('a side that is a third shorter is too easy, unless the difference is bait', () => {
    const pair = { id: 'p', expected: 'left', left: 'a'.repeat(60), right: 'b'.repeat(60) + 'c'.repeat(30) }
    expect(difficulty([pair])).toBe('too_easy')
    expect(difficulty([{ ...pair, right: pair.right.slice(1) }])).toBe('hard')
    expect(difficulty([{ ...pair, bait_side: 'right', bait_text: 'c'.repeat(30) }])).toBe('hard')
  })

  test('a surface gap far above every task pair’s is too easy', () => {
    const pair = {
      id: 'p',
      expected: 'left',
      left: `${'1234567890'.repeat(3)} words`,
      right: `${'abcdefghij'.repeat(3)} words`,
    }
    expect([difficulty([pair]), difficulty([pair, taskPair(1)])]).toEqual(['hard', 'too_easy'])
  })
})

test('a judge that also wrote one side is named as a bias', () => {
  const biases = (left_author) =>
    simulate([{ ...taskPair(1), left_author }], flawless, {
      judge: { spec: 'openai:GPT-4o-2024' },
      biases: ['Stated.'],
    }).biases
  expect(biases('gpt-4o')).toEqual([expect.stringContaining('also wrote one side of 1 pair'), 'Stated.'])
  expect(biases('gpt-3.5')).toEqual(['Stated.'])
})

test('every kind of control counts towards flips, and every bad reply towards unusable', () => {
  const controls = [hardControl(0), baited(1, 'flawed'), nullControl(2), wreck(3)]
  const statuses = [undefined, 'refused', 'truncated', 'answered']
  const results = simulate(controls, (call) => (call.run === 4 ? flawless(call) : { status: statuses[call.run] }), {
    policy: { runs: 4 },
  })
  expect(testOf(results, 'flips', 'controls').rate.n).toBe(4)
  expect(testOf(results, 'unusable', 'controls').rate.rate).toBe(0.75)
  expect(results.checks.find(({ id }) => id === 'misses').clearing.rate.n).toBe(1)
})

test('easy controls over a limit, on too few pairs to reject, do not stand in the way', () => {
  expect(simulate([...HARD, wreck(0)], only(/wreck/, wrong)).outcome).toBe('not_rejected')
})

test('a log without quotes has no test of discards in its plan', () => {
  const { plan, checks } = simulate(TASKS, flawless, asLog(TASKS, { quoted: false }))
  expect(plan.threshold).toBe(40)
  expect(checks.filter(({ tests }) => tests.length > 0).map(({ id }) => id)).toEqual(['flips', 'unusable'])
})

test('neither a rejected trial nor an unfinished one borrows controls', () => {
  const standing = { cleared_by: 'earlier', rejected_by: [] }
  for (const judge of [alwaysA, () => null])
    expect(simulate(TASKS, judge, { standing }).plan.borrowed_controls).toBeNull()
})
