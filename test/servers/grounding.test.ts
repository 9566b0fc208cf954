import { expect, onTestFinished, test } from 'vitest'
import { chat, desk, PRICE } from '../grounding/support'
import { startLlamaServer } from './programs'

async function llamaServer(...flags) {
  const server = await startLlamaServer(4096, ...flags)
  onTestFinished(server.stop)
  return `${server.url}/v1`
}

test('llama-server takes both prompts, and noise gets no verdict past the guards', async () => {
  const judge = { spec: 'openai:noise', baseUrl: await llamaServer(), maxTokens: 1500 }
  const log = [
    chat('found', 'It costs $29.', { fragments: [PRICE] }),
    chat('empty', 'It costs $29.', { fragments: [] }),
  ]
  const { answers } = await desk().ground(log, { judge })
  expect(answers[0].reason).toMatch(
    /^(truncated|no_claims|no_statement|statement_not_in_answer|unsupported_claim|quote_not_in_fragments)$/,
  )
  expect(answers[1]).toMatchObject({ verdict: 'no_evidence', resolved: expect.any(Boolean), tone: expect.any(String) })
})

test('llama-server’s embeddings find a fragment by its own text', async () => {
  const { call, snapshot } = desk()
  const embeddings_url = await llamaServer('--embeddings', '--pooling', 'mean')
  const profile = { mode: 'vector', embeddings_url, embeddings_model: 'noise', top_k: 1 }
  const { fragments } = await call('grounding.search', {
    query: `Prices\n${PRICE}`,
    snapshot: await snapshot(),
    profile,
  })
  expect(fragments).toMatchObject([{ id: 'price', score: expect.closeTo(1, 3) }])
})
