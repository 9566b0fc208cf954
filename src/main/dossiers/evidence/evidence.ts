import type { Figure } from '../../text/figures'
import type { Identifier } from '../../text/identifiers'
import { firstWhere } from '../../text/spans'
import { Synonyms } from '../synonyms'
import { stem, wordsOf } from '../words'
import { type LocatedAxis, readAxes } from './axes'
import type { Measure } from './measures'
import { type Collection, type Column, type EvidenceRecord, type Fact, type Facts, getOrAdd } from './model'
import type { Names } from './names'
import { Reader } from './reader'

export type Range = readonly [low: number, high: number]

const valueOf = (fact: Fact): number => fact.reading!.value

function momentKeys({ kind, value, alternative = value }: NonNullable<Fact['reading']>): Set<number> {
  const parts = (date: number): number[] => [date, date % 10_000, date - (date % 100), Math.floor(date / 10_000)]
  return new Set(kind === 'date' ? [value, alternative].flatMap(parts) : [value, alternative])
}

/** "pts" for points, "temp" for temperature. */
function abbreviates(short: string, word: string): boolean {
  if (short.length < 3 || short.length > 6 || word.length <= short.length || /\d/.test(word)) return false
  if (word.startsWith(short)) return word.length > short.length + 2
  let at = 0
  for (const letter of word) if (letter === short[at]) at++
  return at === short.length && !/[aeiou]/.test(short.slice(1))
}

/** VX-101 and VX-303 are of one family, as are two hashes of one length. A fiscal year is of none. */
const familyKey = (key: string): string | null =>
  /^[a-f\d]{10,}$/.test(key) ? `hash ${key.length}` : /^\D+(?:19|20)\d\d$/.test(key) ? null : key.replace(/\d+$/, '')

/** Evidence, read once and indexed for any number of dossiers. */
export class Evidence {
  readonly axes: LocatedAxis[]
  readonly synonyms: Synonyms
  readonly names: Names
  readonly records: EvidenceRecord[]
  /** By each identifier's key. */
  readonly identifiers: Map<string, Fact[]>
  /** Every measure that some number is in. */
  readonly measures: Measure[]
  /** The fields that hold an identifier and nothing else, by family. */
  readonly #families = new Map<string | null, Facts>()
  /** The numbers of each measure, in order of value. */
  readonly #numbers = new Map<Measure, Fact[]>()
  /** Dates and times of day, under each value that a dossier could state them as. */
  readonly #moments = new Map<number, Fact[]>()
  readonly #collections = new Map<Column, Collection[]>()
  readonly #columns = new Map<string, Column[]>()
  readonly #initials = new Map<string, string[]>()
  readonly #meanings = new Map<string, string[]>()
  #vocabulary: Set<string> | undefined

  constructor(root: unknown, synonyms: Synonyms) {
    this.axes = readAxes(root)
    this.synonyms = synonyms
    const { holdings, records, collections } = new Reader(root, this.axes)
    const columns = holdings.shapes.all
    this.records = records
    this.names = holdings.names
    this.identifiers = holdings.identifiers
    for (const fact of holdings.facts) {
      if (fact.reading?.kind === 'number') getOrAdd(this.#numbers, fact.measure, () => []).push(fact)
      else if (fact.reading)
        for (const key of momentKeys(fact.reading)) getOrAdd(this.#moments, key, () => []).push(fact)
    }
    for (const facts of this.#numbers.values()) facts.sort((one, other) => valueOf(one) - valueOf(other))
    this.measures = [...this.#numbers.keys()]
    for (const collection of collections) getOrAdd(this.#collections, collection.column, () => []).push(collection)
    for (const [key, facts] of this.identifiers) {
      const family = getOrAdd(this.#families, familyKey(key), () => ({ facts: [] }))
      for (const fact of facts)
        if (fact.via === 'field' && (!fact.reading || /ids?\b/i.test(fact.path))) family.facts.push(fact)
      facts.sort((one, other) => Number(other.via === 'field') - Number(one.via === 'field'))
    }
    this.#families.delete(null)
    for (const { facts } of [...this.#families.values(), ...columns])
      facts.sort((one, other) => one.record.id - other.record.id)
    for (const column of columns.filter(({ facts, strings }) => facts.length + strings.size > 0)) {
      for (const word of new Set(column.words)) getOrAdd(this.#columns, word, () => []).push(column)
    }
    for (const word of this.#columns.keys()) getOrAdd(this.#initials, word[0]!, () => []).push(word)
  }

  /** The stems that a word of a dossier may stand for: its own first, then synonyms and abbreviations in the evidence. */
  meanings(word: string): string[] {
    return getOrAdd(this.#meanings, word, () => {
      const own = stem(word)
      const short =
        this.#initials.get(word[0]!)?.filter((key) => abbreviates(key, word) || abbreviates(word, key)) ?? []
      return [own, ...this.synonyms.ofWord(own).filter((other) => this.#columns.has(other)), ...short]
    })
  }

  /** Whether a word, in lower case, is in any string or could stand for a field's name. */
  knows(word: string): boolean {
    if (this.meanings(word).some((meaning) => this.#columns.has(meaning))) return true
    this.#vocabulary ??= new Set(
      wordsOf([...new Set(this.records.flatMap(({ strings }) => strings))].join(' ').toLowerCase()),
    )
    return [word, `${word}s`, word.replace(/s$/, '')].some((form) => this.#vocabulary!.has(form))
  }

  /** The columns with this stem in their name. */
  columnsCalled(word: string): Column[] {
    return this.#columns.get(word) ?? []
  }

  /** The lists that a column counts. */
  collectionsOf(column: Column): Collection[] {
    return this.#collections.get(column) ?? []
  }

  /** Undefined where the evidence has no identifier like this one. */
  familyOf({ key }: Identifier): Facts | undefined {
    return this.#families.get(familyKey(key))
  }

  momentsLike({ value, alternative }: Figure, most: number): Fact[] {
    return [value, alternative ?? -1].flatMap((key) => this.#moments.get(key)?.slice(0, most) ?? [])
  }

  numbersIn(measure: Measure, [low, high]: Range, most: number): Fact[] {
    const facts = this.#numbers.get(measure)!
    const from = firstWhere(facts, (fact) => valueOf(fact) >= low)
    let to = from
    while (to < from + most && facts[to] && valueOf(facts[to]!) <= high) to++
    return facts.slice(from, to)
  }
}

/** Evidence that is not JSON is read as text, with a record for each line. */
export function parseEvidence(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => ({ text: line }))
  }
}

export const indexEvidence = (text: string, synonyms?: Record<string, string[]>): Evidence =>
  new Evidence(parseEvidence(text), new Synonyms(synonyms))
