import { type Figure, isYear } from '../../text/figures'
import { overlapping, textAt, within } from '../../text/spans'
import { STOP_WORDS } from '../words'
import type { Context } from './context'
import type { Statement } from './statement'

const NUMBERING = /^\W*(?:no|nr|row|rank|ref|priority|pos\w*)?\W*$/i
/** The ends of a scale: "scores range from 0 to 1". */
const SCALE = /\b0 ?(?:to|and|[-–]) ?10{0,2}\b(?![.,]\d)/
/** Leads up to the date of the dossier itself. */
const DATELINE =
  /(?:\b(?:prepared|generated|written|compiled|report date)(?: on| at)?|^\W*date)[\s:*|]*(?:\d{4}-\d\d-\d\d )?$/im

function isRowNumber({ reading, passage: { table }, column }: Statement, figure: Figure): boolean {
  const header = column === 0 ? table?.header[0] : undefined
  return header !== undefined && figure.value === table?.row && NUMBERING.test(textAt(reading.text, header))
}

/** "Presenilin 1", "S&P 500". A phase is a name too, and still a claim. */
function isInRecordName({ reading, span }: Statement, figure: Figure): boolean {
  const [mention] = overlapping(reading.mentions(span), figure)
  if (!mention?.name.isSpelled || !within(figure.digits, mention) || figure.step !== 1) return false
  const name = textAt(reading.text, mention)
  return name.length < 60 && /\p{L}/u.test(name) && !/phase|[=:]/i.test(name)
}

/** "52-week high" for `week_52_high`, 2024 for `revenue_2024`. */
function isInFieldName({ reading: { evidence, text }, reading, span }: Statement, figure: Figure): boolean {
  const columns = evidence.columnsCalled(textAt(text, figure.digits))
  if (columns.length === 0) return false
  const next = reading.stemsOf(
    overlapping(reading.tokens(span), { start: figure.digits.end, end: figure.digits.end + 2 }),
  )
  return isYear(figure) || columns.some(({ words }) => words.some((word) => next.has(word)))
}

/** Whether a number only labels something, and so is never traced. */
export const isLabel = (statement: Statement, figure: Figure): boolean =>
  figure.kind === 'number' && [isRowNumber, isInRecordName, isInFieldName].some((test) => test(statement, figure))

/** A whole number after a capitalised word that the evidence knows nothing of: "Windows 11". */
function isInStrangeName({ reading, span }: Statement, figure: Figure): boolean {
  const tokens = reading.tokens(span)
  const [before] = overlapping(tokens, { start: figure.start - 2, end: figure.start })
  if (!before || before === tokens[0] || !/^\p{Lu}\p{Ll}\S* $/u.test(reading.text.slice(before.start, figure.start)))
    return false
  const isKnown =
    reading.namesField(reading.meanings([before])) || overlapping(reading.mentions(span), before).length > 0
  return !isKnown && !STOP_WORDS.has(before.lower) && before.lower !== 'phase'
}

/** Whether a figure that does not trace is no claim about the evidence: "two reasons", "half of the story", a dateline. */
export function isIncidental(statement: Statement, figure: Figure, { label, noun }: Context): boolean {
  const { reading } = statement
  if (figure.kind !== 'number') return reading.follows(DATELINE, figure)
  if (figure.form === 'words' && figure.step === 10) return !reading.namesField(label)
  if (
    SCALE.test(reading.text.slice(Math.max(0, figure.start - 24), figure.end + 12)) &&
    /^(?:0|10{0,2})$/.test(figure.text)
  )
    return true
  if (figure.unit || reading.namesField(noun)) return false
  if (figure.form !== 'words')
    return figure.form === 'digits' && figure.step === 1 && !isYear(figure) && isInStrangeName(statement, figure)
  const isShare = /^ (?:out )?of (?:the )?\w+ /.test(reading.text.slice(figure.end, figure.end + 30))
  return figure.value <= 10 && !isShare && !(noun.length === 0 && reading.namesField(label.slice(-1)))
}
