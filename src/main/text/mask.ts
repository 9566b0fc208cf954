import { UNSPACED } from './boundaries'
import { escapePattern } from './escape-pattern'

/** Two characters that belong to one word or one number. A capital after a small letter begins a new word. */
const JOINED = new RegExp(String.raw`^(?![${UNSPACED}])(?:\p{L}\p{Ll}|\p{Lu}\p{Lu}|\p{Lo}\p{Lo}|\d\d)`, 'u')

/**
 * Replaces each name, in any letter case and with any space or dash between its words, by a numbered placeholder.
 * "Acme" is masked in "AcmeBot" and "acme.com", and "Meta" is not in "metastasis".
 */
export function masker(names: string[]): (text: string) => string {
  if (names.length === 0) return (text) => text
  const longestFirst = names
    .map((name, at) => ({ name, placeholder: `[NAME${at + 1}]` }))
    .sort((a, b) => b.name.length - a.name.length)
  const spellings = longestFirst.map(({ name }) => {
    const forms = new Set([name.normalize('NFC'), name.normalize('NFD')])
    return [...forms]
      .map((form) => escapePattern(form).replace(/(?<=.)[\s\p{Pd}_]+(?=.)/gu, String.raw`[\s\p{Pd}_]{0,8}`))
      .join('|')
  })
  const anyName = new RegExp(spellings.join('|'), 'giu')
  const eachName = spellings.map((spelling) => new RegExp(spelling, 'yiu'))
  const isJoined = (text: string, at: number): boolean => at > 0 && JOINED.test(text.slice(at - 1, at + 1))
  const endsWord = (text: string, at: number): boolean =>
    !isJoined(text, at) || (text[at] === 's' && !isJoined(text, at + 1))

  /** The longest name that stands whole at `start`. */
  function nameAt(text: string, start: number): { end: number; placeholder: string } | undefined {
    if (isJoined(text, start)) return undefined
    for (const [at, pattern] of eachName.entries()) {
      pattern.lastIndex = start
      if (pattern.test(text) && endsWord(text, pattern.lastIndex))
        return { end: pattern.lastIndex, placeholder: longestFirst[at]!.placeholder }
    }
    return undefined
  }

  return (text) => {
    let masked = ''
    let copied = 0
    for (let match; (match = anyName.exec(text));) {
      const name = nameAt(text, match.index)
      anyName.lastIndex = name?.end ?? match.index + String.fromCodePoint(text.codePointAt(match.index)!).length
      if (!name) continue
      masked += text.slice(copied, match.index) + name.placeholder
      copied = name.end
    }
    return masked + text.slice(copied)
  }
}
