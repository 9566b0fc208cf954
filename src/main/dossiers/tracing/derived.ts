import { significantDigits } from '../../text/agreement'
import { isPercent } from '../../text/units'
import type { Evidence } from '../evidence/evidence'
import { COUNT } from '../evidence/measures'
import type { Column } from '../evidence/model'
import { fromColumns, fromCounts } from './aggregates'
import { fromPairs, fromRates, fromRemainders } from './arithmetic'
import type { Context } from './context'
import { type Derivation, isNumeric, type Question } from './derivation'
import { labelledColumns } from './fields'
import { recordMeant } from './records'
import type { Verdict } from './trace-figure'
import type { Values } from './values'

const CHANGE =
  /\b(?:up|down|rose|ris\w+|f[ae]ll\w*|gr[eo]w\w*|increas\w+|decreas\w+|declin\w+|drop\w*|gain\w*|improv\w+|reduc\w+|chang\w+|differ\w+|gap|margin|lead|ahead|behind|above|below|more|less|fewer|\w+er than|higher|lower|by|yoy|delta)\b|Δ/i
/** A header such as "Cited by" has no verb, so only these words in it mean a change. */
const CHANGE_COLUMN = /chang|differ|delta|growth|gap|yoy|Δ/i
const MULTIPLE = /fold\b|\btimes\b|\d ?[x×]|\bratio\b|\bper\b/i
const TOTAL = /\b(?:total\w*|sum|combined|together|overall|altogether|in all|cumulative|aggregate|across)\b/i

const cuesIn = ({ wording, isLabelled }: Context): Question['cues'] => ({
  change: (isLabelled ? CHANGE_COLUMN : CHANGE).test(wording),
  multiple: MULTIPLE.test(wording),
  total: TOTAL.test(wording),
  mean: /\b(?:averag\w+|mean|avg)\b/i.test(wording),
  median: /\bmedian\b/i.test(wording),
  rest: /\b(?:not|non|remain\w+|rest|other|without)\b/i.test(wording),
  share: /\b(?:of|share)\b/i.test(wording),
})

/** The columns that its clause names or, failing that, those of the record that it is about, or of the first. */
function columnsFor(evidence: Evidence, context: Context, mayGuess: boolean): Column[] {
  const label = context.isLabelled ? context.label : [...context.clause].slice(0, 30).map((word) => [word])
  const labelled = labelledColumns(evidence, { ...context, label })
  const record = labelled.length === 0 && mayGuess ? (recordMeant(context.tiers) ?? evidence.records[1]) : undefined
  const ofRecord = record?.facts.slice(0, 8).filter(({ path }) => !/date|year|time/.test(path)) ?? []
  return [...labelled.slice(0, 20), ...ofRecord]
    .map(({ column }) => column)
    .filter(({ facts }) => facts.slice(0, 20).some((fact) => isNumeric(fact) && fact.via === 'field'))
    .slice(0, 4)
}

/** Arithmetic can reach almost any number, so each kind is tried only where the wording calls for it. */
export function derive(
  evidence: Evidence,
  context: Context,
  values: Values,
  { expected }: Verdict,
  others: Verdict[],
): Derivation | undefined {
  const { figure, units } = values
  if (figure.kind !== 'number' || figure.form === 'ordinal' || context.isOrdinal) return undefined
  const [cues, digits] = [cuesIn(context), significantDigits(figure)]
  const question: Question = {
    evidence,
    context,
    cues,
    digits,
    isPercent: units.some(isPercent),
    cited: [...new Set(others.map(({ fact }) => fact).filter(isNumeric))].slice(0, 6),
    passed: others.flatMap(({ passed }) => (passed?.length ? [passed] : [])),
    columns: columnsFor(evidence, context, digits > 1 || cues.multiple),
    hasField: expected?.via === 'field' && expected.reading !== null,
  }
  const fits = ({ value, measure }: Derivation): boolean =>
    value !== 0 && (measure !== COUNT || units.length === 0) && values.covers(value, measure)
  return [fromCounts, fromPairs, fromRates, fromRemainders, fromColumns]
    .values()
    .flatMap((source) => source(question))
    .find(fits)
}
