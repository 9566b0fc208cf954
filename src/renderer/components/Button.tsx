import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { useHotkeys } from '../state/hotkeys'

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  busy?: boolean
}

/** While it is busy it ignores presses. It is not disabled, which would cost it the focus. */
export function Button({ variant, icon: Icon, busy, className, onClick, children, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${variant ?? ''} ${className ?? ''}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinner" aria-hidden /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

/** A button that a letter key also presses, and that says so. */
export function HotkeyButton({
  hotkey,
  children,
  ...rest
}: Props & { hotkey: string; onClick: () => void }): ReactNode {
  useHotkeys(rest.disabled ? {} : { [hotkey.toLowerCase()]: rest.onClick })
  return (
    <Button aria-keyshortcuts={hotkey.toUpperCase()} {...rest}>
      {children} <kbd aria-hidden>{hotkey.toUpperCase()}</kbd>
    </Button>
  )
}

export const IconButton = ({ label, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode => (
  <Button variant="quiet" className="icon" aria-label={label} title={label} {...rest} />
)

/** A number or phrase in running text that opens what is behind it. */
export const Link = (props: ComponentProps<'button'>): ReactNode => <button type="button" className="link" {...props} />
