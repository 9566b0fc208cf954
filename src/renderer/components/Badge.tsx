import { CircleHelp, CircleMinus, type LucideIcon, OctagonX } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Outcome, OUTCOME_LABELS } from '../../shared/outcome'

export type Tone = 'red' | 'amber' | 'grey' | 'blue'

const OUTCOME_TONES: Record<Outcome, Tone> = { rejected: 'red', inconclusive: 'amber', not_rejected: 'grey' }
const OUTCOME_ICONS: Record<Outcome, LucideIcon> = {
  rejected: OctagonX,
  inconclusive: CircleHelp,
  not_rejected: CircleMinus,
}

export const Badge = ({
  tone = 'grey',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}): ReactNode => (
  <span className={`badge tone-${tone}`}>
    {Icon && <Icon aria-hidden />}
    {children}
  </span>
)

export const OutcomeBadge = ({ outcome }: { outcome: Outcome }): ReactNode => (
  <Badge tone={OUTCOME_TONES[outcome]} icon={OUTCOME_ICONS[outcome]}>
    {OUTCOME_LABELS[outcome]}
  </Badge>
)

/** A run's outcome in a sentence, with any further lines under it. */
export function OutcomeBanner({
  outcome,
  headline,
  children,
}: {
  outcome: Outcome
  headline: string
  children?: ReactNode
}): ReactNode {
  const Icon = OUTCOME_ICONS[outcome]
  return (
    <section className={`banner tone-${OUTCOME_TONES[outcome]}`} aria-label="Outcome">
      <Icon aria-hidden />
      <div className="stack tight">
        <h2>{OUTCOME_LABELS[outcome]}</h2>
        <p className="headline">{headline}</p>
        {children}
      </div>
    </section>
  )
}

export const Callout = ({ tone = 'grey', children }: { tone?: Tone; children: ReactNode }): ReactNode => (
  <div className={`callout tone-${tone}`}>{children}</div>
)

export const ErrorText = ({ error }: { error: string | null | undefined }): ReactNode =>
  error && (
    <div className="callout tone-red" role="alert">
      {error}
    </div>
  )
