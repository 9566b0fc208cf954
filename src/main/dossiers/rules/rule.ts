import type { Axis, Finding } from '../../../shared/check-results'
import type { Span } from '../../../shared/quotes'
import type { Figure } from '../../text/figures'
import type { Passage } from '../passages'
import type { Traced } from '../tracing/trace-passage'

/** An axis with the analyst's state applied, and the phrases, as stems, that a dossier may call it by. */
export interface KnownAxis extends Axis {
  phrases: string[]
  sampled: boolean
}

export interface CheckedPassage extends Passage {
  figures: Figure[]
  /** Empty where there is no evidence. */
  traced: Traced[]
}

/** All that a rule may look at. */
export interface Dossier {
  text: string
  passages: CheckedPassage[]
  axes: KnownAxis[]
  /** Found before the figures are, since a number inside it is no figure. */
  residue: Breach[]
}

export type Breach = Span & Pick<Finding, 'message' | 'expected'>

export type RuleCheck = (dossier: Dossier) => Iterable<Breach>
