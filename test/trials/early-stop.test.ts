import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '../../src/main/statistics/random'
import { assessTrial } from '../../src/main/trials/assess'
import { callsOf, planOrder, positionOf } from '../../src/main/trials/plan'
import { trialWork } from '../../src/main/trials/work'
import { alwaysA, flawless, hardControl, many, materialFor, simulate, taskPair } from './simulate'

const PAIRS = [...many(12, taskPair), ...many(20, hardControl)]
const ids = (pairs, seed) =>
  planOrder(
    pairs.map((pair) => ({ pair })),
    seed,
  ).map(({ pair }) => pair.id)

test('the plan alternates task pairs and controls, in an order that only the seed decides', () => {
  expect(
    ids(PAIRS, 0)
      .map((id) => id[0])
      .join(''),
  ).toBe('th'.repeat(12) + 'h'.repeat(8))
  expect(ids(PAIRS.toReversed(), 0)).toEqual(ids(PAIRS, 0))
  expect(ids(PAIRS, 1)).not.toEqual(ids(PAIRS, 0))
})

test('every pair is asked in both orientations, each run as a call of its own', () => {
  const pair = taskPair(1)
  const { calls } = trialWork(materialFor([pair], () => null, { policy: { runs: 3 } }))
  expect(new Set(calls.map(({ key }) => key)).size).toBe(6)
  expect(calls.map(({ request }) => [request().subject.A, request().subject.B])).toEqual([
    ...many(3, () => [pair.left, pair.right]),
    ...many(3, () => [pair.right, pair.left]),
  ])
})

test('a stopped trial counts the plan through the deciding pair, and later replies change nothing', () => {
  const early = { policy: { stop: 'early' } }
  const whole = simulate(PAIRS, alwaysA, early)
  expect(whole).toMatchObject({
    outcome: 'rejected',
    pairs: { total: 9 },
    calls: { total: 18 },
    plan: { pairs: 32, stopped_early: true },
  })
  expect(simulate(PAIRS, (call) => call.position < 9 && alwaysA(call), early)).toEqual(whole)
  expect(simulate(PAIRS, (call) => call.position !== 0 && alwaysA(call), early).outcome).toBe('inconclusive')
})

test('without the early stop only the final product decides', () => {
  const badStart = (call) => (call.position < 5 ? alwaysA(call) : flawless(call))
  expect(simulate(many(60, taskPair), badStart, { policy: { stop: 'early' } }).outcome).toBe('rejected')
  expect(simulate(many(60, taskPair), badStart)).toMatchObject({
    outcome: 'inconclusive',
    plan: { stopped_early: false },
  })
})

test('the order in which replies arrive changes no conclusion', () => {
  const property = fc.property(fc.nat(), fc.nat(), (seed, order) => {
    const all = materialFor(PAIRS, (call) => (call.random.chance(0.6) ? alwaysA(call) : flawless(call)), {
      policy: { stop: 'early', seed },
    })
    const arrived = new Map()
    const live = { ...all, reply: (key) => arrived.get(key) }
    const work = trialWork(live)
    const expected = assessTrial(all)
    for (const { key } of new Random(order).shuffled(work.calls)) {
      if (work.decided()) break
      if (expected.results.plan.stopped_early) expect(work.needed()).toBeLessThanOrEqual(expected.results.calls.total)
      arrived.set(key, all.reply(key))
      work.onReply(key)
    }
    expect(assessTrial(live)).toEqual(expected)
    expect(trialWork(live).decided()).toBe(expected.results.outcome === 'rejected')
  })
  return fc.assert(property, { seed: 4, numRuns: 20 })
})

test('a log’s missing orientation is planned as the mirror of the one that it has', () => {
  const left = [
    { run: 7, raw: false },
    { run: 8, raw: false },
  ]
  expect(callsOf({ recorded: { calls: [{ left, right: [] }] } }, 0)).toEqual([
    { key: '0-left-1', first: 'left', run: 7, raw: false },
    { key: '0-left-2', first: 'left', run: 8, raw: false },
    { key: '0-right-1', first: 'right', run: 1, raw: true },
    { key: '0-right-2', first: 'right', run: 2, raw: true },
  ])
  expect(positionOf('12-right-3')).toBe(12)
})

test('no call that would have counted is given up because others failed', () => {
  const pairs = [...many(15, taskPair), ...many(15, hardControl)]
  const judge = (call) => (call.random.chance(0.7) ? alwaysA(call) : flawless(call))
  const property = fc.property(fc.nat(), fc.uniqueArray(fc.nat(12), { maxLength: 3 }), (seed, failing) => {
    const options = { policy: { stop: 'early', seed } }
    const faulty = materialFor(
      pairs,
      (call) => (failing.includes(call.position) ? { status: 'failed' } : judge(call)),
      options,
    )
    const { results } = assessTrial(materialFor(pairs, judge, options))
    expect(trialWork(faulty).useful()).toBeGreaterThanOrEqual(results.calls.total)
  })
  return fc.assert(property, { seed: 7, numRuns: 30 })
})

test('a failed call does not lift the limit on the calls that are worth making', () => {
  const judge = (call) => (call.position === 1 ? { status: 'failed' } : alwaysA(call))
  const work = trialWork(materialFor(many(30, taskPair), judge, { policy: { stop: 'early' } }))
  expect([work.decided(), work.useful()]).toEqual([false, 12])
})
