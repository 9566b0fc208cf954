import type { Span } from '../../../shared/quotes'
import { allMatches, textAt } from '../../text/spans'
import { setOf, STOP_WORDS, tokenise } from '../words'
import type { Reading } from './reading'
import type { Statement } from './statement'

const CODE = /(?<![\w-])([A-Z]{1,10})[-‑](\d{1,14})(?![\w-])/g
const PROPER = String.raw`\p{Lu}[\p{L}\d-]{2,30}(?: \p{Lu}[\p{L}\d-]{0,30}){0,2}`
/** A name that opens a clause as the owner of what follows: "Imatinib has", "Imatinib's", "In Bergen,". */
const OWNER = new RegExp(
  String.raw`^(?:\W|and |but |while |whereas ){0,8}(?:(?:[Tt]he )?(${PROPER})[*_]{0,2}(?:(?: [a-z]+)? (?:ha[sd]|inhibits|binds|employs|scored|achieved)\b|['’]s\b)|(?:In|For|At) (\p{Lu}\p{Ll}+),)`,
  'u',
)
/** Picks out a record without naming it. */
const PICKS_OUT = /\b(?:\w{2,}est|most|least|top|lead\w*|max\w*|min\w*|rang\w+|up to|one)\b/i
const NO_NAME = setOf(`each another none both all some overall total average mean median other others`)

/** Whether words that stand where a name would are nowhere in the evidence, nor what the whole dossier is about. */
function isUnknown({ evidence, text }: Reading, name: string): boolean {
  const title =
    text
      .slice(0, 200)
      .match(/^\s*# .*/)?.[0]
      .toLowerCase() ?? ''
  const words = tokenise(name).filter(({ lower }) => !STOP_WORDS.has(lower))
  return (
    words.length > 0 &&
    words.every(({ lower }) => !NO_NAME.has(lower) && !title.includes(lower) && !evidence.knows(lower))
  )
}

/** A code that the evidence lacks: a long one, or a short one that starts as its own do, like LG-9 beside LG-4. */
function hasStrangeCode({ evidence: { names }, text }: Reading, subject: Span): boolean {
  return allMatches(textAt(text, subject).slice(-400), CODE).some(
    ([, letters = '', digits = '']) =>
      (digits.length > 2 || names.beginWith(letters.toLowerCase())) && !names.named([letters, digits]),
  )
}

/** Whether a column's header is the name of a field of strings, so that its cells should be among them. */
const listsNames = (reading: Reading, header: Span): boolean =>
  [...reading.stems(header)].some((word) =>
    reading.evidence
      .columnsCalled(word)
      .slice(0, 8)
      .some(({ strings, facts }) => strings.size > 1 && !facts[0]?.reading),
  )

/** Whether a row, or a clause up to its figure, is about something that the evidence has never heard of. */
export function namesStranger({ reading, passage: { table } }: Statement, opening: Span): boolean {
  const subject = table?.cells[0] ?? opening
  if (hasStrangeCode(reading, subject)) return true
  const words = textAt(reading.text, subject).slice(0, 120)
  if (table) return table.header[0] !== undefined && listsNames(reading, table.header[0]) && isUnknown(reading, words)
  const [, owner, place] = OWNER.exec(words) ?? []
  return !PICKS_OUT.test(words) && isUnknown(reading, owner ?? place ?? '')
}
