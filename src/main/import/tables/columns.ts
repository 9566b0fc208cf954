import type { Columns, Mapping } from '../../../shared/tables'
import type { Recognise } from './table'

/** `Pair ID`, `pair_id` and `pairId` are one name. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || name

/** Finds each field's column: the one that is mapped to it, else its own name, else its earliest other spelling. */
export class ColumnFinder {
  readonly #spellings: [field: string, names: string[]][]
  readonly #known: Set<string>
  readonly #mapping: Mapping

  constructor(columns: Columns, mapping: Mapping = {}) {
    const taken = new Set(Object.values(mapping).map(plainName))
    this.#mapping = mapping
    this.#spellings = Object.entries(columns).map(([field, others]) => {
      const mapped = mapping[field]
      const free = [field, ...others].map(plainName).filter((name) => !taken.has(name))
      return [field, mapped === undefined ? free : mapped ? [plainName(mapped)] : []]
    })
    this.#known = new Set(this.#spellings.flatMap(([, names]) => names))
  }

  readonly recognise: Recognise = (names) =>
    new Set(names.map((name) => (typeof name === 'string' && name.length < 200 ? plainName(name) : ''))).intersection(
      this.#known,
    ).size

  /** The fields that are among these columns, each with its column. */
  find(columns: string[]): Mapping {
    const plain = columns.map(plainName)
    const found: Mapping = {}
    for (const [field, names] of this.#spellings) {
      const exact = this.#mapping[field] ?? field
      const name = names.find((spelling) => plain.includes(spelling))
      if (name)
        found[field] = name === plainName(exact) && columns.includes(exact) ? exact : columns[plain.indexOf(name)]!
    }
    return found
  }
}
