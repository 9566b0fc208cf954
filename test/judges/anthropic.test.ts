import { expect, onTestFinished, test, vi } from 'vitest'
import { setUp } from '../support/engine'
import { refuse, serve, setUpTrial, somePairs } from '../support/trial'
import { anthropicAt, ENV, errorBody, KEY, message } from './anthropic-server'

const trialAt = (server, runs = 1) =>
  setUpTrial(anthropicAt(server), { pairs: somePairs(1), policy: { runs }, env: ENV })

test('the request asks for structured output, and takes nothing from the SDK’s own variables', async () => {
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'ambient')
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'X-Gateway-Secret: ambient')
  onTestFinished(() => void vi.unstubAllEnvs())
  const server = await serve((body) => message(body))
  const trial = await trialAt(server)
  expect((await trial.work()).progress.tokens).toEqual({ input: 200, output: 40 })
  expect((await trial.results()).pairs.consistent).toBe(1)
  const [{ url, headers, body }] = server.requests
  expect([url, headers['x-api-key']]).toEqual(['/v1/messages', KEY])
  expect(JSON.stringify(headers)).not.toContain('ambient')
  expect(body.output_config.format.type).toBe('json_schema')
  expect(JSON.stringify(body)).not.toMatch(/"(?:maxLength|maxItems|temperature|cache_control)":/)
})

test('a repeated prompt is cached, and is not sent again before its first run is back', async () => {
  const answered = new Set()
  const hits = []
  const server = await serve(async (body) => {
    const [{ text, cache_control }] = body.messages[0].content
    hits.push(answered.has(text))
    await new Promise((resolve) => setTimeout(resolve, 20))
    if (cache_control) answered.add(text)
    return message(body)
  })
  await (await trialAt(server, 3)).work()
  expect(hits).toEqual([false, false, true, true, true, true])
})

test.each([
  ['max_tokens', 'truncated'],
  ['refusal', 'refused'],
  ['model_context_window_exceeded', 'too_long'],
  ['schema_enforcement_failed', 'unparsed'],
  ['end_turn', 'unparsed'],
  ['stop_sequence', 'unparsed'],
  ['tool_use', 'unparsed'],
  ['pause_turn', 'unparsed'],
])('half a verdict that stops with %s is %s', async (stopReason, reason) => {
  const server = await serve((body) => message(body, stopReason, '{"scores": [{"crit'))
  const trial = await trialAt(server)
  await trial.work()
  expect((await trial.results()).calls.unusable[reason]).toBe(2)
  expect(server.requests).toHaveLength(2)
})

const failing =
  (status, ...error) =>
  (response) =>
    refuse(response, status, errorBody(...error), status === 429 ? { 'retry-after': '0' } : {})

test.each([
  ['a time-out', failing(408, 'timeout_error', 'Slow')],
  ['a conflict', failing(409, 'conflict_error', 'Locked')],
  ['a rate limit', failing(429, 'rate_limit_error', 'Slow down')],
  ['a ramp limit', failing(429, 'rate_limit_error', 'Too fast', 'ramp_limit_exceeded')],
  ['an internal error', failing(500, 'api_error', 'Oops')],
  ['an overload', failing(529, 'overloaded_error', 'Overloaded')],
  ['a reset', (response) => void response.destroy()],
  ['cut-off JSON', (response) => void response.setHeader('content-type', 'application/json').end('{"content": [')],
  ['a stall', () => undefined],
])('%s is retried', async (name, misbehave) => {
  const server = await serve((body, _request, response) =>
    server.requests.length === 1 ? misbehave(response) : message(body),
  )
  const trial = await trialAt(server)
  await trial.work({ concurrency: 1, timeoutSeconds: name === 'a stall' ? 2 : undefined })
  expect((await trial.results()).pairs.consistent).toBe(1)
  expect(server.requests).toHaveLength(3)
})

test.each([
  [
    'a bad key',
    failing(401, 'authentication_error', `invalid x-api-key ${KEY}`),
    'invalid x-api-key [key]. Check the API key',
  ],
  ['a forbidden key', failing(403, 'permission_error', 'Denied'), 'Check the API key'],
  ['an unknown model', failing(404, 'not_found_error', 'model: simulated'), 'name of the model'],
  ['a billing error', failing(402, 'billing_error', 'Pay'), 'spend limit'],
  ['no credit', failing(400, 'invalid_request_error', 'Your credit balance is too low'), 'spend limit'],
  ['a spend limit', failing(429, 'rate_limit_error', 'Reached', 'enforced_spend_limit_reached'), 'spend limit'],
  ['a contract’s limit', failing(429, 'rate_limit_error', 'Reached', 'contract_spend_limit_reached'), 'spend limit'],
  ['a redirect', (response) => refuse(response, 307, {}, { location: '/elsewhere' }), 'Redirects are not followed'],
])('%s stops the run at once', async (_name, misbehave, problem) => {
  const server = await serve((_body, _request, response) => misbehave(response))
  const run = await (await trialAt(server)).work({ concurrency: 1 })
  expect(run).toMatchObject({ status: 'unfinished', problem: expect.stringContaining(problem) })
  expect(server.requests).toHaveLength(1)
})

test.each([
  ['too_long', failing(400, 'invalid_request_error', 'prompt is too long: 210000 tokens > 200000 maximum'), 'finished'],
  ['too_long', failing(413, 'request_too_large', 'Over 32 MB'), 'finished'],
  ['failed', failing(400, 'invalid_request_error', 'Unknown field'), 'unfinished'],
])('a refused request is %s, and is not retried', async (_reason, misbehave, status) => {
  const server = await serve((_body, _request, response) => misbehave(response))
  expect((await (await trialAt(server)).work()).status).toBe(status)
  expect(server.requests).toHaveLength(2)
})

test('a server that is down is named', async () => {
  const server = await serve(() => ({}))
  server.close()
  expect((await (await trialAt(server)).work()).problem).toContain(`Could not reach ${server.url}`)
})

test('retired models are not listed', async () => {
  const data = [
    { id: 'new', lifecycle: 'active' },
    { id: 'old', lifecycle: 'retired' },
  ]
  const { url } = await serve(() => ({ data, has_more: false }))
  expect(await setUp({ env: ENV }).call('judges.models', { kind: 'anthropic', baseUrl: url })).toEqual(['new'])
})
