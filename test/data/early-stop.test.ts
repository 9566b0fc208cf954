import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { median, report } from '../bench/measure'
import { setUp } from '../support/engine'
import { completion, fencedText } from '../support/judge-server'
import { publicData, readJsonl } from '../support/paths'
import { openaiAt, promptOf, serve } from '../support/trial'

const SETS = ['natural', 'neighbor']
const WEAK_JUDGES = ['chatgpt', 'llama2', 'palm2', 'falcon']
const SEEDS = 25
const CONCURRENCY = 8

const llmbar = (name) => readJsonl(publicData(`llmbar/${name}.jsonl`))

/** The slot that a judge really chose, by what it was shown. */
function choicesOf(judge) {
  const choices = new Map()
  for (const set of SETS) {
    const pairs = new Map(llmbar(`${set}.pairs`).map((pair) => [pair.id, pair]))
    for (const { pair_id, first, reply } of llmbar(`${set}.${judge}.judgments`)) {
      const { task, left, right } = pairs.get(pair_id)
      const slot = [...(reply ?? '').matchAll(/Output \((a|b)\)/gi)].at(-1)?.[1].toUpperCase()
      choices.set(JSON.stringify(first === 'left' ? [task, left, right] : [task, right, left]), slot)
    }
  }
  return choices
}

test('the early stop rejects LLMBar’s weak judges soon, and buys at most one round more', async () => {
  const { call } = setUp()
  const files = SETS.map((set) => publicData(`llmbar/${set}.pairs.jsonl`))
  const counted = []
  let mostExtra = 0
  for (const name of WEAK_JUDGES) {
    const choices = choicesOf(name)
    const server = await serve(async (body) => {
      const shown = ['TASK', 'DOCUMENT A', 'DOCUMENT B'].map((fence) => fencedText(promptOf(body), fence))
      expect(choices.has(JSON.stringify(shown))).toBe(true)
      const winner = choices.get(JSON.stringify(shown))
      await sleep(server.requests.length % 7)
      // These judges were not asked to quote, so the server adds a true quote and leaves only the verdict to be tested.
      const quote = shown[winner === 'A' ? 1 : 2]
      return completion(winner ? { scores: [{ criterion: 'overall', quote, quote_from: winner, winner }] } : 'Unclear')
    })
    for (let seed = 0; seed < SEEDS; seed++) {
      const before = server.requests.length
      const judge = { ...openaiAt(server), spec: `openai:${name}` }
      const run = await call('trials.create', { files, judge, criteria: ['overall'], policy: { seed, runs: 1 } })
      expect((await call('runs.work', { run, concurrency: CONCURRENCY })).outcome).toBe('rejected')
      const { pairs, calls } = await call('trials.results', { run })
      counted.push(pairs.total)
      mostExtra = Math.max(mostExtra, server.requests.length - before - calls.total)
    }
  }
  report('Pairs until rejection, median', median(counted), 'at most 15')
  report('Calls bought past the deciding pair, most', mostExtra, `at most ${CONCURRENCY}`)
  expect(median(counted)).toBeLessThanOrEqual(15)
  expect(mostExtra).toBeLessThanOrEqual(CONCURRENCY)
})
