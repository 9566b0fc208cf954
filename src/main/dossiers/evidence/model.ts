import type { Figure } from '../../text/figures'
import type { LocatedAxis } from './axes'
import type { Measure } from './measures'

/** The whole evidence, or one of several like things in it: an element of a list, a row, an entry of a map. */
export interface EvidenceRecord {
  /** Records are numbered in reading order, so those inside this one are `id + 1` to `last`. */
  id: number
  last: number
  parent: EvidenceRecord | null
  /** Shared with its siblings. */
  collection: Collection | null
  /** Its own, without those of the records inside it. */
  facts: Fact[]
  strings: string[]
}

export interface Collection {
  path: string
  /** The column of its count, which has its name. */
  column: Column
  axis: LocatedAxis | null
  records: EvidenceRecord[]
}

/** Facts of one kind, in the order of their records. */
export interface Facts {
  facts: Fact[]
}

/** One field, across every record that has it. */
export interface Column extends Facts {
  /** Stems of the field's name. */
  words: string[]
  /** Those that say what it holds: not "value", nor a unit. */
  telling: string[]
  /** Stems of the names around it. */
  around: string[]
  measure: Measure

  /** The different strings in it, each with the first place that it occurs. */
  strings: Map<string, Pick<Fact, 'path' | 'axis'>>
}

/** One number, date or identifier that the evidence holds. A field that is null is a fact too, with no `reading`. */
export interface Fact {
  via: 'field' | 'text' | 'count'
  path: string
  /** The field's value, as it is shown. */
  shown: string
  reading: Pick<Figure, 'kind' | 'value' | 'alternative'> | null
  measure: Measure
  record: EvidenceRecord
  column: Column
  axis: LocatedAxis | null
  /** Stems that describe it and are not its field's: the words next to a figure in a string, or the name of a "value". */
  neighbours?: string[]
  /** For a figure in a string, the stems of the words that are its own and not the next figure's. */
  phrase?: string[]
}

const contains = (outer: EvidenceRecord, inner: EvidenceRecord): boolean =>
  outer.id <= inner.id && inner.id <= outer.last

export const areRelated = (one: EvidenceRecord, other: EvidenceRecord): boolean =>
  contains(one, other) || contains(other, one)

export const commonAncestor = (one: EvidenceRecord, other: EvidenceRecord): EvidenceRecord =>
  contains(one, other) ? one : commonAncestor(one.parent!, other)

export function getOrAdd<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key)
  if (value === undefined) map.set(key, (value = make()))
  return value
}
