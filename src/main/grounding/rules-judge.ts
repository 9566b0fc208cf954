import type { AnswerSubject } from '../judges/judge'
import { follows, isWorkedExample } from './figures/arithmetic'
import { type Amount, knownIn, type Stated, statedIn, unfoundFigures } from './figures/found'

/** Arithmetic is costly, and an answer needs only so many figures held against it. */
const MOST_NAMED = 20
/** The figures that arithmetic may draw on. The fragments come first. */
const MOST_KNOWN = 2000

const isAmount = (stated: Stated): stated is Amount => stated.kind !== 'phone'

function inventedFigures(answer: string, sources: string[]): Stated[] {
  const unfound = unfoundFigures(answer, sources)
  if (unfound.length === 0) return []
  const known = sources.values().flatMap(knownIn).take(MOST_KNOWN).toArray()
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
    if (isAmount(figure) && follows(figure, { answer, known, beside })) open.delete(figure.start)
    return open.has(figure.start)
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
