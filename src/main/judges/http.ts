import type { IncomingMessage } from 'node:http'
import { Fault, networkFault, statusFault } from './fault'

export const LONGEST_REPLY_BYTES = 16 * 2 ** 20
const CONNECT_TIMEOUT_MS = 5000

interface JsonRequest {
  /** Sent as JSON, by POST. Without it the request is a GET. */
  body?: unknown
  headers?: Record<string, string>
  /** Sent as a bearer token. */
  key?: string
  signal?: AbortSignal
  /** For the whole exchange. Without it, only `signal` ends a stall. */
  timeoutMs?: number
}

function interpret(origin: string, { statusCode = 0, headers }: IncomingMessage, text: string): unknown {
  let body: unknown = text
  try {
    body = JSON.parse(text)
  } catch {
    if (statusCode < 300) throw new Fault('passing', `${origin} sent something that is not whole JSON.`)
  }
  if (statusCode >= 300) throw statusFault(origin, statusCode, body, (name) => headers[name])
  return body
}

/**
 * One JSON exchange on a kept-alive connection, which is nearly three times as fast as `fetch`. It follows no redirect,
 * since that could carry documents or a key to another host. Anything but whole JSON with a 2xx status is a `Fault`.
 */
export async function requestJson(address: string | URL, options: JsonRequest = {}): Promise<unknown> {
  const { body, key, signal, timeoutMs } = options
  const url = new URL(address)
  // Importing either module would also load all of `fetch`, which is a fifth of a command's start-up.
  const { request: send } =
    url.protocol === 'https:' ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  const payload = body === undefined ? undefined : Buffer.from(JSON.stringify(body))
  const headers = {
    accept: 'application/json',
    ...(payload && { 'content-type': 'application/json', 'content-length': payload.length }),
    ...(key && { authorization: `Bearer ${key}` }),
    ...options.headers,
  }
  let timer: NodeJS.Timeout | undefined
  const [response, text] = await new Promise<[IncomingMessage, string]>((resolve, reject) => {
    const request = send(url, { method: payload ? 'POST' : 'GET', headers, signal, timeout: CONNECT_TIMEOUT_MS })
    function fail(error: Error): void {
      reject(error instanceof Fault ? error : networkFault(url.origin, error))
      request.destroy()
    }
    if (timeoutMs) {
      timer = setTimeout(() => fail(new Fault('passing', `${url.origin} took over ${timeoutMs / 1000} s.`)), timeoutMs)
    }
    request.on('error', fail)
    request.on('timeout', () => {
      if (request.socket?.connecting) fail(Object.assign(new Error('timed out'), { code: 'ETIMEDOUT' }))
    })
    request.on('response', (incoming) => {
      const chunks: Buffer[] = []
      let size = 0
      incoming.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size > LONGEST_REPLY_BYTES) fail(new Fault('invalid', `${url.origin} sent a reply of over 16 MB.`))
      })
      incoming.on('error', fail)
      incoming.on('end', () => resolve([incoming, Buffer.concat(chunks).toString()]))
    })
    request.end(payload)
  }).finally(() => clearTimeout(timer))
  return interpret(url.origin, response, text)
}
