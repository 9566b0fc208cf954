import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import type { BatchFormat } from '../../../shared/judge-spec'
import type { Reply } from '../../../shared/replies'
import { sha256 } from '../../store/ids'
import { Fault, statusFault } from '../fault'
import type { Endpoint, JudgeRequest } from '../judge'
import { messageParams, readMessage } from '../providers/anthropic'
import { completionBody, readCompletion } from '../providers/openai'

export interface Format {
  /** What the format's service takes in one batch. */
  limits: { requests: number; bytes: number }
  /** A request's line, but for its id. */
  line(model: Pick<Endpoint, 'model' | 'config'>, request: JudgeRequest): object
}

export const FORMATS: Record<BatchFormat, Format> = {
  openai: {
    limits: { requests: 50_000, bytes: 200e6 },
    line: (model, request) => ({ method: 'POST', url: '/v1/chat/completions', body: completionBody(model, request) }),
  },
  anthropic: {
    // A little short of 256 MB, to leave room for what the lines are wrapped in.
    limits: { requests: 100_000, bytes: 255e6 },
    line: (model, request) => ({ params: messageParams(model, request) }),
  },
}

/** It fits both services' rules for ids, and says nothing of the pair, the orientation or the run. */
export const customId = (run: string, key: string): string => `${run}-${sha256(`${run}\n${key}`).slice(0, 20)}`

const SERVER = 'The batch'

const anthropicResultSchema = z.object({
  custom_id: z.string(),
  result: z.object({ type: z.string(), message: z.unknown().optional(), error: z.unknown().optional() }),
})

const openaiResultSchema = z
  .object({
    custom_id: z.string(),
    response: z.looseObject({ status_code: z.coerce.number().optional(), body: z.unknown().optional() }).nullish(),
    error: z.unknown().optional(),
  })
  .refine(({ response, error }) => response || error)

const resultSchema = z.union([anthropicResultSchema, openaiResultSchema])

function replyIn(line: z.infer<typeof resultSchema>): Reply {
  if ('result' in line) {
    const { type, message, error } = line.result
    if (type === 'succeeded') return readMessage(message)
    if (type === 'errored') throw statusFault(SERVER, 400, error)
    throw new Fault('passing', `The request was not run: ${type}.`)
  }
  const { response, error } = line
  const status = response?.status_code ?? 200
  if (error || status >= 300) throw statusFault(SERVER, Math.max(status, 400), error ?? response?.body)
  // Early releases of vLLM give the completion with no envelope.
  return readCompletion(SERVER, response?.body ?? response)
}

export interface Result {
  id: string
  reply: Reply
}

/** One line of results, in either format. */
export function readResult(value: unknown, where: string): Result {
  const { data } = resultSchema.safeParse(value)
  if (!data) throw new UserError(`${where} is no batch result: it needs custom_id, and response, result or error.`)
  try {
    return { id: data.custom_id, reply: replyIn(data) }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    return { id: data.custom_id, reply: error.reply }
  }
}
