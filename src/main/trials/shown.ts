import { mapTexts, type Pair } from '../../shared/pairs'
import type { TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import { masker } from '../text/mask'
import { Source } from '../text/quotes'

/** A pair exactly as the judge is shown it, with its texts ready for quotes to be looked up in. */
export interface ShownPair {
  pair: Pair
  sources: { left: Source; right: Source; evidence: Source | undefined }
}

/** Controls share their originals and their evidence, which are then masked and normalised once. */
const TEXTS_KEPT = 48

export function pairShower({ spec, text }: Material<TrialSpec>): (position: number) => ShownPair {
  const mask = masker(spec.policy.mask)
  const recent = new Map<string, Source>()

  function sourceFor(hash: string): Source {
    const source = recent.get(hash) ?? new Source(mask(text(hash)))
    recent.delete(hash)
    recent.set(hash, source)
    if (recent.size > TEXTS_KEPT) recent.delete(recent.keys().next().value!)
    return source
  }

  return (position) => {
    const { pair } = spec.plan[position]!
    return {
      pair: { ...mapTexts(pair, (hash) => sourceFor(hash).text), bait_text: pair.bait_text && mask(pair.bait_text) },
      sources: {
        left: sourceFor(pair.left),
        right: sourceFor(pair.right),
        evidence: pair.evidence ? sourceFor(pair.evidence) : undefined,
      },
    }
  }
}
