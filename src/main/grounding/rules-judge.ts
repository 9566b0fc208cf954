import type { AnswerSubject } from '../judges/judge'
import { follows } from './figures/arithmetic'
import { type Amount, knownIn, type Stated, statedIn, unfoundFigures } from './figures/found'

/** Arithmetic is costly, and an answer needs only so many figures held against it. */
const MOST_NAMED = 20

function inventedFigures(answer: string, sources: string[]): Stated[] {
  const unfound = unfoundFigures(answer, sources)
  if (unfound.length === 0) return []
  const starts = new Set(unfound.map(({ start }) => start))
  const beside = statedIn(answer).filter(
    (stated): stated is Amount => stated.kind !== 'phone' && !starts.has(stated.start),
  )
  const known = sources.flatMap(knownIn)
  const invented = unfound.values().filter((stated) => {
    if (stated.kind === 'phone' || !follows(stated, { answer, known, beside })) return true
    beside.splice(beside.findLastIndex(({ start }) => start < stated.start) + 1, 0, stated)
    return false
  })
  return invented.take(MOST_NAMED).toArray()
}

/** Accuses an answer of each figure that nothing accounts for. It cannot read, so it never clears one. */
export function judgeAnswerByRules({ answer, fragments, background }: AnswerSubject): object {
  const invented = fragments.length > 0 ? inventedFigures(answer, [...fragments, ...background]) : []
  if (invented.length === 0) return { claims: [], verdict: null }
  const statements = new Set(invented.map(({ text }) => text))
  return {
    claims: Array.from(statements, (statement) => ({ statement, quote: '', supported: false })),
    verdict: 'made_up',
  }
}
