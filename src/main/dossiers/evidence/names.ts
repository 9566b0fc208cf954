import type { Span } from '../../../shared/quotes'
import { dateParts, MONTHS } from '../../text/dates'
import type { Figure } from '../../text/figures'
import { firstWhere } from '../../text/spans'
import { stem, stemsOf, STOP_WORDS, type Token, wordsOf } from '../words'
import { type EvidenceRecord, type Fact, type Facts, getOrAdd } from './model'

const LONGEST_NAME = 30
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ')

function isAmong(records: Set<EvidenceRecord>, record: EvidenceRecord, outer: EvidenceRecord): boolean {
  for (let at = record; at !== outer; at = at.parent!) if (records.has(at)) return true
  return record === outer && records.has(record)
}

/** Something that a dossier can call records by: a name, an id, a category, a date. */
export class Name {
  readonly id: number
  /** The records that it identifies. */
  readonly owners = new Set<EvidenceRecord>()
  /** Those, and the records that only list it. */
  readonly #holders = new Set<EvidenceRecord>()
  /** Whether some string spells it out, so that digits in it are part of a name. */
  isSpelled = false
  /** Whether it is only one of its records' values, such as "phase 2", which the text may have wrong too. */
  isValue = false
  #sorted: EvidenceRecord[] | undefined
  #named: Map<Facts, Fact[]> | undefined

  constructor(id: number) {
    this.id = id
  }

  add(record: EvidenceRecord, identifies: boolean): void {
    this.#holders.add(record)
    if (identifies) this.owners.add(record)
  }

  /** Whether it names this record, or one around it that is inside `outer`. What two records share cannot tell them apart. */
  identifies(record: EvidenceRecord, outer: EvidenceRecord): boolean {
    return isAmong(this.owners, record, outer)
  }

  /** Whether it names this record, or one around it other than the whole evidence. */
  singlesOut(record: EvidenceRecord): boolean {
    for (let at = record; at.parent; at = at.parent) if (this.owners.has(at)) return true
    return false
  }

  /** Whether it occurs in this record, in one inside it, or in one around it that is inside `outer`. */
  occursWith(record: EvidenceRecord, outer: EvidenceRecord): boolean {
    if (isAmong(this.#holders, record, outer)) return true
    if (record.last === record.id) return false
    this.#sorted ??= [...this.#holders].sort((one, other) => one.id - other.id)
    return (this.#sorted[firstWhere(this.#sorted, ({ id }) => id > record.id)]?.id ?? Infinity) <= record.last
  }

  /** Those of some facts that are in the records that it singles out. */
  factsIn(among: Facts): Fact[] {
    const { facts } = among
    const from = (id: number): number => firstWhere(facts, ({ record }) => record.id >= id)
    return getOrAdd((this.#named ??= new Map()), among, () =>
      facts.length < this.owners.size
        ? facts.filter(({ record }) => this.singlesOut(record))
        : [...this.owners].flatMap(({ id, last, parent }) => (parent ? facts.slice(from(id), from(last + 1)) : [])),
    )
  }
}

export interface Mention extends Span {
  name: Name
}

type When = Pick<Figure, 'kind' | 'value'>
const momentKey = ({ kind, value }: When): string => `@${kind}${value}`
const isCapitalised = (word: string): boolean => word[0] !== word[0]!.toLowerCase()
/** Short words such as ON and IT are names only as the evidence writes them. */
const keyOf = (word: string, lower = word.toLowerCase()): string =>
  word.length < 2 || STOP_WORDS.has(lower) ? `=${word}` : lower

/** Every name in the evidence. A key is a name's words, run together in lower case. */
export class Names {
  readonly #whole = new Map<string, Name>()
  /** Surnames, initials, months and the like, which count only where they are capitalised. */
  readonly #parts = new Map<string, Name>()
  /** By their stems, the words of short names: "muscle" for "skeletal muscle". */
  readonly #hints = new Map<string, Name>()
  readonly #beginnings = new Set<string>()
  readonly #ofString = new Map<string, Name[]>()

  #name(key: string, names = this.#whole): Name {
    return getOrAdd(names, key, () => new Name(this.#whole.size + this.#parts.size + this.#hints.size))
  }

  #phrase(words: string[]): Name {
    let key = ''
    for (const word of words) {
      this.#beginnings.add(key)
      key += word.toLowerCase()
    }
    return this.#name(words.length === 1 ? keyOf(words[0]!) : key)
  }

  #read(text: string): Name[] {
    const words = text.length > LONGEST_NAME * 12 ? [] : wordsOf(text)
    if (words.length === 0 || words.length > LONGEST_NAME) return []
    const whole = this.#phrase(words)
    whole.isSpelled = true
    if (words.length === 1 || words.length > 6) return [whole]
    const isProper =
      words.length < 5 && words.every((word) => isCapitalised(word) || /^\d|^(?:of|de|van|and)$/.test(word))
    const parts = isProper
      ? words.filter((word) => /^\p{Lu}(?:..|\d)/u.test(word) && !STOP_WORDS.has(word.toLowerCase()))
      : []
    const initials = words.length > 2 ? [words.map((word) => word[0]).join('')] : []
    const years = words.filter((word) => /^(?:19|20)\d\d$/.test(word)).map((year) => this.#name(year))
    const unpadded = /^(?:19|20)\d\d\W?Q\d$/.test(text) ? [this.#phrase([text.slice(-2), text.slice(0, 4)])] : []
    const shorter = [...parts.map((part) => part.toLowerCase()), ...initials.map((part) => part.toUpperCase())]
    const hints = stemsOf(words.length < 4 ? words.filter((word) => /^\p{L}{4}/u.test(word)) : [])
    return [
      whole,
      ...years,
      ...unpadded,
      ...shorter.map((part) => this.#name(part, this.#parts)),
      ...hints.map((hint) => this.#name(hint, this.#hints)),
    ]
  }

  addString(text: string, record: EvidenceRecord, identifies: boolean): void {
    for (const name of getOrAdd(this.#ofString, text, () => this.#read(text))) name.add(record, identifies)
  }

  /** For names that no string spells out, such as "week 12". */
  addPhrase(words: string[], record: EvidenceRecord): void {
    const name = this.#phrase(words)
    name.isValue = words.length > 1 && words.some((word) => /^\d+$/.test(word))
    name.add(record, true)
  }

  addMoment({ kind, value }: When, record: EvidenceRecord): void {
    this.#name(momentKey({ kind, value })).add(record, true)
    if (kind !== 'date') return
    const [year, month, day] = dateParts(value)
    const weekday = year && day ? WEEKDAYS[new Date(Date.UTC(year, month - 1, day)).getUTCDay()] : undefined
    for (const key of [
      String(year),
      momentKey({ kind, value: value % 10_000 }),
      momentKey({ kind, value: value - day }),
    ]) {
      this.#name(key).add(record, true)
    }
    for (const word of [MONTHS[month - 1]?.toLowerCase(), weekday]) {
      for (const key of word ? [word, word.slice(0, 3)] : []) this.#name(key, this.#parts).add(record, true)
    }
  }

  named(words: string[]): Name | undefined {
    return this.#whole.get(words.join('').toLowerCase())
  }

  /** Whether some longer name starts with this word, in lower case. */
  beginWith(word: string): boolean {
    return this.#beginnings.has(word)
  }

  /** The name that a word could be short for. One that several records have says too little. */
  hintedBy(word: string): Name | undefined {
    const name = this.#hints.get(stem(word))
    return name?.owners.size === 1 ? name : undefined
  }

  at(moment: When): Name | undefined {
    return this.#whole.get(momentKey(moment))
  }

  #single({ text, lower }: Token): Name | undefined {
    const whole =
      this.#whole.get(keyOf(text, lower)) ??
      (lower.length > 4 && lower.endsWith('s') ? this.#whole.get(lower.slice(0, -1)) : undefined)
    return whole ?? (isCapitalised(text) ? (this.#parts.get(text) ?? this.#parts.get(lower)) : undefined)
  }

  /** The names in a run of words. The longest wins: "lung cancer" does not also mention "cancer". */
  find(tokens: Token[]): Mention[] {
    const mentions: Mention[] = []
    for (let first = 0; first < tokens.length; first++) {
      const { start, lower, text } = tokens[first]!
      let name = text === 'A' && first === 0 && tokens.length > 1 ? undefined : this.#single(tokens[first]!)
      for (let key = lower, next = first + 1; next < tokens.length && this.#beginnings.has(key); next++) {
        key += tokens[next]!.lower
        const longer = this.#whole.get(key) ?? (key.endsWith('s') ? this.#whole.get(key.slice(0, -1)) : undefined)
        if (longer) [name, first] = [longer, next]
      }
      if (name) mentions.push({ start, end: tokens[first]!.end, name })
    }
    return mentions
  }
}
