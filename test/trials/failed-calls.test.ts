import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { completion, fencedText } from '../support/judge-server'
import { openaiAt, promptOf, refuse, serve, setUpTrial, somePairs, verdictFor } from '../support/trial'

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

test('a trial whose calls travel in files says that an import finishes it', async () => {
  const { cli, write, path } = setUp()
  const pairs = write('pairs.jsonl', somePairs(1))
  const { code, stdout } = await cli('audit', pairs, '--judge', 'openai:m', '--export', path('requests.jsonl'))
  expect(code).toBe(4)
  expect(stdout).toMatch(/To finish it: voirdire batch import \w+ RESULTS/)
})
