import type { AnswerSubject } from '../judges/judge'
import { type Amount, knownIn, type Stated, statedIn, wordsFor } from './figures/amounts'
import { follows, isWorkedExample } from './figures/arithmetic'
import { unfoundFigures } from './figures/found'

/** Arithmetic is costly, and an answer needs only so many figures held against it. */
const MOST_NAMED = 20
/** The figures that arithmetic may draw on. The fragments come first. */
const MOST_KNOWN = 2000

const isAmount = (stated: Stated): stated is Amount => stated.kind !== 'phone'

function inventedFigures({ answer, question, date, fragments, background }: AnswerSubject): Stated[] {
  const sources = [...fragments, ...background]
  const unfound = unfoundFigures(answer, sources)
  if (unfound.length === 0) return []
  const today = knownIn(date ?? '')
  const known = [...sources.values().flatMap(knownIn).take(MOST_KNOWN), ...today]
  const open = new Set(unfound.map(({ start }) => start))
  const amounts = unfound.filter(isAmount).slice(0, MOST_NAMED)
  for (const quantity of amounts) {
    for (const price of amounts.filter((other) => isWorkedExample(quantity, other, known))) {
      open.delete(quantity.start)
      open.delete(price.start)
    }
  }
  const stated = statedIn(answer).filter(isAmount)
  const invented = unfound.values().filter((figure) => {
    const beside = stated.filter(({ start }) => !open.has(start))
    if (isAmount(figure) && follows(figure, { answer, question, known, beside })) open.delete(figure.start)
    return open.has(figure.start)
  })
  return invented.take(MOST_NAMED).toArray()
}

/** Accuses an answer of each figure that nothing accounts for. It cannot read, so it never clears one. */
export function judgeAnswerByRules(subject: AnswerSubject): object {
  const invented = subject.fragments.length > 0 ? inventedFigures(subject) : []
  if (invented.length === 0) return { claims: [], verdict: null }
  const statements = new Set(invented.map((figure) => wordsFor(subject.answer, figure)))
  return {
    claims: Array.from(statements, (statement) => ({ statement, quote: '', supported: false })),
    verdict: 'made_up',
  }
}
