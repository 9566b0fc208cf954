import type { Edit } from '../../../shared/controls'
import { capitalise } from '../../../shared/format'
import type { Span } from '../../../shared/quotes'
import type { Random } from '../../statistics/random'
import { findIdentifiers } from '../../text/identifiers'
import { overlapping, textAt } from '../../text/spans'
import { spanOfMatch } from '../edits'
import type { Field } from '../reading/fields'
import { once } from '../once'
import { knows, type Reading } from '../reading/reading'
import { escapeRegExp, shared, stemsIn, WORD } from '../reading/words'
import { byEvidence, type FindSites, type Site, site } from './site'
import { inStyleOf, reword } from './wording'

/** Fields whose values name things, whatever their letter case, and fields whose values never do. */
const NAMING =
  /name|symbol|gene|drug|compound|disease|condition|sponsor|author|company|vendor|product|city|country|region/i
const NOT_NAMING =
  /status|state|type|level|source|kind|class|categor|unit|currency|query|error|path|url|version|release|title|summary|family|(?:\b|_)id$/i
const NAME = /^\p{L}[\p{L}\d' .&-]{1,48}[\p{L}\d]$/u
/** A name that is mentioned more often is what the document is about. */
const MOST_MENTIONS = 12
const MOST_NAMES = 200

type Name = Field & { value: string }

/** An axis is named for what was searched, not for anything that was found. */
const isName = (field: Field): field is Name =>
  typeof field.value === 'string' &&
  NAME.test(field.value) &&
  !NOT_NAMING.test(field.key) &&
  !('records' in field.record) &&
  (NAMING.test(field.key) ||
    (/^(?:\p{Lu}[\p{L}\d.&'-]* ?){1,3}$/u.test(field.value) && !/^(?:yes|true|false|none)$/i.test(field.value))) &&
  findIdentifiers(field.value).every(({ scheme }) => scheme === 'code')

/** The values of one field are things of one type, in any domain. A bare `name` takes its type from its neighbours. */
const typeOf = ({ key, record, value }: Name): string =>
  `${key} ${key === 'name' ? Object.keys(record).join() : ''} ${/^\S*\d\S*$/.test(value) && !/symbol|gene/i.test(key)}`

const namesIn = once(({ fields }: Reading): Name[] => [
  ...new Map(
    fields
      .filter(isName)
      .toReversed()
      .map((name) => [name.value.toLowerCase(), name]),
  ).values(),
])
const byType = once((corpus: Reading[]) => Map.groupBy(corpus.flatMap(namesIn), typeOf))
/** A name from the same evidence is wrong where the figures beside it are another record's. */
const recordsQuoted = once(({ figures }: Reading) => new Set(figures.map(({ field }) => field?.record)))
const lowerText = once(({ text }: Reading) => text.toLowerCase())
const vocabulary = once(({ text }: Reading) => new Set(text.toLowerCase().match(WORD)))

/** The names whose words the document has. */
const candidates = once((reading: Reading): Name[] =>
  namesIn(reading)
    .filter(({ value }) =>
      value
        .toLowerCase()
        .match(WORD)!
        .every((word) => vocabulary(reading).has(word)),
    )
    .slice(0, MOST_NAMES),
)

/** Whether some mention could not change with the rest: it is shortened, inside something longer, or a common word. */
function isEntangled(reading: Reading, { key, value }: Name, mentions: Span[]): boolean {
  const { text } = reading
  const lower = value.toLowerCase()
  const [first = ''] = value.split(' ')
  const hasOtherForms = /^\p{Lu}/u.test(first) && text.split(first).length > mentions.length + 1
  const isInLongerName = candidates(reading)
    .map((other) => other.value.toLowerCase())
    .some((other) => other !== lower && other.includes(lower) && lowerText(reading).includes(other))
  const isInCode = mentions.some(({ start, end }) =>
    /^\w[:_]|[:_]\w$/.test(text.slice(Math.max(0, start - 2), end + 2)),
  )
  const isAlsoWord =
    value !== lower &&
    (value.length < 7 || !NAMING.test(key)) &&
    mentions.some((mention) => textAt(text, mention) === lower)
  return hasOtherForms || isInLongerName || isInCode || isAlsoWord
}

/** None, unless all can change together. */
function mentionsOf(reading: Reading, name: Name): Span[] {
  const spellings = escapeRegExp(name.value).replace(/[ -]/g, '[ -]')
  const pattern = new RegExp(String.raw`(?<![\p{L}\d])${spellings}(?![\p{L}\d])`, 'giu')
  const mentions = Array.from(reading.text.matchAll(pattern), (match) => spanOfMatch(match))
  return mentions.length > MOST_MENTIONS || isEntangled(reading, name, mentions) ? [] : mentions
}

/** Another thing of the type that this document does not mention. One that its evidence does not know is surest to be wrong. */
function wrongName(reading: Reading, corpus: Reading[], name: Name, random: Random): Name | undefined {
  const words = new Set(stemsIn(name.value))
  const peers = byType(corpus).get(typeOf(name))!
  const fitting = Array.from({ length: 40 }, () => random.pick(peers)!).filter(
    ({ value }) =>
      Math.abs(value.length - name.value.length) <= Math.max(4, name.value.length / 3) &&
      shared(words, new Set(stemsIn(value))) < words.size / 2 &&
      !lowerText(reading).includes(value.toLowerCase()),
  )
  const unknown = fitting.find(({ value }) => !knows(reading, value))
  return unknown ?? (recordsQuoted(reading).has(name.record) ? fitting[0] : undefined)
}

/** The other names that a record has for the same thing, which the document gives as "X (Y)" or "X — Y". */
function aliasesOf(reading: Reading, name: Name): Name[] {
  const isLinked = (value: string): boolean =>
    [' (', ' — ', ' - ']
      .flatMap((link) => [name.value + link + value, value + link + name.value])
      .some((both) => lowerText(reading).includes(both.toLowerCase()))
  return Object.entries(name.record).flatMap(([key, value]) =>
    typeof value === 'string' && /\p{L}/u.test(value) && !NOT_NAMING.test(key) && isLinked(value)
      ? { ...name, key, value }
      : [],
  )
}

function renamed(reading: Reading, name: Name, other: unknown): Edit[] {
  if (typeof other !== 'string') return []
  const { text, sentences } = reading
  return mentionsOf(reading, name).map((mention) => {
    const styled = inStyleOf(textAt(text, mention), name.value, other)
    const opensSentence =
      overlapping(sentences, mention)[0]?.start === mention.start && /^\p{Lu}/u.test(textAt(text, mention))
    return reword(text, mention, opensSentence ? capitalise(styled) : styled)
  })
}

export const entitySites: FindSites = (reading, corpus) =>
  candidates(reading).flatMap((name) => {
    const plant: Site['plant'] = (random) => {
      const other = wrongName(reading, corpus, name, random)
      if (!other) return null
      const changes = [
        renamed(reading, name, other.value),
        ...aliasesOf(reading, name).map((alias) => renamed(reading, alias, other.record[alias.key])),
      ]
      if (changes.some((edits) => edits.length === 0)) return null
      return {
        edits: changes.flat(),
        why: `The evidence says this of ${name.value}, not of ${other.value}.`,
        ...byEvidence(name),
      }
    }
    return mentionsOf(reading, name).map((mention) => site(mention, plant, name.value))
  })
