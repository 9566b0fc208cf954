import { mapTexts, type Pair } from '../../shared/pairs'
import type { TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import { masker } from '../text/mask'
import { Source } from '../text/quotes'
import { remembering } from '../text/remember'

/** A pair exactly as the judge is shown it, with its texts ready for quotes to be looked up in. */
export interface ShownPair {
  pair: Pair
  sources: { left: Source; right: Source; evidence: Source | undefined }
}

/** Controls share their originals and their evidence, which are then masked and normalised once. */
const TEXTS_KEPT = 48

export function pairShower({ spec, text }: Material<TrialSpec>): (position: number) => ShownPair {
  const mask = masker(spec.policy.mask)
  const sourceFor = remembering(TEXTS_KEPT, (hash) => new Source(mask(text(hash))))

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
