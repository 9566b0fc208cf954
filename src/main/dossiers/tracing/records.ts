import { commonAncestor, type EvidenceRecord, type Fact, type Facts } from '../evidence/model'
import type { Name } from '../evidence/names'
import { stem, STOP_WORDS, wordsOf } from '../words'
import type { Context } from './context'
import type { Tier } from './subjects'

/** How many of the facts or records that one name points to are compared. A name with more singles out nothing. */
const COMPARED = 200

/** Whether the text is about `rival` and not about `record`. The nearest names that tell them apart decide. */
export function isPreferred(rival: EvidenceRecord, record: EvidenceRecord, tiers: Tier[]): boolean {
  if (rival === record) return false
  const shared = commonAncestor(rival, record)
  const favours = (name: Name): boolean => name.occursWith(record, shared) && !name.occursWith(rival, shared)
  for (const { names, asides, byVote } of tiers) {
    const against = names.filter((name) => name.identifies(rival, shared) && !name.occursWith(record, shared)).length
    const inFavour =
      names.filter(favours).length + asides.filter((name) => name.identifies(record, shared) && favours(name)).length
    if (against + inFavour > 0) return byVote ? against > inFavour : inFavour === 0
  }
  return false
}

/** Whether the clause has most of the words of one of a record's longer names, as "non-small cell lung cancer" has. */
export function isParaphrased(record: EvidenceRecord, { clause }: Context): boolean {
  return record.strings.some((text) => {
    const words = text.length > 60 || !text.includes(' ') ? [] : wordsOf(text).filter((word) => !STOP_WORDS.has(word))
    const shared = words.filter((word) => clause.has(stem(word))).length
    return shared >= 3 && shared < words.length && shared * 4 >= words.length * 3
  })
}

/** One of these facts that is in a record that the text is about, where `fact` is not. */
export function rivalInOtherRecord(fact: Fact, among: Facts, context: Context): Fact | undefined {
  const { tiers } = context
  for (const { names } of tiers) {
    for (const name of names.filter(({ owners }) => !owners.has(fact.record))) {
      const rival = name
        .factsIn(among)
        .find(({ record }, at) => at < COMPARED && isPreferred(record, fact.record, tiers))
      if (rival) return rival
    }
  }
  return undefined
}

const isLike = ({ facts }: EvidenceRecord, record: EvidenceRecord): boolean =>
  facts.length < 100 &&
  facts.every(
    ({ column, via, reading }) => via === 'text' || !reading || record.facts.some((fact) => fact.column === column),
  )

/**
 * A sibling of the fact's record, or of one around it, that the text is about, though it lacks the fact's field. In a list of mixed things
 * that proves little, so unless `strictly` the sibling must be a like thing: one with no field that the record lacks.
 */
export function siblingMeant(fact: Fact, { tiers, near }: Context, strictly: boolean): EvidenceRecord | undefined {
  for (const [at, { names }] of tiers.entries()) {
    for (const other of names.flatMap(({ owners }) => (owners.size < 4 ? [...owners] : []))) {
      let record: EvidenceRecord | null = fact.record
      while (record && record.collection !== other.collection) record = record.parent
      if (record && isPreferred(other, record, tiers) && ((strictly && at < near) || isLike(other, record)))
        return other
    }
  }
  return undefined
}

/** The nearest tier that names a record, or Infinity. The whole evidence is not a record that a name can single out. */
export function distanceTo(record: EvidenceRecord, tiers: Tier[]): number {
  const singlesOut = (name: Name): boolean => name.singlesOut(record)
  const distance = tiers.findIndex(({ names, asides }) => names.some(singlesOut) || asides.some(singlesOut))
  return distance < 0 ? Infinity : distance
}

const mostMeant = <Item>(items: Item[], recordOf: (item: Item) => EvidenceRecord, tiers: Tier[]): Item =>
  items.reduce((best, item) => (isPreferred(recordOf(item), recordOf(best), tiers) ? item : best))

/** The one of these facts that the text is most about, unless there are several and the text names none. */
export function factMeant(among: Facts, tiers: Tier[]): Fact | undefined {
  if (among.facts.length === 1) return among.facts[0]
  for (const { names } of tiers) {
    const lists = names
      .map((name) => name.factsIn(among))
      .filter(({ length }) => length > 0 && length < among.facts.length)
    const [fewest, ...others] = lists.sort((one, other) => one.length - other.length)
    if (fewest)
      return mostMeant(
        [...fewest.slice(0, COMPARED), ...others.filter(({ length }) => length < 4).flat()],
        ({ record }) => record,
        tiers,
      )
  }
  return undefined
}

export function recordMeant(tiers: Tier[]): EvidenceRecord | undefined {
  const named = tiers
    .flatMap(({ names }) => names)
    .slice(0, 8)
    .flatMap(({ owners }) => owners.values().take(20).toArray())
  return named.length > 0 ? mostMeant(named, (record) => record, tiers) : undefined
}
