import { significantDigits } from '../../text/agreement'
import { isPercent } from '../../text/units'
import type { Evidence } from '../evidence/evidence'
import { type Measure, PLAIN } from '../evidence/measures'
import type { Column, Fact } from '../evidence/model'
import type { Name } from '../evidence/names'
import type { Context } from './context'
import { affinity, labelledColumns } from './fields'
import { factMeant, isPreferred, recordMeant } from './records'
import type { Values } from './values'

/** A value worked out from the evidence. */
export interface Derivation {
  value: number
  measure: Measure
  /** The arithmetic, in words. */
  how: string
  from: Pick<Fact, 'path' | 'axis'>
}

interface Question {
  evidence: Evidence
  context: Context
  values: Values
  /** The facts that the other figures of the passage trace to. */
  cited: Fact[]
  /** Whether the evidence has a field for just what the figure says it is. */
  hasField: boolean
  /** The columns that the label could be the name of. */
  columns: Column[]
}

const SHARE: Measure = { ...PLAIN, kind: 'fraction' }
const COUNT: Measure = { ...PLAIN, kind: 'count' }

const CHANGE =
  /\b(?:up|down|rose|ris\w+|f[ae]ll\w*|gr[eo]w\w*|increas\w+|decreas\w+|declin\w+|drop\w*|gain\w*|improv\w+|reduc\w+|chang\w+|differ\w+|gap|margin|lead|ahead|behind|more|less|fewer|\w+er than|higher|lower|by|yoy|delta)\b|Δ/i
const CHANGE_COLUMN = /chang|differ|delta|growth|gap|total|ratio|Δ/i
const MULTIPLE = /fold\b|\btimes\b|\d ?[x×]|\bratio\b|\bper\b/i
const TOTAL = /\b(?:total\w*|sum|combined|together|overall|altogether|in all|cumulative|aggregate|across)\b/i
const MEAN = /\b(?:averag\w+|mean|avg)\b/i

const numberIn = (fact: Fact): number => fact.reading!.value
const isNumeric = (fact: Fact | undefined): fact is Fact => fact?.reading?.kind === 'number' && fact.via !== 'text'
const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0)
const namesNear = ({ tiers, near }: Context): Name[] =>
  tiers.slice(0, near).flatMap(({ names, asides }) => [...names, ...asides])

/** Facts that may be combined: those cited beside the figure, or two fields of a record, or one field of two records. */
function* pairs({ context, values, cited, columns }: Question): Generator<[Fact, Fact]> {
  const known = cited.filter(isNumeric).slice(0, 6)
  for (const one of known) for (const other of known) if (one !== other) yield [one, other]
  if (significantDigits(values.figure) < 2 && context.label.length === 0) return
  for (const column of new Set([...columns.slice(0, 4), ...known.map((fact) => fact.column)])) {
    const fact = known.find((one) => one.column === column) ?? factMeant(column, context.tiers)
    if (!isNumeric(fact)) continue
    const at = column.facts.indexOf(fact)
    const named = namesNear(context).flatMap((name) => name.factsIn(column).slice(0, 4))
    const beside = fact.record.facts
      .slice(0, 30)
      .filter((other) => isPercent(values.units[0] ?? null) || affinity(other, context) >= 2)
    for (const other of [...named, column.facts[at - 1], ...beside]) {
      if (isNumeric(other) && other !== fact) yield* [[fact, other] as [Fact, Fact], [other, fact] as [Fact, Fact]]
    }
  }
}

function* fromPairs(question: Question): Generator<Derivation> {
  const { context, values, cited, hasField } = question
  const [changes, multiplies, totals] = [CHANGE, MULTIPLE, TOTAL].map((cue) => cue.test(context.wording))
  const isShare = values.units.some(isPercent)
  if (
    (!isShare && !changes && !multiplies && !totals) ||
    (hasField && context.isLabelled && !isShare && !CHANGE_COLUMN.test(context.wording))
  )
    return
  for (const [from, other] of pairs(question)) {
    const [a, b] = [numberIn(from), numberIn(other)]
    if (from.measure.units[0]?.dimension !== other.measure.units[0]?.dimension && !multiplies) continue
    const isCited = cited.includes(from) && cited.includes(other)
    const isAlike =
      isCited || from.column === other.column || from.column.words.some((word) => other.column.words.includes(word))
    const { measure } = from
    if (
      isShare &&
      (isCited || (from.record === other.record && significantDigits(values.figure) > 1)) &&
      Math.abs(a) <= b
    ) {
      yield { value: a / b, measure: SHARE, how: `${a} of ${b}`, from }
    }
    if (changes && isAlike && isShare)
      yield { value: a / b - 1, measure: SHARE, how: `the change from ${b} to ${a}`, from }
    if (changes && isAlike && (!isShare || measure.units.some(isPercent) || Math.abs(a) < 1))
      yield { value: a - b, measure, how: `${a} − ${b}`, from }
    if (multiplies && !isShare) yield { value: a / b, measure: PLAIN, how: `${a} ÷ ${b}`, from }
    if (totals && isAlike && !isShare) yield { value: a + b, measure, how: `${a} + ${b}`, from }
  }
}

/** A rate that the named record has the two counts for: `responders` of `n`, `FGM` of `FGA`. */
function* fromRates({ context, values }: Question): Generator<Derivation> {
  if (!values.units.some(isPercent) || significantDigits(values.figure) < 2) return
  const record = recordMeant(context.tiers)
  if (!record) return
  const counts = record.facts
    .slice(0, 30)
    .filter((fact) => isNumeric(fact) && Number.isInteger(numberIn(fact)) && fact.measure.units.length === 0)
  for (const whole of counts) {
    const [word = ''] = whole.column.telling
    const isSize = /^(?:n|total|count|siz|sampl)$/.test(whole.column.words.at(-1) ?? '')
    for (const from of counts.filter((part) => numberIn(part) < numberIn(whole))) {
      if (!isSize && from.column.telling[0]?.slice(0, -1) !== word.slice(0, -1)) continue
      yield {
        value: numberIn(from) / numberIn(whole),
        measure: SHARE,
        how: `${numberIn(from)} of ${numberIn(whole)}`,
        from,
      }
    }
  }
}

/** A column's facts: all of them, those that the text names, and those under each name. */
function groupsOf(column: Column, context: Context): Fact[][] {
  const names = context.tiers.flatMap((tier) => tier.names).slice(0, 8)
  const named = names.map((name) => name.factsIn(column)).filter((facts) => facts.length > 0)
  const best = named[0]?.filter((fact) =>
    named.every((facts) => facts.length === 1 || !isPreferred(facts[0]!.record, fact.record, context.tiers)),
  )
  const isNarrowed = namesNear(context).some(
    (name) => name.factsIn(column).length > 1 && name.factsIn(column).length < column.facts.length,
  )
  return [isNarrowed ? [] : column.facts, ...named, best ?? [], [...new Set(named.flat())]]
}

function* fromColumns({ context, values, columns, hasField }: Question): Generator<Derivation> {
  const [averages, hasMedian] = [MEAN, /\bmedian\b/i].map((cue) => cue.test(context.wording))
  const totals = TOTAL.test(context.wording) || (!hasField && significantDigits(values.figure) > 2)
  const isShare = values.units.some(isPercent)
  for (const column of totals || averages || hasMedian || isShare ? columns.slice(0, 4) : []) {
    for (const facts of groupsOf(column, context).map((group) => group.filter(isNumeric))) {
      const [from] = facts
      if (!from) continue
      const [numbers, { measure }] = [facts.map(numberIn), from]
      if (
        isShare &&
        measure.kind !== 'fraction' &&
        facts.length < column.facts.length &&
        /\b(?:of|share)\b/i.test(context.wording)
      ) {
        const whole = sum(column.facts.filter(isNumeric).map(numberIn))
        yield { value: sum(numbers) / whole, measure: SHARE, how: `${sum(numbers)} of a total of ${whole}`, from }
      }
      if (facts.length < 2) continue
      if (totals) yield { value: sum(numbers), measure, how: `the sum of ${facts.length} values`, from }
      if (averages)
        yield { value: sum(numbers) / facts.length, measure, how: `the mean of ${facts.length} values`, from }
      if (hasMedian) {
        numbers.sort((one, other) => one - other)
        const value = (numbers[(facts.length - 1) >> 1]! + numbers[facts.length >> 1]!) / 2
        yield { value, measure, how: `the median of ${facts.length} values`, from }
      }
    }
  }
}

/** "Two recruiting trials", "60% of the trials", "four regions". */
function* fromCounts({ evidence, context, values, hasField }: Question): Generator<Derivation> {
  if (hasField && context.qualifiers.length === 0) return
  const names = [...new Set(namesNear(context))].slice(0, 8)
  const called = context.label.flat().flatMap((word) => evidence.columnsCalled(word))
  const owned = context.qualifiers.flatMap((name) => name.owners.values().next().value?.collection ?? [])
  const collections = new Set([...called.flatMap((column) => evidence.collectionsOf(column)).slice(0, 20), ...owned])
  for (const from of collections) {
    const { records } = from
    const groups = names
      .map((name) => records.filter((record) => name.owners.has(record)))
      .filter((group) => group.length > 0)
    const inAll = groups.length > 1 ? [records.filter((record) => groups.every((group) => group.includes(record)))] : []
    for (const { length } of [...groups, ...inAll]) {
      if (length === 1 && context.qualifiers.length === 0) continue
      const how = `${length} of ${records.length} records`
      yield { value: length, measure: COUNT, how, from }
      if (values.units.some(isPercent) && length > 1)
        yield { value: length / records.length, measure: SHARE, how, from }
    }
  }
  for (const column of context.noun
    .flat()
    .flatMap((word) => evidence.columnsCalled(word))
    .slice(0, 8)) {
    const value = column.strings.size
    if (value > 1)
      yield { value, measure: COUNT, how: `${value} different values`, from: column.strings.values().next().value! }
  }
}

/** Arithmetic can reach almost any number, so each kind is tried only where the wording calls for it. */
export function derive(
  evidence: Evidence,
  context: Context,
  values: Values,
  cited: Fact[],
  expected?: Fact,
): Derivation | undefined {
  const { kind, form, text } = values.figure
  if (
    kind !== 'number' ||
    form === 'roman' ||
    form === 'ordinal' ||
    context.wording.toLowerCase().includes(`phase ${text}`)
  )
    return undefined
  const label = context.isLabelled ? context.label : [...context.clause].slice(0, 30).map((word) => [word])
  const columns = labelledColumns(evidence, { ...context, label })
    .map(({ column }) => column)
    .filter((column) => column.facts.some((fact) => isNumeric(fact) && fact.via === 'field'))
  const question = {
    evidence,
    context,
    values,
    cited,
    columns,
    hasField: expected?.via === 'field' && expected.reading !== null,
  }
  for (const source of [fromCounts, fromPairs, fromRates, fromColumns]) {
    const found = source(question).find(
      ({ value, measure }) => (measure !== COUNT || values.units.length === 0) && values.covers(value, measure),
    )
    if (found) return found
  }
  return undefined
}
