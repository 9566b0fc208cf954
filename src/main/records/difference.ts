/** Sentences, and the tags that screens filter on: a later release may put them otherwise under the same method. */
const WORDING = new Set(['headline', 'limit', 'message', 'reasons', 'biases', 'caveats', 'not_measured', 'tags'])

const isWords = (value: unknown): boolean => [value].flat().every((part) => typeof part === 'string')

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

const shown = (value: unknown): string => {
  const text = value === undefined ? 'nothing' : JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}

interface Options {
  /** False for a record from another build: sentences may then differ, and either side may have fields of its own. */
  exact: boolean
}

/** The first place where two JSON values differ, in words. Null where they agree. */
export function firstDifference(recorded: unknown, recomputed: unknown, { exact }: Options): string | null {
  function walk(was: unknown, is: unknown, path: string, field: string): string | null {
    if (was === is) return null
    if (!exact && WORDING.has(field) && isWords(was) && isWords(is)) return null
    if (!isObject(was) || !isObject(is) || Array.isArray(was) !== Array.isArray(is)) {
      return `${path || 'the whole'} is ${shown(was)} in the record, and ${shown(is)} when recomputed`
    }
    const isList = Array.isArray(was)
    for (const key of new Set([...Object.keys(is), ...Object.keys(was)])) {
      if (!exact && !isList && !(Object.hasOwn(was, key) && Object.hasOwn(is, key))) continue
      const found = isList
        ? walk(was[key], is[key], `${path}[${key}]`, field)
        : walk(was[key], is[key], path ? `${path}.${key}` : key, key)
      if (found) return found
    }
    return null
  }
  return walk(recorded, recomputed, '', '')
}
