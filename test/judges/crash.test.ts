import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cleanEnv } from '../support/cli'
import { BIN } from '../support/paths'
import { findings, openaiAt, refuse, serve, setUpTrial, somePairs, steady } from '../support/trial'

const CONCURRENCY = 6
const KILLS = 20

const MISCHIEF = [
  (response) => refuse(response, 429, {}, { 'retry-after-ms': '10' }),
  (response) => refuse(response, 500),
  (response) => void response.destroy(),
  (response) => void response.end('{"choices": [{"message": {"content": "{\\"scores'),
  () => undefined,
]

async function undisturbed(pairs) {
  const trial = await setUpTrial(openaiAt(await serve(steady)), { pairs })
  await trial.work()
  return findings(await trial.results())
}

test('20 kills and a hostile server change nothing, and cost no more than the calls in flight', async () => {
  const dice = await fc.sample(fc.noBias(fc.nat(999)), { seed: 7, numRuns: 5000 })
  const roll = (sides) => dice.pop() % sides
  let answers = 0
  let onRequest = () => {}
  const server = await serve(async (body, _request, response) => {
    onRequest()
    // Stalls are the rarest, since each holds a slot until it times out.
    if (roll(8) === 0) return MISCHIEF[roll(10) === 0 ? 4 : roll(4)](response)
    await sleep(roll(8))
    answers++
    return steady(body)
  })
  const pairs = somePairs(90)
  const trial = await setUpTrial(openaiAt(server), { pairs })
  const resume = () => trial.cli('resume', '--concurrency', `${CONCURRENCY}`, '--timeout', '2')
  const stored = async () => (await trial.call('runs.estimate', { run: trial.run })).answered

  for (let kill = 0; kill < KILLS; kill++) {
    const before = { answers, stored: await stored() }
    const running = resume()
    let countdown = 1 + roll(25)
    // Most kills come among the calls, and some while the process is starting.
    await (kill % 5 === 4
      ? sleep(roll(300))
      : new Promise((resolve) => (onRequest = () => --countdown === 0 && resolve())))
    running.child.kill('SIGKILL')
    await running
    await sleep(20)
    expect(answers - before.answers - ((await stored()) - before.stored)).toBeLessThanOrEqual(CONCURRENCY)
    expect(await trial.call('runs.unfinished', { interrupted: true })).toMatchObject({ id: trial.run })
  }

  expect((await resume()).code).not.toBe(4)
  expect(findings(await trial.results())).toEqual(await undisturbed(pairs))
  expect(answers).toBeLessThanOrEqual(90 * 6 + KILLS * CONCURRENCY)
})

test.skipIf(process.platform === 'win32')(
  'a full disk ends the run with a clear error, and it can be resumed',
  async () => {
    const server = await serve(steady)
    const pairs = somePairs(100)
    const trial = await setUpTrial(openaiAt(server), { pairs })
    trial.engine.close()
    const child = spawn('sh', ['-c', 'ulimit -f 1500; exec "$@"', 'sh', process.execPath, BIN, 'resume'], {
      env: { ...cleanEnv(), VOIRDIRE_HOME: trial.folder },
    })
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')])
    expect([code, stderr]).toEqual([4, expect.stringMatching(/^voirdire: .*The disk may be full.*\n$/)])
    expect(server.requests.length).toBeGreaterThan(0)

    await trial.work()
    expect(findings(await trial.results())).toEqual(await undisturbed(pairs))
    expect(server.requests.length).toBeLessThanOrEqual(600 + 8)
    expect(readdirSync(trial.folder).join()).not.toContain('lease')
  },
)
