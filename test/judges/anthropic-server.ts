import { serve, steadyVerdict } from '../support/trial'

export const KEY = 'sk-ant-invented-for-tests'
export const ENV = { ANTHROPIC_API_KEY: KEY }

export const anthropicAt = ({ url }) => ({ spec: 'anthropic:simulated', baseUrl: url })

export const message = (params, stop_reason = 'end_turn', text) => ({
  type: 'message',
  model: 'simulated-1',
  stop_reason,
  content: [
    { type: 'thinking', thinking: 'Not part of the reply.' },
    { type: 'text', text: text ?? JSON.stringify(steadyVerdict(params.messages[0].content[0].text)) },
  ],
  usage: { input_tokens: 10, cache_creation_input_tokens: 20, cache_read_input_tokens: 70, output_tokens: 20 },
})

export const errorBody = (type, text, error_code) => ({
  type: 'error',
  error: { type, message: text, details: error_code && { error_code } },
})

export const succeeded = ({ params }) => ({ type: 'succeeded', message: message(params) })

/** Message Batches on loopback. A batch ends when the test calls `end` with the result of each request. */
export async function serveBatches({ onCreate = () => true } = {}) {
  const batches = []
  const describe = ({ id, requests, results, created_at }) => ({
    id,
    created_at,
    processing_status: results ? 'ended' : 'in_progress',
    request_counts: { processing: requests.length, succeeded: 0, errored: 0, canceled: 0, expired: 0 },
    results_url: results ? `${service.resultsHost ?? server.url}/v1/messages/batches/${id}/results` : null,
  })
  function end(batch, resultOf = succeeded) {
    batch.results = batch.requests.map((request, at) => ({
      custom_id: request.custom_id,
      result: resultOf(request, at),
    }))
  }
  const server = await serve((body, request, response) => {
    const [id, verb] = new URL(request.url, server.url).pathname.split('/').slice(4)
    const batch = batches.find((candidate) => candidate.id === id)
    if (!id && !body) return { data: batches.map(describe).reverse(), has_more: false }
    if (!id) {
      batches.push({ id: `batch_${batches.length}`, requests: body.requests, created_at: new Date().toISOString() })
      return onCreate(response) ? describe(batches.at(-1)) : undefined
    }
    if (verb === 'cancel') end(batch, (line, at) => (at === 0 ? succeeded(line) : { type: 'canceled' }))
    if (verb !== 'results') return describe(batch)
    response.end(
      batch.results
        .map((line) => JSON.stringify(line))
        .reverse()
        .join('\n'),
    )
  })
  const service = { ...server, batches, end }
  return service
}
