import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { completion } from '../support/judge-server'
import { openaiAt, promptOf, refuse, serve, setUpTrial, somePairs, steady, steadyVerdict } from '../support/trial'

const ONE_PAIR = { pairs: somePairs(1), policy: { runs: 1 } }

test('a request carries the model, the schema and the settings, and no key unless there is one', async () => {
  const server = await serve(steady)
  const trial = await setUpTrial({ ...openaiAt(server), maxTokens: 900, temperature: 0 }, ONE_PAIR)
  expect((await trial.work()).progress).toMatchObject({ done: 2, tokens: { input: 200, output: 40 } })
  const [{ url, headers, body }] = server.requests
  expect([url, headers.authorization]).toEqual(['/v1/chat/completions', undefined])
  expect(body).toMatchObject({
    model: 'simulated',
    max_completion_tokens: 900,
    temperature: 0,
    response_format: { type: 'json_schema' },
  })
})

test.each([
  ['truncated', () => completion('{"scores": [', 'length')],
  ['refused', () => completion('', 'content_filter')],
  ['refused', () => ({ choices: [{ finish_reason: 'stop', message: { content: null, refusal: 'I cannot.' } }] })],
  ['unparsed', () => completion('A is better.')],
  ['too_long', (response) => refuse(response, 400, { error: { code: 'context_length_exceeded' } })],
])('a call that is %s is counted, and not made again', async (reason, answer) => {
  const server = await serve((_body, _request, response) => answer(response))
  const trial = await setUpTrial(openaiAt(server), ONE_PAIR)
  expect((await trial.work()).status).toBe('finished')
  expect((await trial.results()).calls.unusable[reason]).toBe(2)
  expect(server.requests).toHaveLength(2)
})

test('an error inside a 200 is retried, and never stored as an answer', async () => {
  const server = await serve((body) =>
    server.requests.length <= 2 ? { error: { code: 502, message: 'Upstream' } } : steady(body),
  )
  const trial = await setUpTrial(openaiAt(server), ONE_PAIR)
  await trial.work()
  expect((await trial.results()).pairs.consistent).toBe(1)
})

test('a server that cannot enforce a schema is told it in words', async () => {
  const server = await serve((body, _request, response) =>
    body.response_format ? refuse(response, 400, { error: 'response_format is unavailable' }) : steady(body),
  )
  const trial = await setUpTrial(openaiAt(server))
  expect((await trial.work({ concurrency: 1 })).status).toBe('finished')
  expect(server.requests).toHaveLength(31)
  expect(server.requests[1].body.messages[0].content).toContain('"additionalProperties":false')
})

test('Ollama is recognised behind openai:, and its /v1 replies are never used', async () => {
  const server = await serve((body, { url }) =>
    url === '/api/chat'
      ? { message: { content: JSON.stringify(steadyVerdict(promptOf(body))) }, done: true, done_reason: 'stop' }
      : { ...completion('From a cut prompt'), system_fingerprint: 'fp_ollama' },
  )
  const trial = await setUpTrial(openaiAt(server), ONE_PAIR)
  await trial.work()
  expect((await trial.results()).pairs.consistent).toBe(1)
  expect(server.requests.at(-1).body).toMatchObject({ truncate: false, shift: false })
})

test.each([
  [['--judge', 'gpt-4'], 'There is no judge “gpt-4”'],
  [['--judge', 'constructor'], 'There is no judge'],
  [['--judge', 'openai:'], 'Name a model'],
  [['--judge', 'openai:m'], '--base-url'],
  [['--judge', 'openai:m', '--base-url', 'localhost:8080'], 'http://'],
  [['--judge', 'openai:m', '--base-url', 'http://me:hunter2@127.0.0.1/v1'], 'no password'],
  [['--judge', 'anthropic:m', '--base-url', 'http://127.0.0.1'], 'ANTHROPIC_API_KEY'],
  [['--judge', 'command:judge "open'], 'never closed'],
  [['--judge', 'baseline:first', '--concurrency', '0'], 'above 0'],
])('%j is refused, with nothing stored', async (options, message) => {
  const { cli, call, write } = setUp()
  const { code, stderr } = await cli('audit', write('pairs.jsonl', somePairs(1)), ...options)
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)])
  expect((await call('runs.list', {})).total).toBe(0)
})
