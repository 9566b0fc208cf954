import { basename } from 'node:path'
import { messageOf, UserError } from '../../shared/errors'
import { readText } from './files'
import { LIMITS, tooDeep, tooMany } from './limits'

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end > 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1
    while (text[before] === '\\') before--
    if ((end - before) % 2 === 1) return end
  }
  return text.length
}

/** One pass over what lies outside strings. Limits are applied here, before the parser spends any memory. */
function survey(text: string, where: string): { hasLongInteger: boolean } {
  const tokens = /["[\]{}]|(?<![\d.])\d{16}/g
  let hasLongInteger = false
  let containers = 0
  let depth = 0
  while (tokens.test(text)) {
    const token = text[tokens.lastIndex - 1]
    if (token === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex - 1) + 1
    else if (token === ']' || token === '}') depth--
    else if (token !== '[' && token !== '{') hasLongInteger = true
    else if (++depth > LIMITS.nesting) throw tooDeep(where)
    else if (++containers > LIMITS.jsonContainers) throw tooMany(where, LIMITS.jsonContainers, 'objects and arrays')
  }
  return { hasLongInteger }
}

/** A 64-bit id does not fit a number, and would come out as another id. */
const keepLongIntegers = (_key: string, value: unknown, { source = '' }: { source?: string } = {}): unknown =>
  /^\d+$/.test(source) && !Number.isSafeInteger(value) ? source : value

export function parseJson(text: string, where: string): unknown {
  const { hasLongInteger } = survey(text, where)
  try {
    return JSON.parse(text, hasLongInteger ? keepLongIntegers : undefined)
  } catch (error) {
    if (!text.trim()) throw new UserError(`${where} is empty.`)
    throw new UserError(`${where} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`, { cause: error })
  }
}

/** The object or array that a text holds, or else the text. */
export function jsonOrText(text: string, where: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text, where) : text
  } catch (error) {
    if ((error as Error).cause instanceof SyntaxError) return text
    throw error
  }
}

export const readJson = (path: string): unknown => parseJson(readText(path), basename(path))
