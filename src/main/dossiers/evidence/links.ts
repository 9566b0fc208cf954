import { keyWords, stem } from '../words'
import { type EvidenceRecord, getOrAdd } from './model'
import type { Names } from './names'

const ID_FIELD = /(?:^|[_ ])(?:id|ID)$|[a-z]I[dD]$/

/** Joins tables: a row with `store_id` 7 can be called by the name of the record in `stores` that has that id. */
export class Links {
  readonly #targets = new Map<string, EvidenceRecord>()
  readonly #references = new Map<string, EvidenceRecord[]>()

  note(key: string, value: unknown, record: EvidenceRecord): void {
    if (value === null || !record.collection || !ID_FIELD.test(key)) return
    const table = record.collection.column.telling.at(-1)
    const word = keyWords(key).at(-2)
    const entity = word === undefined ? table : stem(word)
    const id = JSON.stringify([entity, value])
    if (entity === table) this.#targets.set(id, record)
    else getOrAdd(this.#references, id, () => []).push(record)
  }

  shareNames(names: Names): void {
    for (const [id, records] of this.#references) {
      for (const text of this.#targets.get(id)?.strings.slice(0, 8) ?? [])
        for (const record of records) names.addString(text, record, true)
    }
  }
}
