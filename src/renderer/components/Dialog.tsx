import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useAction } from '../state/action'
import { offerFocus } from '../state/focus'
import { attempt, notifyError, useDialogs } from '../state/notices'
import { ErrorText } from './Badge'
import { Button } from './Button'
import { TextField } from './Field'

interface Submit {
  label: string
  /** The dialog closes when this has succeeded, and shows its error otherwise. False keeps it open. */
  run: () => unknown
  /** Ends `run` early, where the dialog is closed meanwhile. */
  stop?: () => unknown
  disabled?: boolean
  /** What the analyst must do first. It is shown beside the button, which it disables. */
  missing?: string | false
  danger?: boolean
}

interface Props {
  title: string
  onClose: () => void
  submit?: Submit
  wide?: boolean
  children: ReactNode
}

/** A modal form. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, submit, wide, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => {
    const dialog = ref.current!
    dialog.showModal()
    useDialogs.setState((open) => [...open, dialog], true)
    return () => {
      useDialogs.setState((open) => open.filter((other) => other !== dialog), true)
      offerFocus()
    }
  }, [])
  // Closing the element, rather than unmounting it, gives the focus back to where it was.
  const close = (): void => ref.current?.close()
  const action = useAction(async () => {
    try {
      if ((await submit?.run()) !== false) close()
    } catch (error) {
      if (ref.current?.open) throw error
      notifyError(error)
    }
  })
  const stop = action.busy ? submit?.stop : undefined
  function onClosed(): void {
    if (stop) attempt(stop)
    onClose()
  }
  return (
    <dialog
      ref={ref}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && onClosed()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault()
          event.stopPropagation()
          if (submit && !action.busy) action.run()
        }}
      >
        <h2 id={titleId}>{title}</h2>
        <div className="scroll padded">
          <div className="stack">{children}</div>
        </div>
        <ErrorText error={action.error} />
        <div className="row buttons">
          <span className="grow muted">{submit?.missing}</span>
          <Button onClick={close}>{stop ? 'Stop' : submit ? 'Cancel' : 'Close'}</Button>
          {submit && (
            <Button
              type="submit"
              variant={submit.danger ? 'danger' : 'primary'}
              busy={action.busy}
              disabled={submit.disabled || Boolean(submit.missing)}
            >
              {submit.label}
            </Button>
          )}
        </div>
      </form>
    </dialog>
  )
}

interface PromptProps {
  title: string
  label: string
  initial?: string
  submitLabel: string
  onSubmit: (text: string) => unknown
  onClose: () => void
  children?: ReactNode
}

/** Asks for one line of text, such as a name or a reason. */
export function PromptDialog({
  title,
  label,
  initial = '',
  submitLabel,
  onSubmit,
  onClose,
  children,
}: PromptProps): ReactNode {
  const [text, setText] = useState(initial)
  return (
    <Dialog
      title={title}
      onClose={onClose}
      submit={{ label: submitLabel, run: () => onSubmit(text.trim()), disabled: !text.trim() }}
    >
      {children}
      <TextField label={label} value={text} onChange={setText} onFocus={(event) => event.target.select()} />
    </Dialog>
  )
}
