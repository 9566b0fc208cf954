import { significantDigits } from '../../text/agreement'
import { isYear } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import type { Evidence } from '../evidence/evidence'
import type { Fact } from '../evidence/model'
import type { Context } from './context'
import { affinity, contradicts, isAdjacent, isOnTopic, type LabelledColumn, labelledColumns } from './fields'
import { distanceTo, factMeant, isParaphrased, rivalInOtherRecord, siblingMeant } from './records'
import { rivalInOtherField, rivalInString } from './rivals'
import { asAsides } from './subjects'
import type { Values } from './values'

/** Where a figure traces to. Where it does not: what the evidence has in its place, and where its value really is. */
export interface Verdict {
  fact?: Fact
  expected?: Fact
  elsewhere?: Fact
  /** Where the figure is a threshold, the values that pass it. */
  passed?: Fact[]
}

/** A fact with the figure's value: its `affinity`, and the `distanceTo` its record. */
interface Candidate {
  fact: Fact
  strength: number
  distance: number
}

/** How many facts with the right value are tried from each place that they are looked for. */
const TRIED = 40
const FEW = 8

function* inNamedRecords(evidence: Evidence, { tiers }: Context, budget: number): Generator<Fact> {
  const names = tiers.flatMap((tier) => tier.names.toSorted((one, other) => one.owners.size - other.owners.size))
  for (const name of names.filter(({ owners }) => owners.size <= budget)) {
    for (const { id, last } of name.owners) {
      for (let at = id; at <= last && last - id < budget; at++) {
        if (--budget < 0) return
        yield* evidence.records[at]!.facts.slice(0, 200)
      }
    }
  }
}

/** The facts with the figure's value. Where a great many have it, first those that the text could be about. */
function* withValue(
  evidence: Evidence,
  context: Context,
  values: Values,
  columns: LabelledColumn[],
): Generator<Fact[]> {
  const { figure } = values
  function agreeing(facts: Iterable<Fact>): Fact[] {
    const some: Fact[] = []
    for (const fact of facts) if (values.agrees(fact) && some.push(fact) === TRIED) break
    return some
  }
  const found = figure.kind !== 'number' || isYear(figure) ? evidence.momentsLike(figure, TRIED + 1) : []
  for (const measure of figure.kind === 'number' ? evidence.measures : []) {
    for (const range of values.ranges(measure)) found.push(...evidence.numbersIn(measure, range, TRIED + 1))
  }
  if (found.length > FEW) {
    yield agreeing(
      columns.slice(0, 4).flatMap(({ column }) => factMeant(column, context.tiers) ?? column.facts.slice(0, TRIED)),
    )
    if (found.length > TRIED) yield agreeing(inNamedRecords(evidence, context, 400))
  }
  yield agreeing(found)
}

const namesOneOfSeveral = ({ tiers, near }: Context): boolean =>
  tiers
    .slice(0, near)
    .some(({ names }) =>
      names.some(
        ({ owners }) =>
          owners.size === 1 && owners.values().some(({ collection }) => (collection?.records.length ?? 0) > 1),
      ),
    )

/** A list's length is tied by what is counted. The rows of a table have no name, so any noun may count them. */
function isCounted({ fact, strength }: Candidate, context: Context, { units }: Values): boolean {
  const isTable = fact.column.telling.length === 0 && fact.record.id === 0
  return (
    isAdjacent(fact, context) ||
    (units.length > 0 && strength >= 2) ||
    (isTable ? context.noun.length > 0 : strength > 0 && context.noun.length > 0)
  )
}

/** A value that is merely present proves little, and the fewer its digits the less. Something must tie it to the text. */
function isTied(candidate: Candidate, context: Context, values: Values): boolean {
  const { fact, strength, distance } = candidate
  const { figure, units } = values
  const isOneOfSeveral = fact.column.facts.length > 1 && fact.via === 'field'
  if (distance === Infinity && isOneOfSeveral && context.namesStranger()) return false
  if (contradicts(fact, context)) return false
  if (fact.reading!.kind !== 'number' || isYear(figure) || (units.length > 0 && fact.measure.units.length > 0))
    return true
  if (fact.via === 'count') return !context.isOrdinal && isCounted(candidate, context, values)

  const digits = significantDigits(figure)
  if (digits === 1 && Math.abs(figure.value) < 10 && figure.step >= 0.1) {
    if (fact.via === 'text')
      return isAdjacent(fact, context) || (figure.step < 1 && (strength >= 2 || distance < context.near))
    if (
      figure.step === 1 &&
      !figure.bound.startsWith('at_') &&
      !Number.isInteger(fact.reading!.value) &&
      units.length === 0
    )
      return strength >= 4
    return (
      strength >= 2 ||
      distance < context.near ||
      (context.isLabelled && (distance < Infinity || (!fact.record.parent && context.near === 0)))
    )
  }
  if (strength >= 2 || distance < context.near || (context.isBaseline && isOneOfSeveral)) return true
  if (distance === Infinity && strength < 1 && fact.record.parent && namesOneOfSeveral(context)) return false
  const isRelated = distance < Infinity || strength > 0 || (!isOneOfSeveral && isOnTopic(fact, context))
  return isRelated ? digits > 1 || fact.via === 'field' : digits > 2
}

/** A round threshold, as in "p < 0.05" or "IC50 below 100 nM", is borne out by the values that pass it. */
function passing(columns: LabelledColumn[], { tiers }: Context, values: Values): Fact[] {
  const { figure } = values
  const isRound = significantDigits(figure) === 1 || /^[0.]*[127]\.?50*$/.test(String(figure.value))
  if (!figure.bound.startsWith('at_') || !isRound) return []
  for (const { column } of columns.filter(({ isNamed }) => isNamed).slice(0, 4)) {
    const meant = factMeant(column, tiers)
    const facts = (meant ? [meant] : column.facts.slice(0, 2000)).filter(
      (fact) => fact.via === 'field' && values.isPassedBy(fact),
    )
    if (facts.length > 0) return facts
  }
  return []
}

const rankOf = ({ fact, strength, distance }: Candidate): number =>
  strength + 6 / (1 + distance) - (fact.via === 'field' ? 0 : 6)

/** A figure traces to a fact that has its value, is tied to the text, and has no rival that fits the text better. */
export function traceFigure(evidence: Evidence, context: Context, values: Values): Verdict {
  const { tiers, isLabelled, isInRow } = context
  const columns = labelledColumns(evidence, context)
  const passed = passing(columns, context, values)
  let beaten: Verdict | undefined
  for (const facts of withValue(evidence, context, values, columns)) {
    const candidates = facts.map((fact) => ({
      fact,
      strength: affinity(fact, context),
      distance: distanceTo(fact.record, tiers),
    }))
    for (const candidate of candidates.sort((one, other) => rankOf(other) - rankOf(one))) {
      const { fact, strength } = candidate
      if (!isTied(candidate, context, values)) continue
      const inField = rivalInOtherField(fact, columns, context, values) ?? rivalInString(fact, context, values)
      const rival = inField ?? rivalInOtherRecord(fact, fact.column, context)
      const isBeaten = rival ?? siblingMeant(fact, context, isInRow || strength < 2)
      if (!isBeaten || (!inField && isParaphrased(fact.record, context))) return { fact, passed }
      beaten ??= { expected: rival, elsewhere: fact }
    }
  }

  if (passed.length > 0 && !beaten) return { fact: passed[0], passed }
  const named = columns.filter(({ isNamed }) => isNamed || isLabelled).slice(0, 12)
  const meant = named
    .flatMap(({ column }) => factMeant(column, tiers) ?? [])
    .filter((fact) => fact.via === 'field' || (fact.via === 'count' && isAdjacent(fact, context)))

  const differs = (fact: Fact): boolean => values.couldBe(fact) && !values.agrees(fact)
  const expected =
    meant.find((fact) => fact.reading && differs(fact)) ??
    beaten?.expected ??
    inNamedRecords(evidence, context, values.units.length > 0 ? TRIED : 0).find(
      (fact) => fact.measure.units.length > 0 && differs(fact),
    ) ??
    meant.find((fact) =>
      fact.reading ? fact.measure.units.length > 0 && values.units.length > 0 : isLabelled && differs(fact),
    )
  return { ...beaten, expected }
}

export function traceIdentifier(
  evidence: Evidence,
  context: Context,
  identifier: Identifier,
  isSubject: boolean,
): Verdict {
  const family = evidence.familyOf(identifier) ?? { facts: [] }
  const all = evidence.identifiers.get(identifier.key) ?? []

  // A value beside an identifier may bear it out. Where they disagree, it is the value that is flagged.
  const byName = { ...context, tiers: context.tiers.map((tier) => (tier.byValue ? asAsides(tier) : tier)) }

  let beaten: Verdict | undefined
  for (const [tried, fact] of all.entries()) {
    // One that stands in a great many records is not any one record's.
    const rival = isSubject || tried >= TRIED ? undefined : rivalInOtherRecord(fact, family, byName)
    if (!rival) return { fact }
    beaten ??= { expected: rival, elsewhere: fact }
  }
  return beaten ?? { expected: family.facts.length > 1 ? factMeant(family, context.tiers) : undefined }
}
