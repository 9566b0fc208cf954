import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { completion } from '../support/judge-server'
import { openaiAt, promptOf, refuse, serve, setUpTrial, somePairs, steady, verdictFor } from '../support/trial'

const POLL = { timeout: 30_000 }

/** A server that answers nothing until it is opened. */
async function serveHeld() {
  const gate = Promise.withResolvers()
  const server = await serve((body) => gate.promise.then(() => steady(body)))
  return {
    ...server,
    open: gate.resolve,
    holding: (count) => expect.poll(() => server.requests.length, POLL).toBe(count),
  }
}

describe('pacing', () => {
  test.each(['never', 'early'])('every slot stays full, with --stop %s', async (stop) => {
    // Answers come only in whole rounds of 16, so the trial would hang if a slot were ever left idle.
    let round = []
    const server = await serve(
      (body) =>
        new Promise((resolve) => {
          if (round.push(() => resolve(steady(body))) < 16) return
          for (const answer of round) answer()
          round = []
        }),
    )
    const trial = await setUpTrial(openaiAt(server), { pairs: somePairs(40), policy: { stop } })
    expect(await trial.work({ concurrency: 16 })).toMatchObject({ status: 'finished', progress: { done: 240 } })
  })

  test('an early stop buys at most one round past the deciding pair, even behind slow calls', async () => {
    const server = await serve(async (body) => {
      if (server.requests.length % 11 === 1) await sleep(100)
      return completion(verdictFor(promptOf(body), 'A'))
    })
    const trial = await setUpTrial(openaiAt(server), { pairs: somePairs(100), policy: { stop: 'early' } })
    expect((await trial.work({ concurrency: 8 })).outcome).toBe('rejected')
    expect(server.requests.length).toBeLessThanOrEqual((await trial.results()).calls.total + 8)
  })

  test('nothing is sent before the time that Retry-After names', async () => {
    const times = []
    const server = await serve((body, _request, response) =>
      times.push(performance.now()) === 1 ? refuse(response, 429, {}, { 'retry-after': '1' }) : steady(body),
    )
    await (await setUpTrial(openaiAt(server))).work({ concurrency: 1 })
    expect(times[1] - times[0]).toBeGreaterThan(990)
  })

  test('concurrency comes down to what a server can take', async () => {
    let inFlight = 0
    const server = await serve(async (body, _request, response) => {
      if (inFlight >= 4) return refuse(response, 429, {}, { 'retry-after-ms': '20' })
      inFlight++
      await sleep(10)
      inFlight--
      return steady(body)
    })
    const trial = await setUpTrial(openaiAt(server), { pairs: somePairs(40) })
    expect((await trial.work({ concurrency: 32 })).status).toBe('finished')
    expect(server.requests.length).toBeLessThan(240 * 1.5)
  })
})

describe('failures', () => {
  test('a dead server ends the run with its cause, and exit code 4', async () => {
    const server = await serve(steady)
    server.close()
    const { code, stderr } = await (await setUpTrial(openaiAt(server), { pairs: somePairs(200) })).cli('resume')
    expect([code, stderr]).toEqual([4, expect.stringContaining('the connection was refused')])
  })

  test.each([
    [500, {}, 'answered 500'],
    [400, {}, 'answered 400'],
    [429, { 'retry-after': '0' }, 'answered 429'],
    [429, { 'retry-after': '3600' }, 'a wait of 60 min'],
  ])('a server that only answers %i (%j) is given up on', async (status, headers, problem) => {
    const server = await serve((_body, _request, response) => refuse(response, status, undefined, headers))
    const trial = await setUpTrial(openaiAt(server), { pairs: somePairs(200) })
    expect(await trial.work()).toMatchObject({ status: 'unfinished', problem: expect.stringContaining(problem) })
    expect(server.requests.length).toBeLessThan(120)
  })

  test('calls that keep failing do not bar the others, and only they are made on resuming', async () => {
    let broken = true
    const server = await serve((body, _request, response) =>
      broken && promptOf(body).includes('Target 2 ') ? refuse(response, 400) : steady(body),
    )
    const trial = await setUpTrial(openaiAt(server))
    expect(await trial.work()).toMatchObject({ outcome: null, progress: { done: 24, failed: 6 } })
    broken = false
    expect(await trial.work()).toMatchObject({ status: 'finished', problem: null, progress: { done: 30, failed: 0 } })
    expect(server.requests).toHaveLength(36)
  })
})

test('resume finishes a grounding run, and prints it as ground does', async () => {
  const conduct = completion({ resolved: true, handoff: 'none_needed', tone: 'good' })
  const server = await serve(() => conduct)
  const { cli, write } = setUp()
  const messages = [
    { role: 'user', content: 'Do you ship to the moon?' },
    { role: 'assistant', content: 'I do not know.', fragments: [] },
  ]
  const log = write(
    'chats.jsonl',
    ['a', 'b', 'c'].map((id) => ({ id, messages })),
  )
  const judge = ['--judge', 'openai:m', '--base-url', server.url]
  expect((await cli('ground', log, ...judge, '--search', 'logged', '--budget-calls', '1')).code).toBe(4)
  const { json } = await cli('resume', '--no-budget', '--json')
  expect(json.answers.map(({ verdict }) => verdict)).toEqual(['no_evidence', 'no_evidence', 'no_evidence'])
  expect(server.requests).toHaveLength(3)
})

describe('stopping', () => {
  test('a pause from another process keeps the replies in flight, and nobody else may work meanwhile', async () => {
    const server = await serveHeld()
    const { cli, call, run, work } = await setUpTrial(openaiAt(server))
    const first = cli('resume', run, '--concurrency', '3')
    await server.holding(3)
    await expect(work()).rejects.toThrow('already running')
    expect((await cli('resume', run)).code).toBe(2)

    await call('runs.pause', { run })
    await expect.poll(async () => (await call('runs.get', { run })).progress.note, POLL).toContain('Stopping')
    server.open()
    expect((await first).code).toBe(4)
    expect(await call('runs.get', { run })).toMatchObject({ problem: 'Paused.', progress: { done: 3 } })
    await work()
    expect(server.requests).toHaveLength(30)
  })

  test('cancelling does not wait for the calls in flight', async () => {
    const server = await serveHeld()
    const { call, run, work } = await setUpTrial(openaiAt(server))
    const working = work({ concurrency: 2 })
    await server.holding(2)
    await expect(work()).rejects.toThrow('already running')
    await call('runs.cancel', { run })
    expect(await working).toMatchObject({ status: 'unfinished', progress: { done: 0, failed: 0 } })
  })

  test('a pause does not wait out a rate limit', async () => {
    const server = await serve((_body, _request, response) => refuse(response, 429, {}, { 'retry-after': '290' }))
    const { call, run, work, engine } = await setUpTrial(openaiAt(server))
    const working = work()
    await expect.poll(async () => (await call('runs.get', { run })).progress?.note, POLL).toContain('Rate limited')
    engine.stop()
    expect((await working).problem).toBe('Paused.')
  })
})

describe('money', () => {
  const price = { input: 1000, output: 5000 }

  test('the estimate makes no call, and is priced', async () => {
    const server = await serve(steady)
    const { call, cli, run } = await setUpTrial(openaiAt(server), { pairs: somePairs(100, ' word'.repeat(700)) })
    await call('judges.setPrice', { spec: 'openai:simulated', price })
    const { calls, tokens, terms } = await call('runs.estimate', { run })
    expect([calls, terms.price]).toEqual([600, price])
    expect(tokens.input / calls).toBeGreaterThan(2000)
    expect(tokens.input / calls).toBeLessThan(3000)
    expect(await cli('resume', '--estimate')).toMatchObject({
      code: 4,
      stderr: expect.stringMatching(/^600 calls: .* costing/),
    })
    expect(server.requests).toEqual([])
  })

  test.each([
    [{ budgetCalls: 12 }, ({ done }) => done],
    [{ budgetTokens: 2000 }, ({ tokens }) => tokens.input + tokens.output],
    [{ budgetCost: 4 }, ({ cost }) => cost],
  ])('a budget of %j is never passed, and holds until it is lifted', async (budget, used) => {
    const server = await serve(steady)
    const { work, cli } = await setUpTrial(openaiAt(server))
    const [limit] = Object.values(budget)
    const stopped = await work({ ...budget, price })
    expect(stopped.problem).toContain('budget')
    expect(used(stopped.progress)).toBeLessThanOrEqual(limit)
    expect(used(stopped.progress)).toBeGreaterThan(limit * 0.7)
    expect((await work()).progress.done).toBe(stopped.progress.done)
    expect((await cli('resume', '--no-budget', '--json')).json.status).toBe('finished')
    expect(server.requests).toHaveLength(30)
  })

  test('a budget in money needs a price', async () => {
    const { work } = await setUpTrial(openaiAt(await serve(steady)))
    await expect(work({ budgetCost: 5 })).rejects.toThrow('needs the judge’s price')
  })
})
