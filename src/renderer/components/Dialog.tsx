import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useAction } from '../state/action'
import { ErrorText } from './Badge'
import { Button } from './Button'
import { Field } from './Field'

interface Props {
  title: string
  onClose: () => void
  /** The dialog closes when `run` has succeeded, and shows its error otherwise. False keeps it open. */
  submit?: { label: string; run: () => unknown; disabled?: boolean; danger?: boolean }
  wide?: boolean
  children: ReactNode
}

/** A modal form. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, submit, wide, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => ref.current?.showModal(), [])
  // Closing the element, rather than unmounting it, gives the focus back to where it was.
  const close = (): void => ref.current?.close()
  const action = useAction(async () => {
    if ((await submit?.run()) !== false) close()
  })
  return (
    <dialog
      ref={ref}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && onClose()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault()
          event.stopPropagation()
          if (submit) action.run()
        }}
      >
        <h2 id={titleId}>{title}</h2>
        <div className="scroll padded">
          <div className="stack">{children}</div>
        </div>
        <ErrorText error={action.error} />
        <div className="row buttons">
          <Button onClick={close}>{submit ? 'Cancel' : 'Close'}</Button>
          {submit && (
            <Button
              type="submit"
              variant={submit.danger ? 'danger' : 'primary'}
              busy={action.busy}
              disabled={submit.disabled}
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
      <Field label={label}>
        <input
          value={text}
          onChange={(event) => setText(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
      </Field>
    </Dialog>
  )
}
