import { isUnfetched } from '../../../shared/check-results'
import { sourceOf, type Traced } from '../tracing/trace-passage'
import type { Breach, Dossier } from './rule'

function explain({ item, expected, elsewhere }: Traced): string {
  const opening = elsewhere
    ? `${item.text} belongs elsewhere: it is at ${sourceOf(elsewhere).path}.`
    : `${item.text} does not trace to the evidence.`
  if (!expected) return opening
  const { path, value } = sourceOf(expected)
  return `${opening} Here the evidence has ${value === 'null' ? 'no value' : value} (${path}).`
}

export function* untracedFigures({ passages, axes }: Dossier): Generator<Breach> {
  const unfetched = new Set(axes.filter(({ state }) => isUnfetched(state)).map(({ name }) => name))
  for (const traced of passages.flatMap((passage) => passage.traced)) {
    const { item, source, expected } = traced
    if (source) continue
    const isKnown = expected && !unfetched.has(expected.axis?.name ?? '')
    yield {
      ...item,
      message: explain(isKnown ? traced : { ...traced, expected: undefined }),
      expected: isKnown ? sourceOf(expected) : undefined,
    }
  }
}
