import { printable } from '../../shared/format'

/** Undefined where the bytes are not JSON, which the schema that reads the value then refuses. */
export function parseJson(bytes: Buffer | string | undefined): unknown {
  try {
    return JSON.parse(bytes?.toString() ?? '')
  } catch {
    return undefined
  }
}

/** Bytes and not text, since a whole file can be longer than a string may be. */
export function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf('\n', start)
    const end = found < 0 ? bytes.length : found
    yield bytes.subarray(start, end)
    start = end + 1
  }
}

export const toJson = (value: unknown): Buffer => Buffer.from(`${printable(JSON.stringify(value, null, 2))}\n`)

export function* toJsonLines(values: Iterable<unknown>): Generator<Buffer> {
  for (const value of values) yield Buffer.from(`${printable(JSON.stringify(value))}\n`)
}

/** For text that is not JSON, where a Windows line end is a line end. */
export const printableLines = (text: string): string => printable(text.replaceAll('\r\n', '\n'))
