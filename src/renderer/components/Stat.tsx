import { Fragment, type ReactNode } from 'react'
import type { Tone } from './Badge'

interface Props {
  label: string
  value: ReactNode
  note?: ReactNode
  tone?: Tone
  /** Opens the rows behind the number. */
  onClick?: () => void
  pressed?: boolean
}

/** One headline number. Put several in a `.stats`. */
export function Stat({ label, value, note, tone, onClick, pressed }: Props): ReactNode {
  const Tag = onClick ? 'button' : 'div'
  return (
    <Tag className={`stat ${tone ? `tone-${tone}` : ''}`} onClick={onClick} aria-pressed={pressed}>
      <span className="muted small">{label}</span>
      <strong>{value}</strong>
      {note && <span className="muted small">{note}</span>}
    </Tag>
  )
}

/** Names and values. Those with no value are left out. */
export const Facts = ({ facts }: { facts: Record<string, ReactNode> }): ReactNode => (
  <dl className="facts">
    {Object.entries(facts).map(
      ([name, value]) =>
        (value === 0 || Boolean(value)) && (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ),
    )}
  </dl>
)
