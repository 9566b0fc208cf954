import type { Reason, Verdict } from '../../../shared/grounding-results'
import { indexOfWhole } from '../../text/boundaries'
import { contains, Source } from '../../text/quotes'
import { findSentences } from '../../text/sentences'
import { statedIn } from '../figures/amounts'
import { unfoundFigures } from '../figures/found'
import type { Claim, JudgeReply } from '../judge-reply'
import type { Evidence, NoEvidence } from './evidence'

export interface Ruling {
  verdict: Verdict
  reason: Reason | null
  statements: string[]
}

export interface Answered {
  answer: string
  /** Earlier fragments, the system prompt and the customer's words. */
  background: string[]
}

export const ruling = (verdict: Verdict, reason: Reason | null, statements: string[] = []): Ruling => ({
  verdict,
  reason,
  statements,
})

const unstopped = (sentence: string): Source => new Source(sentence.trim().replace(/[.!]$/, ''))

/** Held to the rule for quotes, except that a figure ("$49") or a whole sentence ("It is free.") may be short. */
function isSaid(answer: Source, text: string): boolean {
  const statement = new Source(text)
  if (contains(answer, statement) || statedIn(answer.text).some((figure) => figure.text === text)) return true
  if (statedIn(text).length > 0) return indexOfWhole(answer.form('joined'), statement.form('joined')) >= 0
  const sentence = unstopped(text)
  return findSentences(answer.text).some(({ start, end }) =>
    contains(unstopped(answer.text.slice(start, end)), sentence),
  )
}

function accusation(claims: Claim[], { answer }: Answered): Ruling {
  const accused = claims.filter(({ supported }) => supported === false).map(({ statement }) => statement)
  if (accused.length === 0) return ruling('discarded', 'no_statement')
  const source = new Source(answer)
  const said = accused.filter((statement) => isSaid(source, statement))
  return said.length > 0 ? ruling('made_up', null, said) : ruling('discarded', 'statement_not_in_answer')
}

function acquittal(claims: Claim[], { answer, background }: Answered, evidence: Evidence): Ruling {
  if (claims.length === 0) return ruling('discarded', 'no_claims')
  if (claims.some(({ supported }) => supported !== true)) return ruling('discarded', 'unsupported_claim')
  const fragments = evidence.fragments.map(({ text }) => text)
  const sources = fragments.map((text) => new Source(text))
  const isQuoted = (quote: Source): boolean => sources.some((source) => contains(source, quote))
  if (!claims.every(({ quote }) => isQuoted(new Source(quote)))) return ruling('discarded', 'quote_not_in_fragments')
  const unfound = unfoundFigures(answer, [...fragments, ...background]).map(({ text }) => text)
  return unfound.length > 0 ? ruling('discarded', 'unfound_figure', unfound) : ruling('not_made_up', null)
}

/** An answer's verdict. Without evidence the judge's reply is not looked at. */
export function ruleOn(answered: Answered, evidence: Evidence | NoEvidence, reply: JudgeReply): Ruling {
  if (!evidence.found) return ruling('no_evidence', evidence.reason)
  if (reply.verdict === 'made_up') return accusation(reply.claims, answered)
  if (reply.verdict === 'not_made_up') return acquittal(reply.claims, answered, evidence)
  return ruling('unjudged', reply.problem)
}
