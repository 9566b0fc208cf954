import type { Edit } from '../../../shared/controls'
import { capitalise } from '../../../shared/format'
import type { Span } from '../../../shared/quotes'
import { isSymbol } from '../reading/words'

/** A word in the letter case of the one that it replaces. */
export function inCaseOf(model: string, word: string): string {
  if (/^\p{Lu}{2}/u.test(model) && model === model.toUpperCase()) return word.toUpperCase()
  return /^\p{Lu}/u.test(model) ? capitalise(word) : word
}

const isShouted = (text: string): boolean => !/\p{Ll}/u.test(text)
const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word) && !isSymbol(word)
/** A capitalised word, unless it is the person after whom a disease is named. */
const COMMON_WORD = /(?<![\p{L}\d])\p{Lu}\p{Ll}+(?![\p{L}\d'’]|(?:-\p{L}+)* (?:[Dd]isease|[Ss]yndrome))/gu
const LONGEST_ACRONYM = 6

/** Another name as the document would write it, going by how it writes a `known` one: "digoxin" for "DIGOXIN". */
export function inStyleOf(mention: string, known: string, other: string): string {
  if (isShouted(mention)) return mention === known ? other : other.toUpperCase()
  const isWords = isShouted(other) && !/\d/.test(other) && (isShouted(known) || other.length > LONGEST_ACRONYM)
  if (mention === known && !isWords) return isCapitalised(mention) ? capitalise(other) : other
  const plain = isWords ? other.toLowerCase() : other.replace(COMMON_WORD, (word) => word.toLowerCase())
  const [first = '', ...rest] = mention.split(' ')
  if (rest.some(isCapitalised)) return plain.split(' ').map(capitalise).join(' ')
  return isCapitalised(first) ? capitalise(plain) : plain
}

const VOWEL_SOUND = /^(?:[aeio]|u(?!n[ai][lnqtv]|s[eu]|ti)|hour|8|1[18](?:,\d{3})*(?![\d,]))/i
const SPELLED_WITH_VOWEL = /^[AEFHILMNORSX](?:[A-Z\d-]|$)/
const startsWithVowel = (text: string): boolean =>
  /^[A-Z][A-Z\d]/.test(text) ? SPELLED_WITH_VOWEL.test(text) : VOWEL_SOUND.test(text)

/** Replaces a span, and an "a" or "an" before it that no longer fits. */
export function reword(text: string, { start, end }: Span, replacement: string): Edit {
  const article = /(?<![^\s(*_])(?<![\p{L}\d,] (?=A))([Aa])n?( [*_]{0,2})$/u.exec(
    text.slice(Math.max(0, start - 9), start),
  )
  if (!article || replacement === '') return { start, end, text: replacement }
  const fitting = article[1]! + (startsWithVowel(replacement) ? 'n' : '') + article[2]!
  return fitting === article[0]
    ? { start, end, text: replacement }
    : { start: start - article[0].length, end, text: fitting + replacement }
}

/** Each word of each pair, mapped to the other. Pairs are written `one/other`, with commas between them. */
export const bothWays = (pairs: string): Map<string, string> =>
  new Map(
    pairs.split(/,\s+/).flatMap((pair) => {
      const [one, other] = pair.trim().split('/') as [string, string]
      return [[other, one] as const, [one, other] as const]
    }),
  )

/** A pattern for any of these whole words, with the longest tried first. */
export const anyOf = (words: Iterable<string>): RegExp =>
  new RegExp(String.raw`(?<![\w/-])(?:${[...words].sort((a, b) => b.length - a.length).join('|')})(?![\w/-])`, 'gi')
