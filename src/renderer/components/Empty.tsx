import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { goBack } from '../state/route'
import { Button } from './Button'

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

/** In place of a page whose subject has not arrived: nothing while it is on its way, and else why it will not come. */
export const Unavailable = ({ what, error }: { what: string; error: string | undefined }): ReactNode =>
  error && (
    <Empty title={`This ${what} cannot be shown`} actions={<Button onClick={goBack}>Go back</Button>}>
      {error}
    </Empty>
  )
