import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { assessTrial } from '../../src/main/trials/assess'
import { trialWork } from '../../src/main/trials/work'
import { setUp } from '../support/engine'
import { completion, fencedText } from '../support/judge-server'
import { openaiAt, promptOf, refuse, serve, setUpTrial, somePairs, verdictFor } from '../support/trial'
import { alwaysA, flawless, hardControl, many, materialFor, taskPair } from './simulate'

test('a call that fails for good does not have the rest of the plan bought', async () => {
  let target
  let isMended = false
  const server = await serve((body, _request, response) => {
    const own = /Target \d+/.exec(fencedText(promptOf(body), 'DOCUMENT A'))[0]
    target ??= own
    return own === target && !isMended ? refuse(response, 400) : completion(verdictFor(promptOf(body), 'A'))
  })
  const trial = await setUpTrial(openaiAt(server), { pairs: somePairs(100), policy: { stop: 'early' } })

  expect(await trial.work({ concurrency: 4 })).toMatchObject({ status: 'unfinished', progress: { failed: 6 } })
  const bought = server.requests.length
  expect(bought).toBeLessThanOrEqual(6 * 6 + 4)
  await trial.work()
  expect(server.requests).toHaveLength(bought + 6)

  isMended = true
  expect(await trial.work()).toMatchObject({ outcome: 'rejected' })
  expect(server.requests).toHaveLength(bought + 12)
  expect((await trial.results()).pairs.total).toBe(4)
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

test('a trial whose calls travel in files says that an import finishes it', async () => {
  const { cli, write, path } = setUp()
  const pairs = write('pairs.jsonl', somePairs(1))
  const { code, stdout } = await cli('audit', pairs, '--judge', 'openai:m', '--export', path('requests.jsonl'))
  expect(code).toBe(4)
  expect(stdout).toMatch(/To finish it: voirdire batch import \w+ RESULTS/)
})
