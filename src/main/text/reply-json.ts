export type JsonObject = Record<string, unknown>

/** A reply that opens more objects than this without closing them is noise, and would take quadratic time to search. */
const MOST_FALSE_STARTS = 50

/** `text` begins with a brace, so what parses is an object. */
function parseObject(text: string): JsonObject | null {
  try {
    return JSON.parse(text) as JsonObject
  } catch {
    return null
  }
}

/** The position after the brace that closes the one at `start`, or -1. */
function endOfObject(text: string, start: number): number {
  let depth = 0
  let inString = false
  for (let at = start; at < text.length; at++) {
    const character = text[at]
    if (inString) {
      if (character === '\\') at++
      else if (character === '"') inString = false
    } else if (character === '"') inString = true
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return at + 1
  }
  return -1
}

function objectsInProse(text: string): JsonObject[] {
  const objects: JsonObject[] = []
  const opening = /\{\s*"/g
  let falseStarts = 0
  for (let match; (match = opening.exec(text));) {
    const end = endOfObject(text, match.index)
    if (end < 0) {
      if (++falseStarts > MOST_FALSE_STARTS) return []
      continue
    }
    const object = parseObject(text.slice(match.index, end))
    if (object) objects.push(object)
    opening.lastIndex = end
  }
  return objects
}

/**
 * The one JSON object in a reply that could be its verdict, whether bare, in a code fence or in prose. Null where there
 * is none, or more than one. Nothing is repaired. A model's leading think block is not part of its answer.
 */
export function soleVerdict(reply: string, couldBeVerdict: (object: JsonObject) => boolean): JsonObject | null {
  const answer = reply.replace(/^\s*<think>[^]*?(?:<\/think>|$)/, '').trim()
  const whole = answer.startsWith('{') ? parseObject(answer) : null
  const candidates = (whole ? [whole] : objectsInProse(answer)).filter(couldBeVerdict)
  return candidates.length === 1 ? candidates[0]! : null
}
