import { z } from 'zod'
import type { Reply } from '../../../shared/replies'
import { isRecord } from '../../import/json'
import { Fault, statusFault } from '../fault'
import { requestJson } from '../http'
import type { Endpoint, Judge, JudgeRequest } from '../judge'
import { ollamaJudge } from './ollama'

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))]).nullish(),
    refusal: z.string().nullish(),
  }),
})

const completionSchema = z.object({
  model: z.string().optional().catch(undefined),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: z.int(), completion_tokens: z.int() }).optional().catch(undefined),
})

const STATUSES: Record<string, Reply['status']> = { length: 'truncated', content_filter: 'refused' }

/** Without `structured`, the schema is only described, for servers that cannot enforce one. */
export function completionBody(
  { model, config }: Pick<Endpoint, 'model' | 'config'>,
  { system, prompt, schema }: JudgeRequest,
  structured = true,
): object {
  const described = structured ? '' : `\n\nReply with one JSON object of this schema: ${JSON.stringify(schema)}`
  return {
    model,
    messages: [
      { role: 'system', content: system + described },
      { role: 'user', content: prompt },
    ],
    response_format: structured
      ? { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } }
      : undefined,
    max_completion_tokens: config.maxTokens,
    temperature: config.temperature,
  }
}

const isFromOllama = (body: unknown): boolean => isRecord(body) && body.system_fingerprint === 'fp_ollama'

export function readCompletion(server: string, body: unknown): Reply {
  if (isFromOllama(body)) {
    throw new Fault('invalid', 'This reply came through Ollama’s /v1, which cuts long prompts without saying so.')
  }
  const { data } = completionSchema.safeParse(body)
  if (!data || /^(?:error|abort)$/.test(data.choices[0].finish_reason ?? '')) {
    // Gateways pass on their upstream's errors with a status of 200.
    const code = isRecord(body) && isRecord(body.error) && body.error.code
    if (typeof code === 'number' && code >= 400) throw statusFault(server, code, body)
    throw new Fault('passing', `${server} sent something that is not a finished chat completion.`)
  }
  const [{ finish_reason: reason, message }] = data.choices
  const text = Array.isArray(message.content)
    ? message.content.map((part) => (part.type === 'text' ? part.text : '')).join('')
    : message.content
  return {
    status: message.refusal ? 'refused' : (STATUSES[reason ?? ''] ?? 'answered'),
    text: message.refusal || (text ?? ''),
    model: data.model,
    inputTokens: data.usage?.prompt_tokens,
    outputTokens: data.usage?.completion_tokens,
  }
}

const refusesSchemas = (error: unknown): boolean =>
  error instanceof Fault && error.kind === 'invalid' && /response_format|json_schema/i.test(error.message)

export function openaiJudge(endpoint: Endpoint): Judge {
  const url = new URL(`${endpoint.baseUrl}/chat/completions`)
  let structured = true
  let ollama: Judge | undefined

  async function ask(request: JudgeRequest, signal: AbortSignal): Promise<Reply> {
    if (ollama) return ollama.ask(request, signal)
    const sentSchema = structured
    try {
      const body = completionBody(endpoint, request, sentSchema)
      const completion = await requestJson(url, { body, key: endpoint.key, signal })
      if (!isFromOllama(completion)) return readCompletion(url.origin, completion)
      // The prompt may have been cut, so this call and all later ones go to the API that can be told not to.
      ollama ??= ollamaJudge(endpoint)
    } catch (error) {
      if (!sentSchema || !refusesSchemas(error)) throw error
      structured = false
    }
    return ask(request, signal)
  }
  return { ask }
}

export async function openaiModels({ baseUrl, key }: Endpoint, signal: AbortSignal): Promise<string[]> {
  const listing = await requestJson(`${baseUrl}/models`, { key, signal })
  const { data } = z.object({ data: z.array(z.object({ id: z.string() })) }).safeParse(listing)
  if (!data) throw new Fault('fatal', `${baseUrl} does not answer as a chat-completions server does.`)
  return data.data.map(({ id }) => id)
}
