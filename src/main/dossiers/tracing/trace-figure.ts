import { significantDigits } from '../../text/agreement'
import { isYear } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import { type Evidence, familyOf } from '../evidence/evidence'
import type { Fact } from '../evidence/model'
import type { Context } from './context'
import { affinity, type LabelledColumn, labelledColumns, rivalInOtherField } from './fields'
import { distanceTo, factMeant, rivalInOtherRecord } from './records'
import type { Values } from './values'

/** Where a figure traces to. Where it does not: what the evidence has in its place, and where its value really is. */
export interface Verdict {
  fact?: Fact
  expected?: Fact
  elsewhere?: Fact
}

/** How many facts with the right value are tried, besides those in the records that the text names. */
const TRIED = 40

function* inNamedRecords(evidence: Evidence, { tiers }: Context, budget: number): Generator<Fact> {
  const names = tiers.flatMap((tier) => tier.names.toSorted((one, other) => one.owners.size - other.owners.size))
  for (const name of names.filter(({ owners }) => owners.size <= budget)) {
    for (const { id, last } of name.owners) {
      for (let at = id; at <= last && last - id < budget; at++) {
        if (--budget < 0) return
        yield* evidence.records[at]!.facts
      }
    }
  }
}

/** The facts with the figure's value. Where a great many have it, those that the text could be about. */
function candidates(evidence: Evidence, context: Context, values: Values, columns: LabelledColumn[]): Fact[] {
  const { figure } = values
  const found = figure.kind !== 'number' || isYear(figure) ? evidence.momentsLike(figure) : []
  let total = found.length
  for (const [measure, facts] of figure.kind === 'number' ? evidence.numbers : []) {
    for (const range of values.ranges(measure)) {
      const [from, to] = evidence.locate(measure, range)
      total += to - from
      found.push(...facts.slice(from, Math.min(to, from + TRIED)))
    }
  }
  if (total <= TRIED) return found.filter((fact) => values.agrees(fact))
  const meant = columns
    .slice(0, 8)
    .flatMap(({ column }) => factMeant(column, context.tiers) ?? column.facts.slice(0, TRIED))
  const agreeing = (facts: Iterable<Fact>): Fact[] =>
    Iterator.from(facts)
      .filter((fact) => values.agrees(fact))
      .take(TRIED)
      .toArray()
  return [meant, inNamedRecords(evidence, context, Math.min(total, 400)), found].flatMap(agreeing)
}

/** A value that is merely present proves little, and the fewer its digits the less. Something must tie it to the text. */
function isTied(fact: Fact, strength: number, distance: number, context: Context, values: Values): boolean {
  if (strength >= 2 || fact.reading!.kind !== 'number') return true
  if (values.units.length > 0 && fact.measure.units.length > 0) return true
  if (fact.via === 'count')
    return strength >= 1 || (fact.column.words.length <= 2 && fact.record.id === 0 && context.noun.length > 0)
  if (distance < context.near) return fact.via === 'field' || significantDigits(values.figure) > 1
  const namesAnother = context.tiers
    .slice(0, context.near)
    .some(({ names }) =>
      names.some(
        ({ owners }) =>
          owners.size === 1 && [...owners][0]!.collection !== null && [...owners][0]!.collection!.records.length > 1,
      ),
    )
  if (namesAnother && fact.record.parent !== null && strength < 1 && distance === Infinity) return false
  const isLoose = strength === 0 && distance === Infinity && fact.column.facts.length > 1
  return (
    significantDigits(values.figure) >= (isLoose ? 3 : 2) ||
    (strength >= 1 && fact.via === 'field') ||
    (fact.via === 'field' && !isLoose && values.figure.value >= 10)
  )
}

/** "p < 0.05" is true of any smaller value in the field that it names. */
function isBoundOf(fact: Fact, { figure }: Values): boolean {
  const value = fact.reading?.value ?? NaN
  return figure.bound === 'at_most' && figure.value < 1 && figure.unit === null && value >= 0 && value <= figure.value
}

export function traceFigure(evidence: Evidence, context: Context, values: Values): Verdict {
  const columns = labelledColumns(evidence, context)
  const ranked = candidates(evidence, context, values, columns)
    .map((fact) => ({ fact, strength: affinity(fact, context), distance: distanceTo(fact.record, context.tiers) }))
    .map((entry) => ({
      ...entry,
      rank: entry.strength + 6 / (1 + entry.distance) - (entry.fact.via === 'field' ? 0 : 6),
    }))
    .sort((one, other) => other.rank - one.rank)

  let beaten: Verdict | undefined
  for (const { fact, strength, distance } of ranked) {
    if (!isTied(fact, strength, distance, context, values)) continue
    const rival = rivalInOtherField(fact, columns, context, values) ?? rivalInOtherRecord(fact, [fact.column], context)
    if (!rival) return { fact }
    beaten ??= { expected: rival, elsewhere: fact }
  }

  const meant = columns
    .slice(0, 12)
    .flatMap(({ column }) => factMeant(column, context.tiers) ?? [])
    .filter((fact) => fact.via !== 'text')
  const bounded = meant.find((fact) => isBoundOf(fact, values))
  if (bounded) return { fact: bounded }
  const inUnit = (): Fact | undefined =>
    inNamedRecords(evidence, context, TRIED).find(
      (fact) => values.units.length > 0 && fact.measure.units.length > 0 && values.couldBe(fact),
    )
  return {
    ...beaten,
    expected:
      meant.find((fact) => values.couldBe(fact) && !values.agrees(fact)) ??
      beaten?.expected ??
      inUnit() ??
      meant.find((fact) => fact.via === 'field'),
  }
}

export function traceIdentifier(evidence: Evidence, context: Context, identifier: Identifier): Verdict {
  const columns = evidence.families.get(familyOf(identifier.key)) ?? new Set()
  const all = evidence.identifiers.get(identifier.key) ?? []
  const facts =
    all.length > TRIED
      ? [...all.filter(({ record }) => distanceTo(record, context.tiers) < Infinity).slice(0, TRIED), all[0]!]
      : all
  // In prose, a code such as VX-101 is the subject of its sentence, and is not bound to anything else in it.
  const isSubject = identifier.scheme === 'code' && !context.isLabelled
  let beaten: Verdict | undefined
  for (const fact of facts.toSorted((one, other) => Number(other.via === 'field') - Number(one.via === 'field'))) {
    const rival = isSubject ? undefined : rivalInOtherRecord(fact, columns, context)
    if (!rival) return { fact }
    beaten ??= { expected: rival, elsewhere: fact }
  }
  return (
    beaten ?? {
      expected: [...columns]
        .flatMap((column) => (column.facts.length > 1 && factMeant(column, context.tiers)) || [])
        .find((fact) => fact.via === 'field'),
    }
  )
}
