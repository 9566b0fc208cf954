import type { EvidenceSource, Trace } from '../../../shared/check-results'
import { type Figure, isYear } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import { overlapping } from '../../text/spans'
import type { Fact } from '../evidence/model'
import type { Passage } from '../passages'
import { contextOf } from './context'
import { derive } from './derived'
import { isIncidental, isLabel } from './non-figures'
import type { Reading } from './reading'
import { type Statement, statementOf } from './statement'
import { traceFigure, traceIdentifier, type Verdict } from './trace-figure'
import { Values } from './values'

/** A figure or identifier, and what the evidence says of it. */
export interface Traced extends Verdict {
  item: Figure | Identifier
  source: Trace['source']
}

const LONGEST_SHOWN = 200
const NEARBY = 20

export const sourceOf = ({ path, shown, via }: Fact): EvidenceSource => ({
  path: via === 'count' ? `${path}.length` : path,
  value: shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN).toWellFormed()}…` : shown,
})

function traced(item: Traced['item'], verdict: Verdict): Traced {
  const { fact } = verdict
  return { ...verdict, item, source: fact ? { ...sourceOf(fact), via: fact.via, axis: fact.axis?.name ?? null } : null }
}

const around = <Item>(items: Item[], at: number): Item[] => items.slice(Math.max(0, at - NEARBY), at + NEARBY)
const isWhen = (figure: Figure): boolean => figure.kind !== 'number' || isYear(figure)

/** A code counts as an identifier only where the evidence has others like it. */
function traceIdentifiers(statement: Statement): Traced[] {
  const { reading, span } = statement
  const { evidence } = reading
  return overlapping(reading.identifiers, span).flatMap((identifier, at, all) => {
    const { scheme, start } = identifier
    if (scheme === 'code' && !evidence.familyOf(identifier)) return []
    const context = contextOf(
      statement,
      identifier,
      around(all, at).filter((other) => other.scheme === scheme),
    )
    // A code in prose or at the head of a row, or whatever opens a sentence, is the subject and is bound to nothing.
    const isSubject = context.isLabelled
      ? scheme === 'code' && context.isInRow && statement.column === 0
      : scheme === 'code' || reading.tokens(span)[0]?.start === start
    return traced(identifier, traceIdentifier(evidence, context, identifier, isSubject))
  })
}

/** Traces every figure and identifier of a sentence, heading or row. What no fact holds may follow from those that do. */
export function tracePassage(reading: Reading, passage: Passage): Traced[] {
  const { evidence } = reading
  const statements = (passage.table?.cells ?? [passage]).flatMap((span, column) =>
    overlapping(reading.figures, span).length + overlapping(reading.identifiers, span).length > 0
      ? statementOf(reading, passage, column)
      : [],
  )
  const attempts = statements.flatMap((statement) =>
    overlapping(reading.figures, statement.span).flatMap((figure, at, all) => {
      if (isLabel(statement, figure)) return []
      const peers = around(all, at).filter((other) =>
        isWhen(figure) ? isWhen(other) : other.unit !== null && other.unit.dimension === figure.unit?.dimension,
      )
      const context = contextOf(statement, figure, peers)
      const values = new Values(figure, context, reading)
      return { statement, figure, context, values, verdict: traceFigure(evidence, context, values) }
    }),
  )
  const figures = attempts.flatMap(({ statement, figure, context, values, verdict }, at): Traced | [] => {
    if (verdict.fact) return traced(figure, verdict)
    const others = around(attempts, at).map((attempt) => attempt.verdict)
    const derived = derive(evidence, context, values, verdict, others)
    if (!derived) return isIncidental(statement, figure, context) ? [] : traced(figure, verdict)
    const { from, how } = derived
    return { item: figure, source: { path: from.path, value: how, via: 'derived', axis: from.axis?.name ?? null } }
  })
  return [...statements.flatMap(traceIdentifiers), ...figures].sort((one, other) => one.item.start - other.item.start)
}
