import { expect, test } from 'vitest'
import { statusFault } from '../../src/main/judges/fault'
import { requestJson } from '../../src/main/judges/http'
import { refuse, serve } from '../support/trial'

test('calls share one connection', async () => {
  const sockets = new Set()
  const { url } = await serve((body, request) => sockets.add(request.socket) && body)
  for (const text of ['µ', '二', '"']) expect(await requestJson(url, { body: { text } })).toEqual({ text })
  expect(sockets.size).toBe(1)
})

test('a redirect is not followed', async () => {
  const elsewhere = await serve(() => ({}))
  const { url } = await serve((_body, _request, response) => refuse(response, 307, {}, { location: elsewhere.url }))
  await expect(requestJson(url, { body: {}, key: 'secret' })).rejects.toMatchObject({ kind: 'fatal', status: 307 })
  expect(elsewhere.requests).toEqual([])
})

test.each([
  ['cut-off JSON', (response) => void response.end('{"choices": [{"mess'), 'passing'],
  ['a reset', (response) => void response.write('{', () => response.destroy()), 'passing'],
  ['a stall', () => undefined, 'passing'],
  ['a huge reply', (response) => void response.end(Buffer.alloc(17 * 2 ** 20)), 'invalid'],
])('%s is a fault', async (name, misbehave, kind) => {
  const { url } = await serve((_body, _request, response) => misbehave(response))
  await expect(requestJson(url, { timeoutMs: name === 'a stall' ? 50 : undefined })).rejects.toMatchObject({ kind })
})

test.each([
  [400, { error: { code: 'context_length_exceeded', message: 'Too much.' } }, 'too_long'],
  [400, { error: { type: 'exceed_context_size_error' } }, 'too_long'],
  [400, { object: 'error', message: "This model's maximum context length is 4096 tokens." }, 'too_long'],
  [400, { error: 'the input length exceeds the context length' }, 'too_long'],
  [400, { error: { message: 'prompt is too long: 210000 tokens > 200000 maximum' } }, 'too_long'],
  [413, '<html>Request Entity Too Large</html>', 'too_long'],
  [400, { error: { message: 'Unknown parameter.' } }, 'invalid'],
  [429, { error: { message: 'Request too large for the tokens per minute.' } }, 'invalid'],
  [429, { error: { message: 'Rate limit reached for tokens per minute.' } }, 'busy'],
  [400, { error: { code: 'content_filter' } }, 'refused'],
  [429, { error: { code: 'insufficient_quota' } }, 'fatal'],
  [500, { error: { message: 'Context size has been exceeded.' } }, 'passing'],
])('%i with %j is %s', (status, body, kind) => {
  expect(statusFault('server', status, body).kind).toBe(kind)
})

test('Retry-After is read as seconds or as a date', () => {
  const wait = (value) => statusFault('server', 503, '', (name) => (name === 'retry-after' ? value : null)).retryAfterMs
  expect(wait('2')).toBe(2000)
  expect(wait(new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000)
  expect(wait('soon')).toBeUndefined()
  expect(wait(null)).toBeUndefined()
})
