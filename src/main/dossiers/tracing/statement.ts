import type { Span } from '../../../shared/quotes'
import { type Figure, isYear } from '../../text/figures'
import { allMatches, firstWhere, overlapping, textAt } from '../../text/spans'
import type { Passage } from '../passages'
import type { Reading } from './reading'

/** A sentence, a heading or one cell of a row. */
export interface Statement {
  reading: Reading
  passage: Passage
  span: Span
  /** 0 outside a table. */
  column: number
  /** Its numbers, without years: "In 2024, revenue was…" is one clause. */
  numbers: Figure[]
  clauses: Span[]
}

/** How far to read on either side of a figure, so that one endless sentence costs no more than many short ones. */
const REACH = 400
const BREAK = /[([]|[)\]]|[,;](?= )|\b(?:and|but|while|whereas|versus|vs|compared|followed|against)\b|\n/g

/** Brackets stay with what they follow, and a stretch with no number joins the next. */
function clausesOf(text: string, span: Span, numbers: Span[]): Span[] {
  const clauses: Span[] = []
  let [start, depth] = [span.start, 0]
  for (const { 0: mark, index } of allMatches(textAt(text, span), BREAK)) {
    const end = span.start + index
    const next = numbers[firstWhere(numbers, (number) => number.start >= start)]
    if ('(['.includes(mark)) depth++
    else if (')]'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (depth === 0 && next && next.end <= end) {
      clauses.push({ start, end })
      start = end
    }
  }
  return [...clauses, { start, end: span.end }]
}

export function statementOf(reading: Reading, passage: Passage, column: number): Statement {
  const span = passage.table?.cells[column] ?? passage
  const numbers = overlapping(reading.figures, span).filter((figure) => figure.kind === 'number' && !isYear(figure))
  return { reading, passage, span, column, numbers, clauses: clausesOf(reading.text, span, numbers) }
}

/** The clauses within reach of a figure. */
export interface Vicinity {
  window: Span
  clause: Span
  /** Nearest first. */
  earlier: Span[]
}

export function vicinityOf({ clauses }: Statement, figure: Span): Vicinity {
  const window = { start: figure.start - REACH, end: figure.end + REACH }
  const [clause, ...earlier] = overlapping(clauses, { start: window.start, end: figure.start + 1 })
    .slice(-9)
    .toReversed()
    .map(({ start, end }) => ({ start: Math.max(start, window.start), end: Math.min(end, window.end) }))
  return { window, clause: clause ?? figure, earlier }
}
