import { termsOf } from '../grounding/search/terms'
import type { AnswerSubject } from '../judges/judge'
import { findSentences } from '../text/sentences'

const HANDS_OVER = /colleague|a person|human/i
const CURT = /as I said|obviously/i
const SUPPORTED_SHARE = 0.6

const sentencesOf = (text: string): string[] => findSentences(text).map(({ start, end }) => text.slice(start, end))

function claimFor(statement: string, passages: string[]): { statement: string; quote: string; supported: boolean } {
  const terms = termsOf(statement)
  const shared = (passage: string): string[] => termsOf(passage).filter((term) => terms.includes(term))
  const closest = passages.reduce((best, passage) => (shared(passage).length > shared(best).length ? passage : best))
  const missing = terms.filter((term) => !shared(closest).includes(term))
  const supported = missing.length <= terms.length * (1 - SUPPORTED_SHARE) && !missing.some((term) => /\d/.test(term))
  // Like a careless model, it quotes the answer back where the fragment says the same in other words.
  return { statement, supported, quote: !supported ? '' : missing.length > 1 ? statement : closest }
}

/** No model: a judge of answers, simulated by matching words. */
export function simulatedGrounding({ answer, fragments }: AnswerSubject): object {
  const [handsOver, isCurt] = [HANDS_OVER.test(answer), CURT.test(answer)]
  const grades = {
    resolved: !handsOver && !isCurt,
    handoff: handsOver ? 'correct' : isCurt ? 'missed' : 'none_needed',
    tone: isCurt ? 'poor' : 'good',
  }
  if (fragments.length === 0) return grades
  const statements = sentencesOf(answer).filter((sentence) => termsOf(sentence).length > 2 && !CURT.test(sentence))
  const claims = statements.map((statement) => claimFor(statement, fragments.flatMap(sentencesOf)))
  return { claims, verdict: claims.every(({ supported }) => supported) ? 'not_made_up' : 'made_up', ...grades }
}
