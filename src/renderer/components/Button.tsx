import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  busy?: boolean
}

export function Button({ variant, icon: Icon, busy, disabled, className, children, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${variant ?? ''} ${className ?? ''}`}
      disabled={disabled || busy}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinner" aria-hidden /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

export const IconButton = ({ label, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode => (
  <Button variant="quiet" className="icon" aria-label={label} title={label} {...rest} />
)

/** A number or phrase in running text that opens what is behind it. */
export const Link = (props: ComponentProps<'button'>): ReactNode => <button type="button" className="link" {...props} />
