import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { DEFAULT_RUBRIC } from '../../src/shared/rubric'
import { setUp } from '../support/engine'
import { completion } from '../support/judge-server'
import { promptOf, serve, somePairs, steadyVerdict } from '../support/trial'
import { ms, report, timedCli } from './measure'

const CONCURRENCY = 16
/** With the instructions and the schema, two documents with this make a request of 13 KB. */
const PADDING = ' The cohort of 120 adults was followed for twelve weeks, and 45% responded.'.repeat(68)

async function audit(pairCount, { latency = 0, stop = 'never' } = {}) {
  const load = { now: 0, most: 0, first: 0, last: 0 }
  const server = await serve(async (body) => {
    server.requests.length = 0
    load.first ||= performance.now()
    load.most = Math.max(load.most, ++load.now)
    if (latency) await sleep(latency)
    load.now--
    load.last = performance.now()
    const [score] = steadyVerdict(promptOf(body)).scores
    return completion({ scores: DEFAULT_RUBRIC.criteria.map(({ id }) => ({ ...score, criterion: id })) })
  })
  const { write, workspace, folder } = setUp()
  const options = { judge: 'openai:m', 'base-url': server.url, concurrency: CONCURRENCY, stop, workspace }
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`])
  const pairs = write('pairs.jsonl', somePairs(pairCount, PADDING))
  const result = await timedCli(['audit', pairs, ...flags, '--json'], { env: { VOIRDIRE_HOME: folder } })
  return { ...result, load }
}

test.each([200, 2000])('%i pairs against a server that answers at once', async (pairCount) => {
  const { time, memory, json } = await audit(pairCount)
  expect(json.calls.total).toBe(pairCount * 6)
  const rate = Math.round((pairCount * 6000) / time)
  report(
    `audit, ${pairCount * 6} calls of 13 KB, whole process`,
    `${rate} calls/s`,
    `${memory} MB; target 900, in 200 MB`,
  )
})

test.each(['never', 'early'])('200 ms of latency, with --stop %s', async (stop) => {
  const { time, load, json } = await audit(160, { latency: 200, stop })
  const ideal = ((160 * 6) / CONCURRENCY) * 200
  const ratios = [time, load.last - load.first].map((taken) => `${(taken / ideal).toFixed(2)}x`)
  report(
    `audit --stop ${stop}, 960 calls at 200 ms`,
    ms(time),
    `${ratios[0]} the ideal, ${ratios[1]} for the calls alone; target 1.1x`,
  )
  expect([json.calls.total, load.most]).toEqual([960, CONCURRENCY])
})
