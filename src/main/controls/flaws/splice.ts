import type { Span } from '../../../shared/quotes'
import { stem } from '../../dossiers/words'
import { once, type Reading } from '../reading/reading'
import type { Statement } from '../reading/statements'
import { shared, WORD } from '../reading/words'
import { type FindSites, site } from './site'

/** A sentence that can be lifted out, or put in, without breaking the ones around it. */
export interface Claim extends Span {
  statement: Statement
  text: string
  /** The bold words that open its paragraph, such as "Literature:". */
  label: string
}

const LABEL = /^\*\*[^*\n]{1,40}\*\*:? /
const LEANS_ON_LAST =
  /^(?:This|These|That|Those|It|Its|They|Their|He|She|His|Her|Such|Both|Other|Another|However|But|And|Also|Additionally|Further(?:more)?|Moreover|Therefore|Thus|Hence|Consequently|Accordingly|Conversely|Similarly|Instead|Specifically|Notably|Overall|In (?:addition|contrast)|For (?:example|instance))\b/
const POINTS_ELSEWHERE = /\b(?:this|these|above|below|following)\b/i

export const claimsIn = once(({ text, sentences }: Reading): Claim[] =>
  sentences.flatMap((statement, at) => {
    const next = sentences[at + 1]
    const label = LABEL.exec(text.slice(statement.block.start, statement.block.start + 50))?.[0] ?? ''
    const start = Math.max(statement.start, statement.block.start + label.length)
    const own = text.slice(start, statement.end)
    const isPlain = /^\p{Lu}[^*|`[\]\n]{30,500}\.$/u.test(own) && own.split('(').length === own.split(')').length
    const isLeanedOn = next?.block === statement.block && LEANS_ON_LAST.test(next.text)
    return isPlain && !isLeanedOn ? { start, end: statement.end, statement, text: own, label } : []
  }),
)

export const standsByItself = ({ text }: Claim): boolean => !LEANS_ON_LAST.test(text) && !POINTS_ELSEWHERE.test(text)

interface Donor extends Claim {
  /** What it is about, as it writes it. */
  subject: string
  source: string
}

/** Claims that name, near their start, something that their document's title names or that one of its headings opens with. */
const donorsIn = once((reading: Reading): Donor[] => {
  const { statements, names, source } = reading
  const openers = statements.filter(({ kind }) => kind === 'heading').map(({ text }) => text.match(WORD)?.[0] ?? '')
  const subjects = new Set(
    [...(statements[0]?.text.match(WORD) ?? []), ...openers].filter(
      (word) => /^\p{Lu}/u.test(word) && names.has(stem(word)),
    ),
  )
  return claimsIn(reading)
    .filter(standsByItself)
    .flatMap((claim) => {
      const subject = claim.text
        .slice(0, 100)
        .match(WORD)
        ?.find((word) => subjects.has(word))
      return subject ? { ...claim, subject, source: source.name } : []
    })
})

const allDonors = once((corpus: Reading[]) => corpus.flatMap(donorsIn))
const everythingIn = once(({ text, source }: Reading) => `${text}\n${source.evidence ?? ''}`.toLowerCase())

const MOST_DONORS_TRIED = 150
/** Below this, a claim would be out of place at a glance. */
const LEAST_LIKENESS = 0.2

const roleOf = ({ label, statement }: Claim): string => label || (statement.heading?.text.replace(/^[\d. ]+/, '') ?? '')

/** The share of words in common, and more where both stand under the same label or heading. */
function likeness(one: Claim, other: Claim): number {
  if (one.label !== other.label) return 0
  const [mine, theirs] = [one.statement.words, other.statement.words]
  const hasSameRole = roleOf(one) !== '' && roleOf(one) === roleOf(other)
  return shared(mine, theirs) / Math.max(mine.size, theirs.size, 14) + (hasSameRole ? LEAST_LIKENESS * 0.8 : 0)
}

export const spliceSites: FindSites = (reading, corpus) => {
  const foreign = new Map<string, boolean>()
  function isForeign({ subject }: Donor): boolean {
    if (!foreign.has(subject)) foreign.set(subject, !everythingIn(reading).includes(stem(subject)))
    return foreign.get(subject)!
  }
  return claimsIn(reading).map((claim) =>
    site(claim, (random) => {
      const donors = allDonors(corpus)
      const first = random.below(donors.length)
      const tried = Array.from(
        { length: Math.min(donors.length, MOST_DONORS_TRIED) },
        (_, at) => donors[(first + at) % donors.length]!,
      )
      const fitting = tried
        .filter(({ text }) => Math.abs(text.length - claim.text.length) <= Math.max(20, claim.text.length / 4))
        .filter((donor) => likeness(donor, claim) >= LEAST_LIKENESS && isForeign(donor))
        .sort((a, b) => likeness(b, claim) - likeness(a, claim))
      const donor = random.pick(fitting.slice(0, 3))
      if (!donor) return null
      return {
        edits: [{ start: claim.start, end: claim.end, text: donor.text }],
        decidable_from: 'document',
        why: `The claim is about ${donor.subject}, which this document is not. It comes from ${donor.source}.`,
      }
    }),
  )
}
