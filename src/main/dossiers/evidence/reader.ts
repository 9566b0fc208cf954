import { isRecord } from '../../import/json'
import { LIMITS, tooDeep } from '../../import/limits'
import { identifierKey } from '../../text/identifiers'
import { EMPTY_WORDS, keyWords, stemsOf } from '../words'
import type { LocatedAxis } from './axes'
import { isScalar, type JsonObject, pathTo } from './json'
import { isUnitWord, type Measure, measureOf, measureStated, PLAIN } from './measures'
import { type Collection, type Column, type EvidenceRecord, type Fact, getOrAdd } from './model'
import { Links } from './links'
import { Names } from './names'
import { readString, type StringContents } from './strings'
import { columnMembers, type Field, listMembers, mapMembers, type Member } from './tables'

const DEEPEST_AXIS = 3

const VALUE_FIELD = /^(?:value|amount|result|figure|val)$/i
const UNIT_FIELD = /^(?:(.+?)[_ ]?)?(?:units?|currency|uom)$/i
/** Fields of an axis that describe the fetch, and so stand even where it failed. */
const ABOUT_THE_FETCH = /^(?:query|error|state|status|name|message)|(?:_at|_ms|time|date)$/i

const describing = (values: unknown[]): string[] =>
  values.flatMap((value) => (typeof value === 'string' && value.length < 40 ? stemsOf(keyWords(value)) : []))

/** A column, as a node in the tree of the evidence's field names. */
interface Shape extends Column {
  key: string
  children: Map<string, Shape>
  /** The name, where it is one word but for a unit. Such a field may number its records, as "week" does. */
  onlyWord?: string
}

interface Place {
  shape: Shape
  path: string
  record: EvidenceRecord
  axis: LocatedAxis | null
  /** Units that the evidence gives in fields of their own, by field name. */
  units: Map<string, Measure>
  depth: number
  /** Stems of the key of the map's entry, or of the strings beside a field that is only called "value". */
  described?: string[]
}

/** Walks any JSON once, and collects its records, columns, facts and names. */
export class Reader {
  readonly names = new Names()
  readonly records: EvidenceRecord[] = []
  readonly columns: Column[] = []
  readonly collections: Collection[] = []
  readonly facts: Fact[] = []
  /** By each identifier's key. */
  readonly identifiers = new Map<string, Fact[]>()
  readonly #links = new Links()
  readonly #strings = new Map<string, StringContents>()
  readonly #measures = new Map<string, Measure>()
  readonly #axisAt: Map<string, LocatedAxis>
  readonly #sources: Map<unknown, LocatedAxis>
  readonly #statusPaths: Set<string | undefined>

  constructor(root: unknown, axes: LocatedAxis[]) {
    this.#axisAt = new Map(axes.flatMap((axis) => axis.paths.map((path) => [path, axis])))
    this.#sources = new Map(axes.filter((axis) => axis.statusPath).map((axis) => [axis.name, axis]))
    this.#statusPaths = new Set(axes.map((axis) => axis.statusPath))
    const record = this.#addRecord(null, null)
    const shape = {
      key: '',
      words: [],
      telling: [],
      around: [],
      measure: PLAIN,
      facts: [],
      strings: new Map(),
      children: new Map(),
    }
    this.#read(root, { shape, path: '$', record, axis: null, units: new Map(), depth: 0 })
    record.last = this.records.length - 1
    this.#links.shareNames(this.names)
  }

  #addRecord(parent: EvidenceRecord | null, collection: Collection | null): EvidenceRecord {
    const id = this.records.length
    const record = { id, last: id, parent, collection, facts: [], strings: [] }
    this.records.push(record)
    collection?.records.push(record)
    return record
  }

  /** Equal measures are one object, so that facts can be grouped by it. */
  #shared(measure: Measure): Measure {
    return getOrAdd(
      this.#measures,
      `${measure.kind} ${measure.scale} ${measure.units.map((unit) => unit.symbol).join()}`,
      () => measure,
    )
  }

  #child(parent: Shape, key: string): Shape {
    return getOrAdd(parent.children, key, () => {
      const own = stemsOf(keyWords(key))
      const inherits = own.every((word) => EMPTY_WORDS.has(word))
      const stated = measureOf(key)
      const named = keyWords(key).filter((word, at) => at === 0 || !isUnitWord(word, stated))
      const shape = {
        key,
        onlyWord: named.length === 1 ? named[0] : undefined,
        words: inherits ? [...parent.words, ...own] : own,
        telling: inherits ? parent.telling : stemsOf(named).filter((word) => !EMPTY_WORDS.has(word)),
        around: [...new Set([...parent.words, ...parent.around])],
        measure: this.#shared(inherits && stated.kind === 'plain' ? parent.measure : stated),
        facts: [],
        strings: new Map(),
        children: new Map(),
      }
      this.columns.push(shape)
      return shape
    })
  }

  #read(value: unknown, place: Place, siblings: unknown[] = []): void {
    if (place.depth > LIMITS.nesting) throw tooDeep('The evidence')
    const axis = place.depth <= DEEPEST_AXIS ? this.#axisAt.get(place.path) : undefined
    if (axis && axis !== place.axis) {
      // Axes that were fetched apart have nothing to do with each other, however alike they look.
      const isApart = axis.state_from !== 'assumed' || place.described === undefined
      place = {
        ...place,
        axis,
        shape: isApart && place.shape.key !== axis.name ? this.#child(place.shape, axis.name) : place.shape,
      }
    }
    if (isRecord(value)) this.#readObject(value, place)
    else if (!Array.isArray(value)) this.#readScalar(value, place, true)
    else if (value.every(isScalar)) {
      this.#addCount(value.length, place)
      for (const [at, item] of value.entries())
        this.#readScalar(item, { ...place, path: pathTo(place.path, at) }, false)
    } else this.#readMembers(listMembers(value, place.path, siblings), place)
  }

  #readObject(object: JsonObject, place: Place): void {
    const fields = Object.entries(object).map(([key, value]) => ({ key, value, path: pathTo(place.path, key) }))
    const entries = new Set(mapMembers(fields.filter(({ key }) => !UNIT_FIELD.test(key))))
    const rows = columnMembers(object, place.path)
    place = { ...place, units: this.#unitsAmong(fields, place.units) }
    if (entries.size > 0) this.#readMembers([...entries], { ...place, shape: this.#child(place.shape, '[items]') })
    if (rows) this.#readMembers(rows, place)
    this.#readFields(
      fields.filter((field) => !entries.has(field) && !(rows && Array.isArray(field.value))),
      place,
    )
  }

  #readMembers(members: Member[], place: Place): void {
    const { path, axis } = place
    const collection = { path, axis, column: this.#addCount(members.length, place), records: [] }
    this.collections.push(collection)
    for (const member of members) {
      const record = this.#addRecord(place.record, collection)
      const inner: Place = { ...place, record, path: member.path, depth: place.depth + 1 }
      if (member.key !== undefined) {
        inner.described = stemsOf(keyWords(member.key))
        this.#readScalar(
          member.key.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' '),
          { ...inner, shape: this.#child(place.shape, '[key]') },
          true,
        )
      }
      if (member.fields)
        this.#readFields(member.fields, { ...inner, units: this.#unitsAmong(member.fields, place.units) })
      else this.#read(member.value, inner)
      record.last = this.records.length - 1
    }
  }

  #unitsAmong(fields: Field[], inherited: Map<string, Measure>): Map<string, Measure> {
    let units = inherited
    const add = (key: string, unit: unknown): void => {
      if (typeof unit === 'string') units = new Map(units).set(key, this.#shared(measureStated(unit)))
    }
    for (const { key, value } of fields) {
      const match = UNIT_FIELD.exec(key)
      if (!match) continue
      if (isRecord(value)) for (const [field, unit] of Object.entries(value).slice(0, 200)) add(field, unit)
      else if (match[1]) for (const field of [match[1], `${match[1]}_value`, `${match[1]}Value`]) add(field, value)
      else
        for (const field of ['value', 'Value', 'amount', 'Amount', 'result', 'Result', 'price', 'Price'])
          add(field, value)
    }
    return units
  }

  #readFields(fields: Field[], place: Place): void {
    const siblings = fields.map(({ value }) => value)
    const isReport = place.axis !== null && place.depth <= DEEPEST_AXIS && place.axis.paths.includes(place.path)
    const source = this.#sources.size > 0 ? siblings.map((value) => this.#sources.get(value)).find(Boolean) : undefined
    const axis = source && !this.#statusPaths.has(place.path) ? source : place.axis
    for (const { key, value, path } of fields) {
      const shape = this.#child(place.shape, key)
      const described = VALUE_FIELD.test(key) ? [...(place.described ?? []), ...describing(siblings)] : place.described
      const own = isReport && ABOUT_THE_FETCH.test(key) ? null : axis
      this.#read(value, { ...place, shape, path, described, axis: own, depth: place.depth + 1 }, siblings)
      if (isScalar(value)) this.#links.note(key, value, place.record)
    }
  }

  #addFact(
    { shape, path, record, axis }: Place,
    fact: Pick<Fact, 'via' | 'shown' | 'reading' | 'measure' | 'neighbours'>,
  ): Fact {
    const { via, shown, reading, measure, neighbours } = fact
    const added = { via, shown, reading, measure, neighbours, path, record, axis, column: shape }
    shape.facts.push(added)
    record.facts.push(added)
    this.facts.push(added)
    return added
  }

  #addCount(value: number, place: Place): Column {
    const shape = this.#child(place.shape, '[count]')
    this.#addFact(
      { ...place, shape },
      {
        via: 'count',
        shown: String(value),
        reading: { kind: 'number', value },
        measure: shape.measure,
        neighbours: place.described,
      },
    )
    return shape
  }

  #addIdentifier(text: string, fact: Fact): void {
    getOrAdd(this.identifiers, identifierKey(text), () => []).push(fact)
  }

  /** `alone` is false for an item of a list, which describes its record and does not identify it. */
  #addNumber(value: number, shown: string, place: Place, alone: boolean, written?: Measure): void {
    const { shape, record } = place
    const measure = written ?? place.units.get(shape.key) ?? shape.measure
    const fact = this.#addFact(place, {
      via: 'field',
      shown,
      reading: { kind: 'number', value },
      measure,
      neighbours: place.described,
    })
    if (!Number.isInteger(value) || value < 0) return
    if (value >= 10_000) this.#addIdentifier(String(value), fact)
    if (value >= 10_000 && /id$/i.test(shape.key)) this.names.addString(String(value), record, alone)
    if (!alone || !record.parent) return
    if (value >= 1900 && value <= 2100 && /year|^fy|season|date|period|key/i.test(shape.key))
      this.names.addPhrase([String(value)], record)
    else if (value < 1000 && shape.onlyWord) {
      this.names.addPhrase([shape.onlyWord, String(value)], record)
      if (/^(?:day|week|month|year|hour)$/i.test(shape.onlyWord))
        this.names.addPhrase([String(value), `${shape.onlyWord}s`], record)
      if (measure.units[0]) this.names.addPhrase([String(value), measure.units[0].symbol], record)
    }
  }

  #readScalar(value: unknown, place: Place, alone: boolean): void {
    const { record, shape } = place
    if (typeof value === 'number') return this.#addNumber(value, String(value), place, alone)
    if (typeof value === 'boolean')
      return value
        ? this.names.addPhrase(keyWords(shape.key.replace(/^(?:is|has)(?:_|(?=[A-Z]))/, '')), record)
        : undefined
    if (typeof value !== 'string' || value === '')
      return void this.#addFact(place, { via: 'field', shown: 'null', reading: null, measure: shape.measure })

    const { identifiers, figures, isValue } = getOrAdd(this.#strings, value, () => readString(value))
    record.strings.push(value)
    getOrAdd(shape.strings, value, () => place)
    if (!isValue) this.names.addString(value, record, alone)
    for (const { text } of identifiers) {
      const isWhole = text.length * 2 > value.length
      this.#addIdentifier(
        text,
        this.#addFact(place, { via: isWhole ? 'field' : 'text', shown: value, reading: null, measure: PLAIN }),
      )
      if (text !== value) this.names.addString(text, record, isWhole && alone)
    }
    for (const figure of figures) {
      const { kind, unit, neighbours } = figure
      const written = unit || figure.scale > 1 ? this.#shared({ ...PLAIN, units: unit ? [unit] : [] }) : undefined
      if (isValue && kind === 'number') {
        this.#addNumber(figure.value, value, place, alone, written)
        if (figure.value % 1 === 0 && unit) this.names.addPhrase([String(figure.value), unit.symbol], record)
        continue
      }
      this.#addFact(place, {
        via: isValue ? 'field' : 'text',
        shown: value,
        reading: figure,
        measure: written ?? PLAIN,
        neighbours,
      })
      if (isValue) this.names.addMoment(figure, record)
    }
  }
}
