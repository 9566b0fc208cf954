import { identifierKey } from '../../text/identifiers'
import { keyWords } from '../words'
import type { LocatedAxis } from './axes'
import { COUNT, type Measure, PLAIN } from './measures'
import { type EvidenceRecord, type Fact, getOrAdd } from './model'
import { Names } from './names'
import { type Shape, Shapes, type StatedUnits, unitStatedFor } from './shapes'
import { readString, type StringContents } from './strings'

/** Where a value stands in the evidence. */
export interface Place {
  shape: Shape
  path: string
  record: EvidenceRecord
  axis: LocatedAxis | null
  depth: number
  units?: StatedUnits
  /** Stems of the key of the map's entry, or of the strings beside a field that is only called "value". */
  described?: string[]
  /** True for an item of a list, which describes its record and does not identify it. */
  isListed?: boolean
}

const TIMESTAMP = /time|date|epoch|^(?:dt|ts|(?:start|end|open|creat|updat)(?:ed)?|day)$|(?:_|ed)at$/i
const YEAR_FIELD = /year|^fy|season|date|period|key/i
const PERIOD = /^(?:day|week|month|year|hour)$/i

const DAY = 86_400_000
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30)

/** The time that a number may stand for: seconds or milliseconds since 1970, or a spreadsheet's count of days. */
function timeMeant(value: number, key: string): number | undefined {
  if (value < 30_000 || value > 4e12 || !TIMESTAMP.test(key)) return undefined
  if (value < 60_000) return /time/i.test(key) ? undefined : SPREADSHEET_EPOCH + value * DAY
  return value < 6e8 ? undefined : value < 4e9 ? value * 1000 : value
}

/** Turns the evidence's values into facts and names. */
export class Holdings {
  readonly shapes = new Shapes()
  readonly names = new Names()
  readonly facts: Fact[] = []
  /** By each identifier's key. */
  readonly identifiers = new Map<string, Fact[]>()
  readonly #strings = new Map<string, StringContents>()

  #addFact(place: Place, via: Fact['via'], shown: string, reading: Fact['reading'], measure: Measure): Fact {
    const { shape: column, path, record, axis, described: neighbours } = place
    const fact = { via, shown, reading, measure, neighbours, path, record, axis, column }
    column.facts.push(fact)
    record.facts.push(fact)
    this.facts.push(fact)
    return fact
  }

  #addIdentifier(text: string, fact: Fact): void {
    getOrAdd(this.identifiers, identifierKey(text), () => []).push(fact)
  }

  /** A whole number can name its record: 2024, "week 12", "24 weeks", "10 mg". */
  #nameByNumber(value: number, { units: [unit] }: Measure, { shape: { key, onlyWord }, record }: Place): void {
    const add = (...words: string[]): void => this.names.addPhrase(words, record)
    const digits = String(value)
    if (value >= 1900 && value <= 2100 ? YEAR_FIELD.test(key) : value >= 10_000 && /id$/i.test(key)) add(digits)
    if (value >= 1000 || !onlyWord) return
    add(onlyWord, digits)
    if (PERIOD.test(onlyWord)) add(digits, `${onlyWord}s`)
    if (unit) add(digits, unit.symbol)
  }

  #addNumber(value: number, shown: string, place: Place, written?: Measure): void {
    const { shape, units, record, isListed } = place
    const measure = written ?? unitStatedFor(shape.key, units) ?? shape.measure
    const fact = this.#addFact(place, 'field', shown, { kind: 'number', value }, measure)
    if (!Number.isInteger(value) || value < 0) return
    if (value >= 10_000) this.#addIdentifier(String(value), fact)
    if (record.parent && !isListed) this.#nameByNumber(value, measure, place)
    const time = timeMeant(value, shape.key)
    if (time !== undefined) this.#addString(new Date(time).toISOString(), place)
  }

  #addString(value: string, place: Place): void {
    const { record, shape, isListed } = place
    const { identifiers, figures, isValue } = getOrAdd(this.#strings, value, () => readString(value))
    record.strings.push(value)
    getOrAdd(shape.strings, value, () => place)
    if (!isValue) this.names.addString(value, record, !isListed)
    for (const { text } of identifiers) {
      const isWhole = text.length * 2 > value.length
      this.#addIdentifier(text, this.#addFact(place, isWhole ? 'field' : 'text', value, null, PLAIN))
      if (text !== value) this.names.addString(text, record, isWhole && !isListed)
    }
    for (const figure of figures) {
      const { kind, unit, scale, neighbours } = figure
      const written = unit || scale > 1 ? this.shapes.shared({ ...PLAIN, units: unit ? [unit] : [] }) : undefined
      if (!isValue) {
        const measure = written ?? (figure.isCount ? this.shapes.shared(COUNT) : PLAIN)
        this.#addFact({ ...place, described: neighbours }, 'text', value, figure, measure).phrase = figure.phrase
      } else if (kind === 'number') this.#addNumber(figure.value, value, place, written)
      else {
        this.#addFact(place, 'field', value, figure, PLAIN)
        this.names.addMoment(figure, record)
      }
    }
  }

  /** The length of a list, as a fact in a column of its own. */
  addCount(value: number, place: Place): Shape {
    const shape = this.shapes.child(place.shape, '[count]')
    this.#addFact({ ...place, shape }, 'count', String(value), { kind: 'number', value }, shape.measure)
    return shape
  }

  addScalar(value: unknown, place: Place): void {
    const { shape, record } = place
    if (typeof value === 'number') this.#addNumber(value, String(value), place)
    else if (typeof value === 'string' && value !== '') this.#addString(value, place)
    else if (value === true) this.names.addPhrase(keyWords(shape.key.replace(/^(?:is|has)(?:_|(?=[A-Z]))/, '')), record)
    else if (value !== false) this.#addFact(place, 'field', 'null', null, shape.measure)
  }
}
