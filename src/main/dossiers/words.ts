import type { Span } from '../../shared/quotes'

export interface Token extends Span {
  text: string
  lower: string
}

/** Scripts with no letter case, often written without spaces, are kept apart from the names and digits among them. */
const WORD = /[\p{LC}\p{N}][\p{LC}\p{N}\p{M}]*|\p{Lo}[\p{Lo}\p{Lm}\p{M}]*/gu

export function tokenise(text: string, { start, end }: Span = { start: 0, end: text.length }): Token[] {
  const tokens: Token[] = []
  const part = text.slice(start, end)
  for (let match; (match = WORD.exec(part));) {
    const at = start + match.index
    tokens.push({ start: at, end: at + match[0].length, text: match[0], lower: match[0].toLowerCase() })
  }
  return tokens
}

export const wordsOf = (text: string): string[] => text.match(WORD) ?? []

export const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/))

export const STOP_WORDS =
  setOf(`a an the of in on at to for from by with and or but as is are was were be been has have had
  it its this that these those their his her they he she we which who than per vs about also while not no there across`)

/** Brings "cited" and "citations", or "dependent" and "dependency", to one form. */
export const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=...)enc[ey]$/, 'ent')
    // Cut to three letters, "patent" would pass for an abbreviation of "patients" or "pathway".
    .replace(/(?<=...)(?:ation|(?<=ss)ion|(?<=....)ent|ing|ed|e)$/, '')

/** Stems that say nothing of their own, so that a field so named takes the name of what is around it. */
export const EMPTY_WORDS = new Set(
  [...setOf('value raw count num number n total amount data records results items rows list')].map(stem),
)

/** The words of a field's name, in snake_case, camelCase or plain text. */
export const keyWords = (key: string): string[] =>
  wordsOf(key.replace(/(?<=\p{Ll}{2}|\p{Ll}\d+)(?=\p{Lu})|(?<=\p{Ll}{4})(?=\d)/gu, ' '))

export const stemsOf = (words: string[]): string[] =>
  words.filter((word) => !STOP_WORDS.has(word.toLowerCase())).map(stem)
