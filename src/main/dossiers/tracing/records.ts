import { type Column, type EvidenceRecord, type Fact } from '../evidence/model'
import type { Name } from '../evidence/names'
import { STOP_WORDS, stem, wordsOf } from '../words'
import type { Context, Tier } from './context'

/** How many of the facts that one name points to are compared. A name with more than this singles out nothing. */
const COMPARED = 400

const onlyWith = (
  names: Name[],
  one: EvidenceRecord,
  other: EvidenceRecord,
  has: 'identifies' | 'occursWith',
): number => new Set(names.filter((name) => name[has](one) && !name.occursWith(other))).size

/** Whether the text is about `rival` and not about `record`. The nearest names that tell them apart decide. */
export function isPreferred(rival: EvidenceRecord, record: EvidenceRecord, tiers: Tier[]): boolean {
  for (const { names, asides, byVote } of tiers) {
    const against = onlyWith(names, rival, record, 'identifies')
    const inFavour = onlyWith(names, record, rival, 'occursWith') + onlyWith(asides, record, rival, 'occursWith')
    if (against + inFavour > 0) return byVote ? against > inFavour : inFavour === 0
  }
  return false
}

/** Whether the clause has most of the words of one of a record's longer names, as "non-small cell lung cancer" has. */
function isParaphrased(record: EvidenceRecord, { clause }: Context): boolean {
  return record.strings.some((text) => {
    const words = text.length > 60 || !text.includes(' ') ? [] : wordsOf(text).filter((word) => !STOP_WORDS.has(word))
    const shared = words.filter((word) => clause.has(stem(word))).length
    return shared >= 3 && shared < words.length && shared * 4 >= words.length * 3
  })
}

/** A fact of these columns that is in a record that the text is about, where `fact` is not. */
export function rivalInOtherRecord(
  fact: Fact,
  columns: Iterable<Column>,
  context: Context,
  tiers = context.tiers,
): Fact | undefined {
  for (const { names } of tiers) {
    for (const name of names) {
      if (name.occursWith(fact.record)) continue
      for (const column of columns) {
        const rival = name
          .factsIn(column)
          .find(({ record }, at) => at < COMPARED && isPreferred(record, fact.record, tiers))
        if (rival) return isParaphrased(fact.record, context) ? undefined : rival
      }
    }
  }
  return undefined
}

/** The nearest tier that names a record, or Infinity. The whole evidence is not a record that a name can single out. */
export function distanceTo(record: EvidenceRecord, tiers: Tier[]): number {
  const singlesOut = (name: Name): boolean =>
    record.parent !== null && name.identifies(record) && !name.identifies(rootOf(record))
  const distance = tiers.findIndex(({ names, asides }) => names.some(singlesOut) || asides.some(singlesOut))
  return distance < 0 ? Infinity : distance
}

const rootOf = (record: EvidenceRecord): EvidenceRecord => (record.parent ? rootOf(record.parent) : record)

/** The fact of a column that the text is most about, unless the column has several and the text names none. */
export function factMeant(column: Column, tiers: Tier[]): Fact | undefined {
  if (column.facts.length === 1) return column.facts[0]
  for (const { names } of tiers) {
    const lists = names
      .map((name) => name.factsIn(column))
      .filter((facts) => facts.length > 0 && facts.length < column.facts.length)
    const named = lists
      .sort((one, other) => one.length - other.length)
      .flatMap((facts) => facts.slice(0, COMPARED))
      .slice(0, COMPARED)
    if (named.length > 0)
      return named.reduce((best, fact) => (isPreferred(fact.record, best.record, tiers) ? fact : best))
  }
  return undefined
}
