import { COUNT } from '../evidence/measures'
import { type Collection, type Column, type Fact, getOrAdd } from '../evidence/model'
import type { Name } from '../evidence/names'
import { type Derivation, isNumeric, namesNear, numberIn, type Question, shareOf } from './derivation'

interface Group {
  from: Fact
  size: number
  sum: number
  median: number
}

/** A column may be long, and many figures may ask about it, so each selection from it is gone through once. */
const groups = new WeakMap<Column, Map<string, Group | null>>()
const counts = new WeakMap<Collection, Map<string, number>>()

const keyOf = (names: Name[]): string => names.map(({ id }) => id).join()

/** The numbers of a column that are under every one of some names, or under any. With no names, all of them. */
function groupOf(column: Column, names: Name[], under: 'every' | 'any' = 'every'): Group | null {
  return getOrAdd(
    getOrAdd(groups, column, () => new Map()),
    under + keyOf(names),
    () => {
      const lists = names.map((name) => name.factsIn(column)).sort((one, other) => one.length - other.length)
      const inEvery = (): Fact[] =>
        (lists[0] ?? column.facts).filter(({ record }) => names.every((name) => name.singlesOut(record)))
      const facts = (under === 'any' ? [...new Set(lists.flat())] : inEvery()).filter(isNumeric)
      const numbers = facts.map(numberIn).sort((one, other) => one - other)
      const size = numbers.length
      const median = (numbers[(size - 1) >> 1]! + numbers[size >> 1]!) / 2
      return facts[0] ? { from: facts[0], size, sum: numbers.reduce((total, value) => total + value), median } : null
    },
  )
}

/** Totals, means, medians and shares of a total, over a column or the part of it that the text names. */
export function* fromColumns({ context, columns, cues, hasField, isPercent, digits }: Question): Generator<Derivation> {
  const mayBeTotal = cues.total || (!hasField && digits > (context.noun.length > 0 ? 1 : 2))
  if (!mayBeTotal && !cues.mean && !cues.median && !(isPercent && cues.share)) return
  for (const column of columns) {
    const sizeUnder = (name: Name): number => name.factsIn(column).length
    const names = context.tiers
      .flatMap((tier) => tier.names)
      .slice(0, 8)
      .filter((name) => sizeUnder(name) > 0)
    const isNarrowed = namesNear(context).some((name) => sizeUnder(name) > 1 && sizeUnder(name) < column.facts.length)
    const whole = groupOf(column, [])
    const few = names.filter((name) => sizeUnder(name) < 20)
    const parts = [...names.map((name) => groupOf(column, [name])), groupOf(column, names), groupOf(column, few, 'any')]
    for (const { from, size, sum, median } of [isNarrowed ? null : whole, ...parts].filter((group) => group !== null)) {
      const { measure } = from
      if (isPercent && cues.share && size < whole!.size) yield shareOf(sum, whole!.sum, from)
      if (size < 2) continue
      if (mayBeTotal) yield { value: sum, measure, how: `the sum of ${size} values`, from }
      if (cues.mean) yield { value: sum / size, measure, how: `the mean of ${size} values`, from }
      if (cues.median) yield { value: median, measure, how: `the median of ${size} values`, from }
    }
  }
}

function countUnder(collection: Collection, names: Name[]): number {
  return getOrAdd(
    getOrAdd(counts, collection, () => new Map()),
    keyOf(names),
    () => {
      const [rarest] = names.toSorted((one, other) => one.owners.size - other.owners.size)
      return [...rarest!.owners].filter(
        (record) => record.collection === collection && names.every(({ owners }) => owners.has(record)),
      ).length
    },
  )
}

/** "Two recruiting trials", "60% of the trials", "two with an IC50 below 100 nM", "four regions". */
export function* fromCounts({ evidence, context, passed, hasField, isPercent }: Question): Generator<Derivation> {
  const counted = (part: number, whole: number, from: Derivation['from']): Derivation =>
    isPercent ? shareOf(part, whole, from) : { value: part, measure: COUNT, how: `${part} of ${whole} records`, from }
  for (const facts of passed) yield counted(facts.length, facts[0]!.column.facts.length, facts[0]!)

  const { label, noun, qualifiers } = context
  if (hasField && qualifiers.length === 0) return
  const called = (words: string[][]): Column[] =>
    words.flat().flatMap((word) => evidence.columnsCalled(word).slice(0, 8))
  const qualified = qualifiers.flatMap(({ owners }) => owners.values().next().value?.collection ?? [])
  for (const collection of new Set([
    ...called(label).flatMap((column) => evidence.collectionsOf(column).slice(0, 20)),
    ...qualified,
  ])) {
    const names = namesNear(context).filter((name) => countUnder(collection, [name]) > 0)
    for (const selection of [...names.map((name) => [name]), ...(names.length > 1 ? [names] : [])]) {
      const count = countUnder(collection, selection)
      if (count !== 1 || qualifiers.length > 0) yield counted(count, collection.records.length, collection)
    }
  }
  for (const { strings } of isPercent ? [] : called(noun)) {
    const [from] = strings.values()
    if (from && strings.size > 1)
      yield { value: strings.size, measure: COUNT, how: `${strings.size} different values`, from }
  }
}
