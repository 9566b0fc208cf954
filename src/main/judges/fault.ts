import type { Reply } from '../../shared/replies'
import { isRecord } from '../import/json'

/**
 * What to do about an attempt that got no answer:
 * - `passing`: try again soon.
 * - `busy`: slow down, and try again.
 * - `unreachable`: try again soon, and give up on the judge if that does not help.
 * - `too_long`, `refused`: the prompt does not fit, or a content filter turned it away. That is the call's answer.
 * - `invalid`: give up on this call.
 * - `fatal`: give up on the judge.
 */
type FaultKind = 'passing' | 'busy' | 'unreachable' | 'too_long' | 'refused' | 'invalid' | 'fatal'

export class Fault extends Error {
  override name = 'Fault'
  readonly kind: FaultKind
  readonly status?: number
  readonly retryAfterMs?: number

  constructor(kind: FaultKind, message: string, details: { status?: number; retryAfterMs?: number } = {}) {
    super(message)
    this.kind = kind
    this.status = details.status
    this.retryAfterMs = details.retryAfterMs
  }

  /** What is stored for the call if it is not tried again. */
  get reply(): Reply {
    return { status: this.kind === 'too_long' || this.kind === 'refused' ? this.kind : 'failed', text: this.message }
  }
}

const LONGEST_EXPLANATION = 500
const TOO_LONG =
  /context[ _](?:length|size|window|limit)|(?:prompt|input|request) (?:is )?too[ _](?:long|large)|maximum (?:model length|number of tokens)|too many (?:input )?tokens|`inputs`.{0,60}must (?:be|have) /i
const FILTERED = /content_filter|content_policy_violation|input was flagged|prompt was flagged/i
const OUT_OF_MONEY = /spend[ _]limit|insufficient_quota|billing_(?:error|hard_limit)|credit balance|API usage limits/i

/** The sentence in an error's body, wherever the server put it. */
function explanation(body: unknown): string {
  if (typeof body === 'string') return body.trim()
  if (!isRecord(body)) return ''
  return explanation(body.error) || explanation(body.message) || explanation(body.detail) || JSON.stringify(body)
}

function retryAfterMs(header: (name: string) => unknown): number | undefined {
  const after = String(header('retry-after'))
  const spellings = [parseFloat(String(header('retry-after-ms'))), Number(after) * 1000, Date.parse(after) - Date.now()]
  const wait = spellings.find(Number.isFinite)
  return wait === undefined ? undefined : Math.max(0, wait)
}

function diagnose(status: number, body: string): [kind: FaultKind, advice?: string] {
  if (status < 400) return ['fatal', 'Redirects are not followed: give the final address.']
  if (status === 402 || OUT_OF_MONEY.test(body)) return ['fatal', 'The account has reached its spend limit.']
  if ((status === 400 || status === 403) && FILTERED.test(body)) return ['refused']
  if (status === 401 || status === 403) return ['fatal', 'Check the API key.']
  if (status === 404 || status === 405) return ['fatal', 'Check the address and the name of the model.']
  // One request that is over a whole minute's allowance will not pass later either.
  if (status === 429 && /request too large/i.test(body)) return ['invalid']
  if (status === 429 || status === 529) return ['busy']
  if (status === 408 || status === 409 || status >= 500) return ['passing']
  return [status === 413 || TOO_LONG.test(body) ? 'too_long' : 'invalid']
}

/** An HTTP error from any provider, whether it came live or in a batch. */
export function statusFault(
  server: string,
  status: number,
  body: unknown,
  header: (name: string) => unknown = () => undefined,
): Fault {
  const [kind, advice] = diagnose(status, JSON.stringify(body ?? ''))
  const said = explanation(body).slice(0, LONGEST_EXPLANATION).replace(/\.$/, '')
  const message = `${server} answered ${status}${said && `: ${said}`}.${advice ? ` ${advice}` : ''}`
  const wait = retryAfterMs(header)
  return new Fault(kind === 'passing' && wait !== undefined ? 'busy' : kind, message, { status, retryAfterMs: wait })
}

const UNREACHABLE: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused. Is the server running?',
  ENOTFOUND: 'there is no host of that name.',
  EAI_AGAIN: 'its name could not be looked up.',
  EHOSTUNREACH: 'there is no route to it.',
  ENETUNREACH: 'there is no route to it.',
  ETIMEDOUT: 'the connection timed out.',
}

/** A connection that could not be made, or that broke. */
export function networkFault(server: string, error: NodeJS.ErrnoException): Fault {
  if (error.cause instanceof Error) return networkFault(server, error.cause)
  const { code = '', message } = error
  if (UNREACHABLE[code]) return new Fault('unreachable', `Could not reach ${server}: ${UNREACHABLE[code]}`)
  if (/CERT|TLS|SSL|EPROTO|VERIFY/.test(code))
    return new Fault('fatal', `No secure connection to ${server}: ${message}`)
  return new Fault('passing', `The connection to ${server} broke (${message}).`)
}
