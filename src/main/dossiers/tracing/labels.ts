import type { Span } from '../../../shared/quotes'
import { firstWhere, overlapping, overlaps, textAt } from '../../text/spans'
import { type Measure, PLAIN } from '../evidence/measures'
import { setOf, type Token } from '../words'
import type { Statement } from './statement'

/** What the text around a figure says that it measures. */
export interface Labels {
  /** The words that say so, each as the stems that it may stand for. */
  label: string[][]
  /** The part of the label that follows the figure: "cell lines" in "210 cell lines". */
  noun: string[][]
  /** True under a column's header or after a colon, where the label is all that is said. */
  isLabelled: boolean
  isInRow: boolean
  /** True where it is given as the size of a whole group: "across 1,169 cell lines". */
  isWhole: boolean
  /** True for a place in an order, such as "phase 2", which is never a count or a sum. */
  isOrdinal: boolean
  /** The stems of its clause, and of its whole statement and all that it stands under. */
  clause: Set<string>
  surroundings: Set<string>[]
  /** The clause as written, after the headers where there are any. */
  wording: string
  /** What a header says that the figure is in. */
  measure: Measure
}

const NOUN_ENDS = setOf('and or but while with in on at for from to than versus vs compared across by have has had')
const NO_LABEL = /^\W*(?:\d{1,3}|values?|results?|details?|figures?)\W*$/i
const ORDER = /\b(?:phase|grade|stage|rank|week|day) (?:\d[-–/])?$/i
const EXAMINED = setOf('screened tested profiled assayed surveyed examined covered covers')
const WHOLE = new RegExp(`\\b(?:across|among|(?:out|panel) of|^Of|${[...EXAMINED].join('|')})(?: the| all)? $`, 'i')
const PART_OF = /^(?:\/|(?: \S+)? of (?:the |all )?)$/
const COLON = /[:=][ *_]{0,4}$/
/** Each word of a label becomes one bit of a number. */
const LONGEST_LABEL = 30

function nounAfter(text: string, tokens: Token[], { end }: Span, limit = Infinity): Token[] {
  const first = firstWhere(tokens, ({ start }) => start >= end)
  const noun: Token[] = []
  for (const token of tokens.slice(first, first + 4)) {
    const gap = text.slice(noun.at(-1)?.end ?? end, token.start)
    if (token.start >= limit || NOUN_ENDS.has(token.lower) || !/^[ *_-]+$/.test(gap)) break
    noun.push(token)
  }
  return noun
}

/** The words since the number before and its noun, and the figure's own noun. */
function wordsAround({ reading, numbers }: Statement, tokens: Token[], figure: Span): [before: Token[], noun: Token[]] {
  const previous = numbers[firstWhere(numbers, ({ end }) => end > figure.start) - 1]
  const next = numbers[firstWhere(numbers, ({ start }) => start >= figure.end)]
  const from = previous
    ? (nounAfter(reading.text, tokens, previous, figure.start).slice(0, 2).at(-1) ?? previous).end
    : 0
  const before = tokens.filter(({ start, end }) => start >= from && end <= figure.start).slice(-10)
  return [before, nounAfter(reading.text, tokens, figure, next?.start)]
}

function isWhole({ reading, numbers }: Statement, figure: Span, noun: Token[]): boolean {
  const previous = numbers[firstWhere(numbers, ({ end }) => end > figure.start) - 1]
  return (
    (previous !== undefined && PART_OF.test(reading.text.slice(previous.end, figure.start))) ||
    reading.follows(WHOLE, figure) ||
    noun.some(({ lower }) => EXAMINED.has(lower))
  )
}

/** A cell's row header and column header, where they are short enough to be labels. */
function headersOf({ reading, passage: { table }, column }: Statement): Span[] {
  const cells = table ? [column > 0 ? table.cells[0] : undefined, table.header[column]] : []
  return cells.filter(
    (cell): cell is Span =>
      cell !== undefined && reading.tokens(cell).length <= 8 && !NO_LABEL.test(textAt(reading.text, cell)),
  )
}

export function labelsOf(statement: Statement, figure: Span, clause: Span): Labels {
  const { reading, passage, span, numbers } = statement
  const tokens = overlapping(reading.tokens(span), clause)
  const [before, noun] = wordsAround(statement, tokens, figure)
  const headers = headersOf(statement)
  const headerTokens = headers.flatMap((cell) => reading.tokens(cell))
  const isBare = passage.table !== undefined && before.length + noun.length === 0
  // A year may be part of a field's name, as in `revenue_2024`.
  const years = tokens.filter(
    (token) => /^(?:19|20)\d\d$/.test(token.text) && !overlaps(token, figure) && !before.includes(token),
  )
  const isNoName = (token: Token): boolean =>
    reading.isFieldWord(token) || overlapping(reading.mentions(span), token).length === 0
  const measures = headers.map((cell) => reading.measure(cell))
  return {
    label: reading
      .meanings(isBare ? headerTokens : [...years, ...before, ...noun].filter(isNoName))
      .slice(-LONGEST_LABEL),
    noun: reading.meanings(noun),
    isLabelled: isBare
      ? numbers.length <= 1
      : noun.length === 0 && before.length <= 5 && reading.follows(COLON, figure),
    isInRow: passage.table !== undefined,
    isWhole: isWhole(statement, figure, noun),
    isOrdinal: reading.follows(ORDER, figure),
    clause: reading.stemsOf([...headerTokens, ...tokens]),
    surroundings: [span, ...headers, ...passage.outer].map((part) => reading.stems(part)),
    wording: [...headers, clause].map((part) => textAt(reading.text, part)).join(' '),
    measure: measures.findLast(({ units, scale }) => units.length > 0 || scale > 1) ?? PLAIN,
  }
}
