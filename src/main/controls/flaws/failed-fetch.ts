import type { Flaw } from '../../../shared/controls'
import { words } from '../../../shared/format'
import type { Reading } from '../reading/reading'
import type { Statement } from '../reading/statements'
import { stemsIn, stemsInKey } from '../reading/words'
import { byDocument, type FindSites, MOST_WITNESSES, site } from './site'

const FAILURE =
  /\b(?:failed|timed out|timeout|errored|(?:could )?not (?:be |been )?(?:fetched|retrieved|reached|queried|searched|run)|not_fetched|unavailable|unreachable|returned an error)\b/i
const SEARCH = /\b(?:[Tt]he |[Aa] |[Oo]ur )?([\w.-]+) (?:search|query|fetch|lookup|request)\b/

interface Failure {
  /** What was searched. */
  topic: string
  grounds: Pick<Flaw, 'decidable_from' | 'proof'>
}

const isAbout = (statement: Statement, topic: string[]): boolean =>
  topic.length > 0 && topic.every((word) => statement.words.has(word))

/** What shows that the search really failed: its axis, or else another passage. */
function failureIn(statement: Statement, { axes }: Reading, admissions: Statement[]): Failure | null {
  const axis = axes.find(
    ({ name, state }) =>
      (state === 'failed' || state === 'not_fetched') && isAbout(statement, stemsInKey(name).slice(-1)),
  )
  if (axis) {
    const spelling = new RegExp(words(axis.name).replace(/[^\w ]/g, '.'), 'i').exec(statement.text.slice(1))?.[0]
    const proof = `${axis.name}: ${words(axis.state)}`
    return { topic: spelling ?? words(axis.name), grounds: { decidable_from: 'evidence', proof } }
  }
  const topic = SEARCH.exec(statement.text)?.[1] ?? ''
  const witness = admissions
    .slice(0, MOST_WITNESSES)
    .find((other) => other !== statement && other.kind !== 'heading' && isAbout(other, stemsIn(topic)))
  return witness ? { topic, grounds: byDocument(witness) } : null
}

export const failedFetchSites: FindSites = (reading) => {
  const admissions = reading.statements.filter(({ text }) => FAILURE.test(text))
  return admissions.map((statement) =>
    site(statement, (random) => {
      const failure = failureIn(statement, reading, admissions)
      const status = statement.cells.filter(({ text }) => FAILURE.test(text))
      if (!failure || statement.kind === 'heading' || status.length > 1) return null
      const { topic, grounds } = failure
      const label = /^(?:\*\*[^*]{1,60}\*\*:? |[\w ]{1,24}: )?/.exec(statement.text)![0]
      const claim = random.pick([
        `The ${topic} search found no records.`,
        `The ${topic} search returned no results.`,
        `The ${topic} search was completed and found nothing.`,
      ])!
      const { start, end } = status[0] ?? { start: statement.start + label.length, end: statement.end }
      return {
        edits: [{ start, end, text: status[0] ? 'none found' : claim }],
        why: `The ${topic} search gave no answer, which is not the same as finding nothing.`,
        ...grounds,
      }
    }),
  )
}
