import { ChevronLeft } from 'lucide-react'
import { type ReactNode, useLayoutEffect } from 'react'
import { focusTitle } from '../state/focus'
import { IconButton } from './Button'

interface Props {
  title: string
  subtitle?: ReactNode
  back?: { label: string; go: () => void }
  actions?: ReactNode
  /** They fill a column under the header: use `.scroll`, `.split` or a DataTable for the part that grows. */
  children?: ReactNode
}

export function Page({ title, subtitle, back, actions, children }: Props): ReactNode {
  useLayoutEffect(focusTitle, [])
  return (
    <>
      <header className="page-header">
        {back && <IconButton icon={ChevronLeft} label={back.label} onClick={back.go} />}
        <div className="titles">
          <h1 className="truncate" tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <span className="muted truncate">{subtitle}</span>}
        </div>
        {actions}
      </header>
      {children}
    </>
  )
}

/** A region that scrolls, and that the keyboard can reach to scroll it. */
export const Scroll = ({
  label,
  className = 'padded stack',
  children,
}: {
  label: string
  className?: string
  children: ReactNode
}): ReactNode => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
  <section className="scroll" aria-label={label} tabIndex={0}>
    <div className={className}>{children}</div>
  </section>
)

export const Card = ({
  title,
  note,
  children,
}: {
  title: string
  note?: ReactNode
  children: ReactNode
}): ReactNode => (
  <section className="card stack">
    <div>
      <h2>{title}</h2>
      {note && <p className="muted small">{note}</p>}
    </div>
    {children}
  </section>
)
