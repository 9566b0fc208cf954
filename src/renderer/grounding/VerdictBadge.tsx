import type { ReactNode } from 'react'
import type { Verdict } from '../../shared/grounding-results'
import { Badge, type Tone } from '../components/Badge'
import { tagLabel } from './filters'

const TONES: Partial<Record<Verdict, Tone>> = { made_up: 'red', no_evidence: 'amber', discarded: 'amber' }

export const VerdictBadge = ({ verdict }: { verdict: Verdict }): ReactNode => (
  <Badge tone={TONES[verdict]}>{tagLabel(verdict)}</Badge>
)
