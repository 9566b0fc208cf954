import { z } from 'zod'
import type { Reply } from '../../../shared/replies'
import { Fault } from '../fault'
import { requestJson } from '../http'
import type { Endpoint, Judge, JudgeRequest } from '../judge'

const REPLY_TOKENS = 4096
const SMALLEST_WINDOW = 8192
/** A window costs memory, so a wider one has to be asked for. */
const WIDEST_WINDOW = 65_536

const chatSchema = z.object({
  model: z.string().optional(),
  message: z.object({ content: z.string() }),
  done: z.literal(true).optional(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.int().optional(),
  eval_count: z.int().optional(),
})

/** Ollama's own API lies beside its chat-completions one. */
const api = ({ baseUrl }: Endpoint, name: string): string => `${baseUrl.replace(/\/(?:v1|api)$/, '')}/api/${name}`

async function chat(endpoint: Endpoint, request: JudgeRequest, window: number, signal: AbortSignal): Promise<Reply> {
  const { maxTokens = REPLY_TOKENS, temperature } = endpoint.config
  const body = {
    model: endpoint.model,
    messages: [
      { role: 'system', content: request.system },
      { role: 'user', content: request.prompt },
    ],
    format: request.schema,
    stream: false,
    // Without these two, Ollama drops the front of a long prompt and says nothing.
    truncate: false,
    shift: false,
    options: { num_ctx: window, num_predict: maxTokens, temperature },
  }
  let answer: unknown
  try {
    answer = await requestJson(api(endpoint, 'chat'), { body, key: endpoint.key, signal })
  } catch (error) {
    if (error instanceof Fault && error.kind === 'too_long') return error.reply
    throw error
  }
  const { data } = chatSchema.safeParse(answer)
  if (!data) throw new Fault('passing', `${endpoint.baseUrl} sent something that is not a finished Ollama reply.`)
  const { prompt_eval_count: inputTokens, eval_count: outputTokens } = data
  const leftNoRoom = (inputTokens ?? 0) + (outputTokens ?? 0) >= window && (outputTokens ?? 0) < maxTokens
  const status = data.done_reason !== 'length' ? 'answered' : leftNoRoom ? 'too_long' : 'truncated'
  return { status, text: data.message.content, model: data.model, inputTokens, outputTokens }
}

export function ollamaJudge(endpoint: Endpoint): Judge {
  const { contextTokens, maxTokens = REPLY_TOKENS } = endpoint.config
  // Each change of window reloads the model, so it only ever widens.
  let window = contextTokens ?? SMALLEST_WINDOW
  return {
    async ask(request, signal) {
      // A token is at least a byte: a prompt that fails in this window is past the model's own limit.
      const ample = Buffer.byteLength(request.system + request.prompt) + maxTokens
      const widest = contextTokens ?? Math.min(ample, WIDEST_WINDOW)
      for (let tried = window; ; tried *= 2) {
        const reply = await chat(endpoint, request, tried, signal)
        if (reply.status !== 'too_long') window = Math.max(window, tried)
        if (reply.status !== 'too_long' || tried >= widest) return reply
      }
    },
  }
}

export async function ollamaModels(endpoint: Endpoint, signal: AbortSignal): Promise<string[]> {
  const tags = await requestJson(api(endpoint, 'tags'), { key: endpoint.key, signal })
  const { data } = z.object({ models: z.array(z.object({ name: z.string() })) }).safeParse(tags)
  if (!data) throw new Fault('fatal', `${endpoint.baseUrl} does not answer as Ollama does.`)
  return data.models.map(({ name }) => name)
}
