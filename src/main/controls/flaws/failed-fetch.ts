import { isUnfetched } from '../../../shared/check-results'
import type { Flaw } from '../../../shared/controls'
import { words } from '../../../shared/format'
import { stem } from '../../dossiers/words'
import { overlapping } from '../../text/spans'
import type { Reading } from '../reading/reading'
import type { Statement } from '../reading/statements'
import { stemsIn, stemsInKey, WORD } from '../reading/words'
import { byDocument, type FindSites, MOST_WITNESSES, site } from './site'
import { inCaseOf } from './wording'

const FAILURE =
  /\b(?:failed|timed out|timeout|errored|(?:could )?not (?:be |been )?(?:fetched|retrieved|reached|queried|searched|run)|not_fetched|unavailable|unreachable|returned an error)\b/i
const SEARCH = /\b(?:[Tt]he |[Aa] |[Oo]ur )?([\w.-]+) (?:search|query|fetch|lookup|request)\b/

const SEARCH_FOR = /\b(?:search|query|fetch|lookup) (?:of|for) ((?:[\w-]+ ){0,2}?[\w-]+) (?:failed|timed|errored)\b/

interface Failure {
  /** Such as "patent search" or "search for CDN logs". */
  search: string
  grounds: Pick<Flaw, 'decidable_from' | 'proof'>
}

const isAbout = (statement: Statement, topic: string[]): boolean =>
  topic.length > 0 && topic.every((word) => statement.words.has(word))

/** Words as the statement spells them, but for a capital that only opens it. */
function spelled(topic: string, { text }: Statement, { names }: Reading): string {
  const spellings = new Map((text.match(WORD) ?? []).map((word) => [word.toLowerCase(), word]))
  return topic.replace(WORD, (word) => {
    const own = spellings.get(word.toLowerCase()) ?? word
    return /^\p{Lu}\p{Ll}+$/u.test(own) && !names.has(stem(own)) ? own.toLowerCase() : own
  })
}

/** What shows that the search really failed: its axis, or else another passage. */
function failureIn(statement: Statement, reading: Reading, admissions: Statement[]): Failure | null {
  const topic = SEARCH.exec(statement.text)?.[1] ?? ''
  const search = `${spelled(topic, statement, reading)} search`
  const axis = reading.axes.find(
    ({ name, state }) => isUnfetched(state) && isAbout(statement, stemsInKey(name).slice(-1)),
  )
  if (axis) {
    const isNamed = stemsIn(topic).some((word) => stemsInKey(axis.name).includes(word))
    const sought = SEARCH_FOR.exec(statement.text)?.[1] ?? words(axis.name)
    return {
      search: isNamed ? search : `search for ${spelled(sought, statement, reading)}`,
      grounds: { decidable_from: 'evidence', proof: `${axis.name}: ${words(axis.state)}` },
    }
  }
  const witness = admissions
    .slice(0, MOST_WITNESSES)
    .find((other) => other !== statement && other.kind !== 'heading' && isAbout(other, stemsIn(topic)))
  return witness ? { search, grounds: byDocument(witness) } : null
}

const OUTCOMES = ['found no records', 'returned no results', 'was completed and found nothing']

export const failedFetchSites: FindSites = (reading) => {
  const admissions = reading.statements.filter(({ text }) => FAILURE.test(text))
  return admissions.map((statement) =>
    site(statement, (random) => {
      const failure = failureIn(statement, reading, admissions)
      const [status, ...others] = statement.cells.filter(({ text }) => FAILURE.test(text))
      const saysMore = !status && overlapping(reading.figures, statement).some(({ field }) => field)
      if (!failure || statement.kind === 'heading' || others.length > 0 || saysMore) return null
      const label = /^(?:\*\*[^*]{1,60}\*\*:? |[\w ]{1,24}: )?/.exec(statement.text)![0]
      const { start, end } = status ?? { start: statement.start + label.length, end: statement.end }
      const text = status ? inCaseOf(status.text, 'none found') : `The ${failure.search} ${random.pick(OUTCOMES)}.`
      return {
        edits: [{ start, end, text }],
        why: `The ${failure.search} gave no answer, which is not the same as finding nothing.`,
        ...failure.grounds,
      }
    }),
  )
}
