import { keyWords, setOf, stem, STOP_WORDS } from '../../dossiers/words'

const LIGHT_WORDS =
  setOf(`above after all among any before being below between both can could did do does each however if
  including into may might more most nor one only other our over several should so some such them then through under up
  upon very via what when where whether will within without would yet you your`)

/** A word, or a name such as IL-6. An underscore parts words, as it does in a field's name. */
export const WORD = /\p{L}[\p{L}\d]*(?:-\d[\p{L}\d]*)*/gu

export function isContentWord(word: string): boolean {
  const lower = word.toLowerCase()
  return word.length > 1 && !STOP_WORDS.has(lower) && !LIGHT_WORDS.has(lower)
}

/** The stems of a text's content words, in order. */
export const stemsIn = (text: string): string[] => (text.match(WORD) ?? []).filter(isContentWord).map(stem)

export const stemsInKey = (key: string): string[] => stemsIn(keyWords(key).join(' '))

export function shared(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let count = 0
  for (const word of one) if (other.has(word)) count++
  return count
}

/** Such as BRCA1 or FOP. */
export const isSymbol = (word: string): boolean => /^\p{Ll}?\p{Lu}\p{Ll}{0,4}-?[\p{Lu}\d]/u.test(word)

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`)
