import type { EvidenceSource, Trace } from '../../../shared/check-results'
import type { Span } from '../../../shared/quotes'
import { type Figure, isYear } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import { overlapping, textAt, within } from '../../text/spans'

import type { Fact } from '../evidence/model'
import type { Passage } from '../passages'
import { STOP_WORDS } from '../words'
import { type Context, Contexts } from './context'
import { derive } from './derived'
import type { Reading } from './reading'
import { traceFigure, traceIdentifier, type Verdict } from './trace-figure'
import { Values } from './values'

/** A figure or identifier, and what the evidence says of it. */
export interface Traced extends Verdict {
  item: Figure | Identifier
  source: Trace['source']
}

const LONGEST_SHOWN = 200

export const sourceOf = ({ path, shown, via }: Fact): EvidenceSource => ({
  path: via === 'count' ? `${path}.length` : path,
  value: shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN).toWellFormed()}…` : shown,
})

const traced = (item: Traced['item'], verdict: Verdict): Traced => ({
  ...verdict,
  item,
  source: verdict.fact
    ? { ...sourceOf(verdict.fact), via: verdict.fact.via, axis: verdict.fact.axis?.name ?? null }
    : null,
})

/** Whether the evidence shows a number to be part of a name: "presenilin 1", "S&P 500", the field "52-week high". */
function isInName(reading: Reading, span: Span, figure: Figure): boolean {
  if (figure.kind !== 'number') return false
  const [mention] = overlapping(reading.mentions(span), figure)
  const words = mention ? textAt(reading.text, mention) : ''
  if (
    mention?.name.isSpelled &&
    within(figure.digits, mention) &&
    figure.step === 1 &&
    /\p{L}/u.test(words) &&
    words.length < 60 &&
    !/phase|[=:]/i.test(words)
  )
    return true
  const next = overlapping(reading.tokens(span), { start: figure.digits.end, end: figure.digits.end + 2 })[0]
  const nextStems = next ? reading.evidence.meanings(next.lower) : []
  return reading.evidence
    .columnsCalled(textAt(reading.text, figure.digits))
    .some(({ words: own }) => isYear(figure) || nextStems.some((word) => own.includes(word)))
}

/** A table's own numbering of its rows. */
function isRowNumber({ text }: Reading, { table }: Passage, column: number, figure: Figure): boolean {
  const header = table?.header[column]
  return (
    column === 0 &&
    header !== undefined &&
    figure.value === table!.row &&
    /^\W*(?:no|nr|row|rank|ref|priority|pos\w*)?\W*$/i.test(textAt(text, header))
  )
}

/** Untraced, it is a manner of speaking ("two reasons", "half of the story") or a name ("Windows 11"), and no claim about the evidence. */
function isIncidental(reading: Reading, span: Span, figure: Figure, context: Context): boolean {
  const isKnown = (meanings: string[]): boolean =>
    meanings.some((word) => reading.evidence.columnsCalled(word).length > 0)
  if (figure.form === 'words' && figure.value <= 10 && !figure.unit)
    return (
      !context.noun.some(isKnown) &&
      !/^ (?:out )?of (?:the )?\w+ /.test(reading.text.slice(figure.end, figure.end + 30))
    )
  if (figure.form === 'words' && figure.step === 10) return !context.label.some(isKnown)
  if (
    figure.form !== 'digits' ||
    figure.unit ||
    figure.step !== 1 ||
    figure.kind !== 'number' ||
    isYear(figure) ||
    context.noun.some(isKnown)
  )
    return false
  const before = overlapping(reading.tokens(span), { start: figure.start - 2, end: figure.start })[0]
  if (
    !before ||
    before === reading.tokens(span)[0] ||
    reading.text[before.end] !== ' ' ||
    !/^\p{Lu}\p{Ll}/u.test(before.text)
  )
    return false
  return (
    !STOP_WORDS.has(before.lower) &&
    before.lower !== 'phase' &&
    !isKnown(reading.evidence.meanings(before.lower)) &&
    overlapping(reading.mentions(span), before).length === 0
  )
}

function traceIdentifiers(reading: Reading, span: Span, contexts: Contexts): Traced[] {
  const { evidence } = reading
  const all = overlapping(reading.identifiers, span)
  return all.flatMap((identifier, at) => {
    if (identifier.scheme === 'code' && !evidence.familyOf(identifier)) return []
    const peers = all.slice(Math.max(0, at - 30), at + 30).filter(({ scheme }) => scheme === identifier.scheme)
    return traced(identifier, traceIdentifier(evidence, contexts.of(identifier, peers), identifier))
  })
}

const isWhen = (figure: Figure): boolean => figure.kind !== 'number' || isYear(figure)

/** Traces every figure and identifier of a sentence, heading or row. */
export function tracePassage(reading: Reading, passage: Passage): Traced[] {
  const { evidence } = reading
  const results: Traced[] = []
  const open: { figure: Figure; span: Span; context: Context; values: Values; verdict: Verdict }[] = []
  for (const [column, span] of (passage.table?.cells ?? [passage]).entries()) {
    const figures = overlapping(reading.figures, span)
    if (figures.length === 0 && overlapping(reading.identifiers, span).length === 0) continue
    const contexts = new Contexts(reading, passage, column)
    results.push(...traceIdentifiers(reading, span, contexts))
    for (const [at, figure] of figures.entries()) {
      if (isRowNumber(reading, passage, column, figure) || isInName(reading, span, figure)) continue
      // One year or date says nothing of another beside it.
      const context = contexts.of(
        figure,
        isWhen(figure) ? figures.slice(Math.max(0, at - 10), at + 10).filter(isWhen) : [],
      )
      const values = new Values(figure, context, reading.text)
      const verdict = traceFigure(evidence, context, values)
      if (verdict.fact) results.push(traced(figure, verdict))
      else open.push({ figure, span, context, values, verdict })
    }
  }

  const cited = [...new Set(results.flatMap(({ fact }) => (fact?.reading ? fact : [])))].slice(0, 20)
  for (const { figure, span, context, values, verdict } of open) {
    const derived = derive(evidence, context, values, cited, verdict.expected)
    if (derived) {
      const { from, how } = derived
      results.push({
        item: figure,
        source: { path: from.path, value: how, via: 'derived', axis: from.axis?.name ?? null },
      })
    } else if (!isIncidental(reading, span, figure, context)) results.push(traced(figure, verdict))
  }
  return results.sort((one, other) => one.item.start - other.item.start)
}
