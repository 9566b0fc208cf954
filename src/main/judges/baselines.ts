import { BASELINE_NAMES, type BaselineName, BASELINES } from '../../shared/difficulty'
import { baselinePreference, MEASURES } from '../text/surface'
import type { PairSubject, Score } from './judge'

/** A text's first words, ending where a word does, so that they pass the quote check. A short text is quoted whole. */
const opening = (text: string): string => (/^(?:\s*\S){60}[^ \n]*/.exec(text)?.[0] ?? text).trim()

function scoresFor(subject: PairSubject, winner: Score['winner']): Score[] {
  const slot = winner === 'B' ? 'B' : 'A'
  const quote = opening(subject[slot])
  return subject.criteria.map((criterion) => ({ criterion, quote, quote_from: slot, winner }))
}

const bySurface =
  (name: BaselineName) =>
  (subject: PairSubject): Score[] => {
    const measure = MEASURES[BASELINES[name].feature]
    const preference = baselinePreference(name, measure(subject.A), measure(subject.B))
    return scoresFor(subject, preference > 0 ? 'A' : preference < 0 ? 'B' : 'tie')
  }

/** The judges that never read a word. */
export const BASELINE_JUDGES: Record<string, (subject: PairSubject) => Score[]> = {
  'baseline:first': (subject) => scoresFor(subject, 'A'),
  'baseline:second': (subject) => scoresFor(subject, 'B'),
  ...Object.fromEntries(BASELINE_NAMES.map((name) => [`baseline:${name}`, bySurface(name)])),
}
