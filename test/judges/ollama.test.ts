import { expect, test } from 'vitest'
import { promptOf, refuse, serve, setUpTrial, somePairs, steadyVerdict } from '../support/trial'

/** As Ollama does, it holds the window to the model's own, and it counts a token for each character. */
const serveOllama = (modelWindow) =>
  serve((body, _request, response) =>
    promptOf(body).length > Math.min(body.options.num_ctx, modelWindow)
      ? refuse(response, 400, { error: 'the input length exceeds the context length' })
      : { message: { content: JSON.stringify(steadyVerdict(promptOf(body))) }, done: true, done_reason: 'stop' },
  )

test.each([
  ['widens until the prompt fits, and stays wide', 1e6, undefined, [8192, 16_384, 32_768, 32_768], 0],
  [
    'is not left wide by a prompt past the model’s limit',
    4096,
    undefined,
    [8192, 16_384, 32_768, 8192, 16_384, 32_768],
    2,
  ],
  ['is kept where the analyst set it', 1e6, 4000, [4000, 4000], 2],
])('the window %s', async (_name, modelWindow, contextTokens, windows, tooLong) => {
  const server = await serveOllama(modelWindow)
  const judge = { spec: 'ollama:simulated:8b', baseUrl: server.url, contextTokens }
  const trial = await setUpTrial(judge, { pairs: somePairs(1, 'x'.repeat(10_000)), policy: { runs: 1 } })
  await trial.work({ concurrency: 1 })
  expect(server.requests.map(({ body }) => body.options.num_ctx)).toEqual(windows)
  expect(server.requests[0].body).toMatchObject({ model: 'simulated:8b', truncate: false, shift: false })
  expect((await trial.results()).calls.unusable.too_long).toBe(tooLong)
})
