import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { somePairs } from '../support/trial'
import { startLlamaServer, startOllama } from './programs'

/** The noise model's tokens are bytes. */
const pairOfTokens = (tokens) => somePairs(1, 'x'.repeat(tokens / 2))
const BRIEFLY = ['--runs', '1', '--criteria', 'accuracy']

function audit(server, judge, pairs, ...options) {
  const { cli, write } = setUp()
  const baseUrl = judge.startsWith('openai:') ? `${server.url}/v1` : server.url
  return cli('audit', write('pairs.jsonl', pairs), '--judge', judge, '--base-url', baseUrl, '--json', ...options)
}

describe('llama-server', () => {
  let server
  beforeAll(async () => void (server = await startLlamaServer(16_384)))
  afterAll(() => server?.stop())

  test('its models are listed', async () => {
    const { json } = await setUp().cli('judges', 'openai', '--base-url', `${server.url}/v1`, '--json')
    expect(json.judges).toEqual(['openai:noise'])
  })

  test('a model that writes noise is rejected, under the default settings', async () => {
    const { code, json } = await audit(server, 'openai:noise', somePairs(12))
    expect([code, json.outcome]).toEqual([1, 'rejected'])
    expect(json.calls.unusable).toMatchObject({ failed: 0, too_long: 0 })
  })

  test('it keeps to the schema, and its invented quotes are discarded', async () => {
    const { json } = await audit(server, 'openai:noise', somePairs(2), ...BRIEFLY)
    expect(json.scores).toMatchObject({ total: 4, discarded: 4 })
  })

  test('a reply that reaches the token limit is truncated', async () => {
    const { json } = await audit(server, 'openai:noise', somePairs(1), ...BRIEFLY, '--max-tokens', '8')
    expect(json.calls.unusable.truncated).toBe(2)
  })

  test('a prompt that does not fit is too_long', async () => {
    const { code, json } = await audit(server, 'openai:noise', pairOfTokens(20_000), ...BRIEFLY)
    expect([code, json.calls.unusable.too_long]).toEqual([3, 2])
  })
})

describe('Ollama', () => {
  let server
  beforeAll(async () => void (server = await startOllama()))
  afterAll(() => server?.stop())

  test('its models are listed', async () => {
    const { json } = await setUp().cli('judges', 'ollama', '--base-url', server.url, '--json')
    expect(json.judges).toEqual(['ollama:noise:latest'])
  })

  test('it keeps to the schema, and its invented quotes are discarded', async () => {
    const { json } = await audit(server, 'ollama:noise', somePairs(2), ...BRIEFLY)
    expect(json.scores).toMatchObject({ total: 4, discarded: 4 })
  })

  test('the window widens for a long prompt', async () => {
    const { json } = await audit(server, 'ollama:noise', pairOfTokens(9000), ...BRIEFLY, '--max-tokens', '8')
    expect(json.calls.unusable).toMatchObject({ too_long: 0, truncated: 2 })
  })

  test.each([
    ['ollama:noise', 6000, ['--context', '2048']],
    ['ollama:noise', 70_000, []],
    ['openai:noise', 70_000, []],
  ])('%s never judges a prompt of %i tokens that does not fit %j', async (judge, tokens, options) => {
    const { json } = await audit(server, judge, pairOfTokens(tokens), ...BRIEFLY, '--max-tokens', '8', ...options)
    expect(json.calls.unusable.too_long).toBe(2)
  })

  test('a prompt that leaves no room for a reply is too_long', async () => {
    const { json } = await audit(server, 'ollama:noise', pairOfTokens(400), ...BRIEFLY, '--context', '2048')
    expect(json.calls.unusable.too_long).toBe(2)
  })

  test('a model that it does not have stops the run', async () => {
    const { code, stderr } = await audit(server, 'ollama:absent', somePairs(1))
    expect([code, stderr]).toEqual([4, expect.stringContaining('not found')])
  })
})
