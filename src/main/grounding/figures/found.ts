import type { Span } from '../../../shared/quotes'
import { restates } from '../../text/agreement'
import { dateParts } from '../../text/dates'
import { type Figure, findFigures } from '../../text/figures'
import { overlapping } from '../../text/spans'
import { isMoney, isPercent } from '../../text/units'

export interface Amount extends Figure {
  /** It counts things, as in "5 seats", so it is no price and no share. */
  counts: boolean
}

/** A telephone number has no value to work with. */
export type Stated = Amount | (Span & { kind: 'phone'; text: string })

const PHONE =
  /(?<![\w.,-])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){3,5}|(?:1[ .-])?\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d)/g
const COUNTED = /^ (?!pounds|bucks|plus|unless|across|this|was|has|is|as)[a-z]+s\b/
/** "**Passenger 1**", "Flight 2:" and steps run into one line number the answer's own parts. */
const LABEL = /(?<=\b\p{Lu}\p{Ll}+ )\d(?::|\*\*| \()|(?<=[.:;] |\()\d\d?[.)] \p{L}/uy
/** Above the sources of the longest conversation, which would otherwise all be read again for each answer. */
const MOST_REMEMBERED = 10_000

const amountsIn = (text: string): Amount[] =>
  findFigures(text).map((figure) => ({
    ...figure,
    value: Math.abs(figure.value),
    counts: !figure.unit && COUNTED.test(text.slice(figure.end, figure.end + 24)),
  }))

const remembered = new Map<string, Amount[]>()

/** A source's figures, read generously. A system prompt is read for every answer, so they are remembered. */
export function knownIn(source: string): Amount[] {
  if (!remembered.has(source)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    const spelledOut = source
      .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replace(/\\[nrt]|(?<=\d)T(?=\d\d:)/g, ' ')
      .replace(/(?<=:\d\d)[.+]\d+/g, '')
      .replace(/\b(?:noon|midday)\b/gi, '12:00 pm')
      .replace(/\bmidnight\b/gi, '12:00 am')
      .replace(/\b(within|for|after|to|takes?) an? (?=hour|day|week|month|year)/gi, '$1 1 ')
    remembered.set(source, amountsIn(spelledOut))
  }
  return remembered.get(source)!
}

/** Small numbers in words and small ordinals mostly count the answer's own parts: "two ways", "the 2nd option". */
function isAsserted(answer: string, { form, unit, value, start }: Amount): boolean {
  if (form === 'words') return unit ? value !== 1 && !isPercent(unit) : value > 4
  LABEL.lastIndex = start
  return form === 'ordinal' ? value > 4 : !LABEL.test(answer)
}

export function statedIn(answer: string): Stated[] {
  const phones = Array.from(answer.matchAll(PHONE), ({ 0: text, index: start }) => ({
    kind: 'phone' as const,
    text,
    start,
    end: start + text.length,
  }))
  const amounts = amountsIn(answer).filter(
    (amount) => isAsserted(answer, amount) && overlapping(phones, amount).length === 0,
  )
  return [...amounts, ...phones].sort((a, b) => a.start - b.start)
}

/** A customer takes "up to 30 days" and "$1,200" at their word, so only "about" and a change of unit leave much room. */
function sameNumber(stated: Amount, known: Amount): boolean {
  if (known.counts && (isMoney(stated.unit) || isPercent(stated.unit))) return false
  if (stated.bound === 'about' || stated.scale > 1) return restates(stated, known)
  if (stated.unit === known.unit && Math.abs(stated.value - known.value) >= 1) return false
  const isConverted = stated.unit && known.unit && stated.unit.factor !== known.unit.factor
  const step = Math.min(0.99, isConverted ? stated.value * 0.04 : stated.step)
  return restates({ ...stated, bound: 'exact', step }, known)
}

/** A bare number may be an hour ("9 to 5") or a day ("the 20th"). */
function isPartOf(number: Amount, moment: Amount): boolean {
  if (number.unit || number.counts) return false
  if (moment.kind === 'date') return dateParts(moment.value)[2] === number.value
  return number.value <= 24 && (number.value * 60) % 720 === moment.value % 720
}

function isSame(stated: Amount, known: Amount): boolean {
  if (stated.kind === 'number')
    return known.kind === 'number' ? sameNumber(stated, known) : restates(stated, known) || isPartOf(stated, known)
  if (known.kind === 'number') return stated.kind === 'time' && isPartOf(known, stated)
  const lacksYear = known.kind === 'date' && known.value < 10_000
  return restates(stated, known) || (lacksYear && restates(known, stated))
}

/** Telephone, card and order numbers are also found at the end of a longer code, however it is spaced. */
function endsCode(stated: Stated, sources: string[]): boolean {
  if (stated.kind !== 'phone' && !/^\d{4,}$/.test(stated.text)) return false
  const digits = stated.text.replace(/\D/g, '').slice(-9).split('')
  const code = new RegExp(`${digits.join(stated.kind === 'phone' ? '[ ().-]{0,2}' : '')}(?!\\d)`)
  return sources.some((source) => code.test(source))
}

/** The figures of an answer that stand in none of the sources. */
export const unfoundFigures = (answer: string, sources: string[]): Stated[] =>
  statedIn(answer).filter((stated) => {
    const isIn = (source: string): boolean =>
      stated.kind !== 'phone' && knownIn(source).some((known) => isSame(stated, known))
    return !sources.some(isIn) && !endsCode(stated, sources)
  })
