import { stem } from '../../dossiers/words'
import { once } from '../once'
import { knows, type Reading } from '../reading/reading'
import { shared, WORD } from '../reading/words'
import { type Claim, claimsIn, inPlaceOf, standsByItself } from './claims'
import { type FindSites, site } from './site'

interface Donor extends Claim {
  /** What it is about, as it writes it. */
  subject: string
  source: string
  /** The abbreviations that it uses, and that only another sentence of its document spells out. */
  shorthand: string[]
}

/** What a document is about: the names in its title, those that open its headings, and the one that it uses most. */
const subjectsOf = once(({ statements, sentences, names }: Reading): Set<string> => {
  const namesIn = (text = ''): string[] =>
    (text.match(WORD) ?? []).filter((word) => /^\p{Lu}/u.test(word) && names.has(stem(word)))
  const openers = statements.filter(({ kind }) => kind === 'heading').map(({ text }) => text.match(WORD)?.[0])
  const uses = Map.groupBy(
    sentences.flatMap(({ text }) => namesIn(text)),
    (name) => name,
  )
  const [commonest = []] = [...uses.values()].sort((a, b) => b.length - a.length)
  return new Set(
    [statements[0]?.text, ...openers, commonest.length > 2 ? commonest[0] : ''].flatMap((text) => namesIn(text)),
  )
})

const DEFINED = /(?<=\p{Ll} \()\p{Lu}{2,5}(?=\))/gu

/** Claims that name a subject of their document near their start. */
const donorsIn = once((reading: Reading): Donor[] => {
  const abbreviations = new Set(reading.text.match(DEFINED))
  return claimsIn(reading)
    .filter(standsByItself)
    .flatMap((claim) => {
      const subject = (claim.text.slice(0, 100).match(WORD) ?? []).find((word) => subjectsOf(reading).has(word))
      const shorthand = claim.text
        .match(WORD)!
        .filter((word) => abbreviations.has(word) && word !== subject && !claim.text.includes(`(${word})`))
      return subject ? { ...claim, subject, shorthand, source: reading.source.name } : []
    })
})

const roleOf = ({ label, statement }: Claim): string => label || (statement.heading?.text.replace(/^[\d. ]+/, '') ?? '')
const rolesIn = once((reading: Reading) => new Set(claimsIn(reading).map(roleOf).filter(Boolean)))
const vocabularyOf = once(({ sentences }: Reading) => new Set(sentences.flatMap(({ words }) => [...words])))

/** Written to one template, or in much the same words. A claim from any other document would stand out at a glance. */
function areOfOneSort(one: Reading, other: Reading): boolean {
  const overlap = (of: (reading: Reading) => Set<string>): number =>
    shared(of(one), of(other)) / Math.max(of(one).size, of(other).size, 4)
  return overlap(rolesIn) >= 0.4 || overlap(vocabularyOf) >= 0.4
}

const MOST_COMPANIONS = 30
const MOST_DONORS = 300
const LEAST_LIKENESS = 0.2

/** The share of words in common, and more where both stand under the same label or heading. */
function likeness(one: Claim, other: Claim): number {
  if (one.label !== other.label || Math.abs(one.text.length - other.text.length) > Math.max(20, other.text.length / 4))
    return 0
  const [mine, theirs] = [one.statement.words, other.statement.words]
  const hasSameRole = roleOf(one) !== '' && roleOf(one) === roleOf(other)
  return shared(mine, theirs) / Math.max(mine.size, theirs.size, 14) + (hasSameRole ? LEAST_LIKENESS * 0.7 : 0)
}

/** A claim about this document's subject gives way to a like claim about something that it never mentions. */
export const spliceSites: FindSites = (reading, corpus) => {
  const at = corpus.indexOf(reading)
  const donors = [...corpus.slice(at + 1), ...corpus.slice(0, at)]
    .slice(0, MOST_COMPANIONS)
    .filter((other) => areOfOneSort(reading, other))
    .flatMap((other) => donorsIn(other).slice(0, MOST_DONORS))
  const foreign = [...Map.groupBy(donors, ({ subject }) => subject)]
    .flatMap(([subject, claims]) => (knows(reading, stem(subject)) ? [] : claims))
    .filter(({ shorthand }) => shorthand.every((word) => reading.names.has(stem(word))))
    .slice(0, MOST_DONORS)
  return claimsIn(reading)
    .filter(({ text }) => text.match(WORD)!.some((word) => subjectsOf(reading).has(word)))
    .map((claim) =>
      site(claim, (random) => {
        const fitting = foreign
          .filter((donor) => likeness(donor, claim) >= LEAST_LIKENESS)
          .sort((a, b) => likeness(b, claim) - likeness(a, claim))
        const donor = random.pick(fitting.slice(0, 3))
        if (!donor) return null
        return {
          edits: [inPlaceOf(claim, donor.text)],
          decidable_from: 'document',
          why: `The claim is about ${donor.subject}, which this document is not. It comes from ${donor.source}.`,
        }
      }),
    )
}
