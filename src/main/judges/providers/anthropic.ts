import Anthropic from '@anthropic-ai/sdk'
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema'
import { z } from 'zod'
import type { Reply } from '../../../shared/replies'
import { Fault, networkFault, statusFault } from '../fault'
import type { Endpoint, Judge, JudgeRequest } from '../judge'

/** The API needs a limit, and thinking counts against it. */
const REPLY_TOKENS = 16_000
/** The queue ends a stall. The SDK only needs some time-out before it will wait for a long reply. */
const SDK_TIMEOUT_MS = 86_400_000

const tokens = z.int().nullish()
const messageSchema = z.object({
  model: z.string().optional(),
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string(),
  usage: z
    .object({
      input_tokens: z.int(),
      output_tokens: z.int(),
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
    })
    .optional(),
})

/** After any other reason the text is taken as it is, and is `unparsed` if it holds no verdict. */
const STATUSES: Record<string, Reply['status']> = {
  max_tokens: 'truncated',
  refusal: 'refused',
  model_context_window_exceeded: 'too_long',
}

/** Everything is passed, so that nothing comes from the SDK's variables or its profiles on disk. */
export function anthropicClient({ baseUrl, key }: Endpoint): Anthropic {
  const ambientHeaders = process.env.ANTHROPIC_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm) ?? []
  return new Anthropic({
    apiKey: key,
    baseURL: baseUrl.replace(/\/v1$/, ''),
    defaultHeaders: { ...Object.fromEntries(ambientHeaders.map((name) => [name.trim(), null])), 'x-api-key': key },
    maxRetries: 0,
    timeout: SDK_TIMEOUT_MS,
    logLevel: 'off',
    openTelemetry: false,
    fetchOptions: { redirect: 'manual' },
  })
}

/** Turns whatever the SDK throws into a `Fault`. */
export async function withFaults<Result>({ baseUrl }: Endpoint, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Fault || !(error instanceof Error)) throw error
    const { origin } = new URL(baseUrl)
    if (!(error instanceof Anthropic.APIError) || !error.status) throw networkFault(origin, error)
    throw statusFault(origin, error.status, error.error, (name) => error.headers?.get(name))
  }
}

export const messageParams = (
  { model, config }: Pick<Endpoint, 'model' | 'config'>,
  { system, prompt, schema, repeated }: JudgeRequest,
): Anthropic.MessageCreateParamsNonStreaming => ({
  model,
  max_tokens: config.maxTokens ?? REPLY_TOKENS,
  system,
  messages: [
    {
      role: 'user',
      // Writing to the cache costs extra, and pays only where the prompt is sent again.
      content: [{ type: 'text', text: prompt, ...(repeated && { cache_control: { type: 'ephemeral' } }) }],
    },
  ],
  output_config: { format: { type: 'json_schema', schema: transformJSONSchema(schema) } },
})

export function readMessage(body: unknown): Reply {
  const { data } = messageSchema.safeParse(body)
  if (!data) throw new Fault('passing', 'The reply is not a finished Anthropic message.')
  const { usage } = data
  return {
    status: STATUSES[data.stop_reason] ?? 'answered',
    text: data.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    model: data.model,
    inputTokens:
      usage && usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0),
    outputTokens: usage?.output_tokens,
  }
}

export function anthropicJudge(endpoint: Endpoint): Judge {
  const client = anthropicClient(endpoint)
  return {
    async ask(request, signal) {
      const params = messageParams(endpoint, request)
      // `parse()` would throw away a reply that was cut short, and it has been paid for.
      return readMessage(await withFaults(endpoint, () => client.messages.create(params, { signal })))
    },
  }
}

export const anthropicModels = (endpoint: Endpoint, signal: AbortSignal): Promise<string[]> =>
  withFaults(endpoint, async () => {
    const { data } = await anthropicClient(endpoint).models.list({ limit: 1000 }, { signal })
    return data.filter(({ lifecycle }) => lifecycle !== 'retired').map(({ id }) => id)
  })
