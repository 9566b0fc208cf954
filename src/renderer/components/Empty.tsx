import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  icon?: LucideIcon
  title: string
  /** What to do next. */
  children?: ReactNode
  actions?: ReactNode
}

export const Empty = ({ icon: Icon, title, children, actions }: Props): ReactNode => (
  <div className="empty">
    {Icon && <Icon aria-hidden />}
    <h2>{title}</h2>
    {children && <p className="muted">{children}</p>}
    {actions && <div className="row wrap">{actions}</div>}
  </div>
)
