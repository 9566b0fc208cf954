import type { Finding } from '../../shared/check-results'
import { UserError } from '../../shared/errors'
import type { Span } from '../../shared/quotes'
import { Fault } from '../judges/fault'
import type { PairSubject, Score } from '../judges/judge'
import { remembering } from '../text/remember'
import { checkDossier } from './check-dossier'
import { indexEvidence } from './evidence/evidence'

const EVIDENCE_KEPT = 16
const TEXTS_KEPT = 32
const MARGIN = 30

/** A passage and some words around it. It starts and ends at white space, so that it passes the quote check. */
function quoteAround(text: string, { start, end }: Span): string {
  const isGap = (at: number): boolean => ' \n'.includes(text[at]!)
  const reach = (from: number, step: number): number => {
    let [at, seen] = [from, 0]
    for (; at >= 0 && at < text.length && (seen < MARGIN || !isGap(at)); at += step) if (/\S/.test(text[at]!)) seen++
    return at
  }
  return text.slice(reach(start - 1, -1) + 1, reach(end, 1)).trim()
}

/** The first finding of one list that the other has no match for. */
function firstExtra(more: Finding[], fewer: Finding[]): Finding | undefined {
  const keyOf = ({ rule, text }: Finding): string => `${rule} ${text}`
  const matches = Map.groupBy(fewer, keyOf)
  return more.find((finding) => !matches.get(keyOf(finding))?.pop())
}

function indexOrFault(evidence: string): ReturnType<typeof indexEvidence> {
  try {
    return indexEvidence(evidence)
  } catch (error) {
    throw error instanceof UserError ? new Fault('fatal', error.message) : error
  }
}

/** Prefers the document with fewer findings, on every criterion, and quotes a finding that the other lacks. */
export function createRulesJudge(): (subject: PairSubject) => Score[] {
  const checkerFor = remembering(EVIDENCE_KEPT, (evidence) => {
    const index = evidence ? indexOrFault(evidence) : null
    return remembering(TEXTS_KEPT, (text) => checkDossier(text, index).findings)
  })
  return (subject) => {
    const check = checkerFor(subject.evidence ?? '')
    const [a, b] = [check(subject.A), check(subject.B)]
    const winner = a.length === b.length ? 'tie' : a.length < b.length ? 'A' : 'B'
    const slot = winner === 'A' || subject.A.trim() === '' ? 'B' : 'A'
    const extra = winner === 'tie' ? undefined : winner === 'A' ? firstExtra(b, a) : firstExtra(a, b)
    const quote = quoteAround(subject[slot], extra ?? { start: 0, end: 0 })
    return subject.criteria.map((criterion) => ({ criterion, quote, quote_from: slot, winner }))
  }
}
