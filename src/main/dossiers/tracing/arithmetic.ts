import { firstWhere } from '../../text/spans'
import { isPercent as isPercentUnit } from '../../text/units'
import { COUNT, FRACTION, PLAIN } from '../evidence/measures'
import type { Fact } from '../evidence/model'
import { type Derivation, isNumeric, namesNear, numberIn, type Question, shareOf } from './derivation'
import { affinity } from './fields'
import { factMeant, recordMeant } from './records'

const MOST_FIELDS = 30

const isCount = (fact: Fact): boolean =>
  isNumeric(fact) && Number.isInteger(numberIn(fact)) && fact.measure.units.length === 0

/** Facts that may be combined: those cited beside the figure, two fields of a record, or one field of two records. */
function* pairs({ context, cited, columns, isPercent, digits }: Question): Generator<[Fact, Fact]> {
  for (const one of cited) for (const other of cited) if (one !== other) yield [one, other]
  if (digits < 2 && context.label.length === 0) return
  for (const column of new Set([...columns, ...cited.map((fact) => fact.column)])) {
    const fact = cited.find((one) => one.column === column) ?? factMeant(column, context.tiers)
    if (!isNumeric(fact)) continue
    const previous = column.facts[firstWhere(column.facts, ({ record }) => record.id >= fact.record.id) - 1]
    const opponent = column.facts.length === 2 ? column.facts[1] : undefined
    const named = namesNear(context).flatMap((name) => name.factsIn(column).slice(0, 4))
    const beside = fact.record.facts.slice(0, MOST_FIELDS).filter((other) => isPercent || affinity(other, context) >= 2)
    for (const other of [...named, previous, opponent, ...beside]) {
      if (!isNumeric(other) || other === fact) continue
      yield [fact, other]
      yield [other, fact]
    }
  }
}

/** Shares, changes, differences, ratios and sums of two values. */
export function* fromPairs(question: Question): Generator<Derivation> {
  const { cues, cited, isPercent, digits } = question
  if (!isPercent && !cues.change && !cues.multiple && !cues.total) return
  for (const [from, other] of pairs(question)) {
    const [a, b, { measure }] = [numberIn(from), numberIn(other), from]
    if (a === b && from.record === other.record) continue
    if (cues.multiple && !isPercent) yield { value: a / b, measure: PLAIN, how: `${a} ÷ ${b}`, from }
    if (measure.units[0]?.dimension !== other.measure.units[0]?.dimension) continue
    const areCited = cited.includes(from) && cited.includes(other)
    if (isPercent && Math.abs(a) <= b && (areCited || (from.record === other.record && digits > 1)))
      yield shareOf(a, b, from)
    const areAlike =
      areCited || from.column === other.column || from.column.words.some((word) => other.column.words.includes(word))
    if (!areAlike) continue
    const isRate = measure.units.some(isPercentUnit) || Math.abs(a) < 1
    if (cues.change && isPercent)
      yield { value: a / b - 1, measure: FRACTION, how: `the change from ${b} to ${a}`, from }
    if (cues.change && (!isPercent || isRate)) yield { value: a - b, measure, how: `${a} − ${b}`, from }
    if (cues.total && !isPercent) yield { value: a + b, measure, how: `${a} + ${b}`, from }
  }
}

/** A rate that the named record has the two counts for: `responders` of `n`, `FGM` of `FGA`. */
export function* fromRates({ context, isPercent, digits, hasField }: Question): Generator<Derivation> {
  const isCalledFor = digits > 1 || (!hasField && /\brate\b/i.test(context.wording))
  const record = isPercent && isCalledFor ? recordMeant(context.tiers) : undefined
  const counts = record?.facts.slice(0, MOST_FIELDS).filter(isCount) ?? []
  const rootOf = ({ column }: Fact): string | undefined => column.telling[0]?.slice(0, -1)
  for (const whole of counts) {
    const isSize = /^(?:n|total|count|siz|sampl)$/.test(whole.column.words.at(-1) ?? '')
    for (const part of counts) {
      if (numberIn(part) < numberIn(whole) && (isSize || rootOf(part) === rootOf(whole)))
        yield shareOf(numberIn(part), numberIn(whole), part)
    }
  }
}

/** What is left of a whole: "82% are not dependent". */
export function* fromRemainders({ context, columns, cues, isPercent, digits }: Question): Generator<Derivation> {
  for (const column of cues.rest && digits > 1 ? columns : []) {
    const from = factMeant(column, context.tiers)
    if (!isNumeric(from)) continue
    const part = numberIn(from)
    if (isPercent && part > 0 && part < 1) yield { value: 1 - part, measure: FRACTION, how: `1 − ${part}`, from }
    const wholes = isCount(from) && !isPercent ? from.record.facts.slice(0, MOST_FIELDS).filter(isCount) : []
    for (const whole of wholes.map(numberIn).filter((size) => size > part))
      yield { value: whole - part, measure: COUNT, how: `${whole} − ${part}`, from }
  }
}
