import { cloneElement, type ComponentProps, type ReactElement, type ReactNode, useId, useRef } from 'react'
import { useHotkeys } from '../state/hotkeys'

/** A label, and an optional hint, around one input, select or text area. */
export function Field({
  label,
  hint,
  children,
}: {
  label: string
  hint?: ReactNode
  children: ReactElement<{ id?: string; 'aria-describedby'?: string }>
}): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <span id={`${id}-hint`} className="muted small">
          {hint}
        </span>
      )}
    </div>
  )
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  hint?: string
  onChange: (text: string) => void
}

export const TextField = ({ label, hint, onChange, ...rest }: TextFieldProps): ReactNode => (
  <Field label={label} hint={hint}>
    <input {...rest} onChange={(event) => onChange(event.target.value)} />
  </Field>
)

interface SelectProps<Value extends string> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value
  options: readonly (readonly [value: Value, label: string])[]
  onChange: (value: Value) => void
}

export const Select = <Value extends string>({ options, onChange, ...rest }: SelectProps<Value>): ReactNode => (
  <select {...rest} onChange={(event) => onChange(event.target.value as Value)}>
    {options.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </select>
)

interface ChoiceProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  type?: 'checkbox' | 'radio'
  onChange: (checked: boolean) => void
}

export const Choice = ({ type = 'checkbox', onChange, children, ...rest }: ChoiceProps): ReactNode => (
  <label className="choice">
    <input type={type} {...rest} onChange={(event) => onChange(event.target.checked)} />
    <span>{children}</span>
  </label>
)

interface SearchBoxProps {
  /** What is searched, in the plural. */
  of: string
  value: string
  onChange: (value: string) => void
}

export function SearchBox({ of, value, onChange }: SearchBoxProps): ReactNode {
  const ref = useRef<HTMLInputElement>(null)
  const focus = (): void => ref.current?.focus()
  useHotkeys({ '/': focus, 'mod+f': focus })
  return (
    <input
      ref={ref}
      type="search"
      aria-label={`Search ${of}`}
      placeholder="Search"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  )
}
