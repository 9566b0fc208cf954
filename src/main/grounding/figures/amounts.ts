import type { Span } from '../../../shared/quotes'
import { type Figure, findFigures } from '../../text/figures'
import { allMatches, byStart, matchAt, overlapping } from '../../text/spans'
import { isPercent } from '../../text/units'

export interface Amount extends Figure {
  /** It counts things, as in "5 seats", so it is no price and no share. */
  counts: boolean
  /** The other end of its range: 5 for the 3 of "3 to 5 days". */
  otherEnd?: number
}

/** A telephone number has no value to work with. */
export type Stated = Amount | (Span & { kind: 'phone'; text: string })

const PHONE =
  /(?<![\w.,-])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){3,5}|(?:1[ .-])?\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d)/g
const COUNTED = /^ (?:extra |more |additional )?(?!(?:pounds|bucks|plus|unless|across|this|was|has|is|as)\b)[a-z]+s\b/
const RANGE_LINK = /^(?: ?[-–—] ?| to )$/
/** "One month is $29" and "$348 for 1 year" say what a price is for, and assert only the price. */
const PRICED_PERIOD = /(?:one|1) (?:week|month|year)\b[\p{L} ]{0,24}[$€£]|(?<=[$€£][\d,.]{1,12} for )(?:one|1) /iuy
/** Figures of speech. */
const IDIOM = /one (?:second|minute|day)|(?<=have )a day|100 ?% (?:sure|certain|right|correct|understand|agree)/iy
/** "**Passenger 1**", "Flight 2:" and steps run into one line number the answer's own parts. */
const LABEL = /(?<=\b\p{Lu}\p{Ll}+ )\d(?::|\*\*| \()|(?<=[.:;] |\()\d\d?[.)] \p{L}/uy
/** Above the sources of the longest conversation, which would otherwise all be read again for each answer. */
const MOST_REMEMBERED = 10_000

/** Times and durations that `findFigures` passes over. "Within a week" is read as about one. */
const WITHOUT_DIGITS =
  /\b(?:noon|midday|midnight)\b|(?<=\b(?:within|after|up to|takes?|lasts?|have) )an? (?:hour|day|week|month|year)(?![-\w])/gi

function inDigits({ 0: words, index: start }: RegExpExecArray): Figure {
  const digits = words
    .toLowerCase()
    .replace(/noon|midday/, '12 pm')
    .replace('midnight', '12 am')
    .replace(/^an? /, '1 ')
  return { ...findFigures(digits)[0]!, bound: 'about', text: words, start, end: start + words.length }
}

const countedAfter = (text: string, { end }: Span): string => COUNTED.exec(text.slice(end, end + 32))?.[0] ?? ''

function amountsIn(text: string): Amount[] {
  const figures = [...findFigures(text), ...allMatches(text, WITHOUT_DIGITS).map(inDigits)].sort(byStart)
  const isRange = (low?: Figure, high?: Figure): boolean =>
    low !== undefined && high !== undefined && RANGE_LINK.test(text.slice(low.end, high.start))
  // Beside "17:30", "9:00" is in the morning.
  const has24Hours = figures.some((figure) => figure.kind === 'time' && /^(?:1[3-9]|2\d):/.test(figure.text))
  return figures.map((figure, at) => {
    const [before, after] = [figures[at - 1], figures[at + 1]]
    return {
      ...figure,
      value: Math.abs(figure.value),
      alternative: figure.kind === 'time' && has24Hours ? undefined : figure.alternative,
      counts: !figure.unit && countedAfter(text, figure) !== '',
      otherEnd: isRange(figure, after) ? after!.value : isRange(before, figure) ? before!.value : undefined,
    }
  })
}

const remembered = new Map<string, Amount[]>()

/** A source's figures, read generously. A system prompt is read for every answer, so they are remembered. */
export function knownIn(source: string): Amount[] {
  if (!remembered.has(source)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    const spelledOut = source
      .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replace(/\\[nrt]|(?<=\d)T(?=\d\d:)/g, ' ')
      .replace(/(?<=:\d\d)[.+]\d+/g, '')
    remembered.set(source, amountsIn(spelledOut))
  }
  return remembered.get(source)!
}

/** Small numbers in words and small ordinals mostly count the answer's own parts: "two ways", "the 2nd option". */
function isAsserted(answer: string, { form, unit, value, start }: Amount): boolean {
  const isHere = (pattern: RegExp): boolean => matchAt(pattern, answer, start) !== null
  if (isHere(IDIOM) || isHere(PRICED_PERIOD)) return false
  if (form === 'words') return unit ? !isPercent(unit) : value > 4
  return form === 'ordinal' ? value > 4 : !isHere(LABEL)
}

/** A figure as an accusation names it: "8 seats" says more than "8". */
export const wordsFor = (answer: string, figure: Stated): string =>
  'counts' in figure && figure.counts ? figure.text + countedAfter(answer, figure) : figure.text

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
  return [...amounts, ...phones].sort(byStart)
}
