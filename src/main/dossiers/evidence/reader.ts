import { isRecord } from '../../import/json'
import { LIMITS, tooDeep } from '../../import/limits'
import { keyWords, stemsOf } from '../words'
import type { LocatedAxis } from './axes'
import { Holdings, type Place } from './holdings'
import { isScalar, type JsonObject, pathTo } from './json'
import { Links } from './links'
import type { Collection, EvidenceRecord } from './model'
import { UNIT_FIELD } from './shapes'
import { columnMembers, type Field, listMembers, mapMembers, type Member } from './tables'

const DEEPEST_AXIS = 3

const ALIASES = /synonym|alias|names$|symbols$/i
const VALUE_FIELD = /^(?:value|amount|result|figure|val)$/i
/** Fields of an axis that describe the fetch, and so stand even where it failed. */
const ABOUT_THE_FETCH = /^(?:query|error|state|status|name|message)|(?:_at|_ms|time|date)$/i

const describing = (values: unknown[]): string[] =>
  values.flatMap((value) => (typeof value === 'string' && value.length < 40 ? stemsOf(keyWords(value)) : []))

/** Walks any JSON once, and works out which of its parts are records, and of which axis. */
export class Reader {
  readonly holdings = new Holdings()
  readonly records: EvidenceRecord[] = []
  readonly collections: Collection[] = []
  readonly #shapes = this.holdings.shapes
  readonly #links = new Links()
  readonly #axisAt: Map<string, LocatedAxis>
  /** Axes whose records are known by giving the axis's name as their source. */
  readonly #sources: Map<unknown, LocatedAxis>

  constructor(root: unknown, axes: LocatedAxis[]) {
    this.#axisAt = new Map(axes.flatMap((axis) => axis.paths.map((path) => [path, axis])))
    this.#sources = new Map(axes.filter((axis) => axis.statusPath).map((axis) => [axis.name, axis]))
    const record = this.#addRecord(null, null)
    this.#read(root, { shape: this.#shapes.root, path: '$', record, axis: null, depth: 0 })
    record.last = this.records.length - 1
    this.#links.shareNames(this.holdings.names)
  }

  #addRecord(parent: EvidenceRecord | null, collection: Collection | null): EvidenceRecord {
    const id = this.records.length
    const record = { id, last: id, parent, collection, facts: [], strings: [] }
    this.records.push(record)
    collection?.records.push(record)
    return record
  }

  #inAxis(place: Place): Place {
    const axis = place.depth <= DEEPEST_AXIS ? this.#axisAt.get(place.path) : undefined
    if (!axis || axis === place.axis) return place
    // Axes that were fetched apart share no columns, however alike they look.
    const isApart = (axis.state_from !== 'assumed' || !place.described) && place.shape.key !== axis.name
    return { ...place, axis, shape: isApart ? this.#shapes.child(place.shape, axis.name) : place.shape }
  }

  #read(value: unknown, at: Place, siblings: unknown[] = []): void {
    if (at.depth > LIMITS.nesting) throw tooDeep('The evidence')
    const place = this.#inAxis(at)
    if (isRecord(value)) this.#readObject(value, place)
    else if (!Array.isArray(value)) this.holdings.addScalar(value, place)
    else if (value.every(isScalar)) this.#readItems(value, place)
    else this.#readMembers(listMembers(value, place.path, siblings), place)
  }

  #readItems(items: unknown[], place: Place): void {
    this.holdings.addCount(items.length, place)
    const isListed = !ALIASES.test(place.shape.key)
    for (const [at, item] of items.entries())
      this.holdings.addScalar(item, { ...place, path: pathTo(place.path, at), isListed })
  }

  #readObject(object: JsonObject, at: Place): void {
    const fields = Object.entries(object).map(([key, value]) => ({ key, value, path: pathTo(at.path, key) }))
    const place = { ...at, units: this.#shapes.unitsAmong(fields, at.units) }
    const entries = new Set(mapMembers(fields.filter(({ key }) => !UNIT_FIELD.test(key))))
    const rows = columnMembers(object, place.path)
    if (entries.size > 0)
      this.#readMembers([...entries], { ...place, shape: this.#shapes.child(place.shape, '[items]') })
    if (rows) this.#readMembers(rows, place)
    const rest = fields.filter((field) => !entries.has(field) && !(rows && Array.isArray(field.value)))
    this.#readFields(rest, place)
  }

  #readMembers(members: Member[], place: Place): void {
    const collection = {
      path: place.path,
      axis: place.axis,
      column: this.holdings.addCount(members.length, place),
      records: [],
    }
    this.collections.push(collection)
    for (const { key, value, path, fields } of members) {
      const record = this.#addRecord(place.record, collection)
      const inner: Place = { ...place, record, path, depth: place.depth + 1 }
      if (key !== undefined) {
        inner.described = stemsOf(keyWords(key))
        const spaced = key.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' ')
        this.holdings.addScalar(spaced, { ...inner, shape: this.#shapes.child(place.shape, '[key]') })
      }
      if (fields) this.#readFields(fields, { ...inner, units: this.#shapes.unitsAmong(fields, place.units) })
      else this.#read(value, inner)
      record.last = this.records.length - 1
    }
  }

  #readFields(fields: Field[], place: Place): void {
    const siblings = fields.map(({ value }) => value)
    const isAxis = place.depth <= DEEPEST_AXIS && this.#axisAt.has(place.path) && place.path !== '$'
    const source = this.#sources.size > 0 ? siblings.map((value) => this.#sources.get(value)).find(Boolean) : undefined
    const ofRecord = source && source.statusPath !== place.path ? source : place.axis
    for (const { key, value, path } of fields) {
      const shape = this.#shapes.child(place.shape, key)
      const described = VALUE_FIELD.test(key) ? [...(place.described ?? []), ...describing(siblings)] : place.described
      const axis = isAxis && ABOUT_THE_FETCH.test(key) ? null : ofRecord
      this.#read(value, { ...place, shape, path, described, axis, depth: place.depth + 1 }, siblings)
      if (isScalar(value)) this.#links.note(key, value, place.record)
    }
  }
}
