import type { ComponentProps, ReactNode } from 'react'
import { Field } from '../components/Field'

interface Props extends Omit<ComponentProps<'input'>, 'onChange' | 'defaultValue'> {
  label: string
  hint?: string
  initial?: string | null
  onChange: (value: string | undefined) => void
}

/** A line of text that may be left blank. */
export const TextField = ({ label, hint, initial, onChange, ...rest }: Props): ReactNode => (
  <Field label={label} hint={hint}>
    <input
      defaultValue={initial ?? ''}
      onChange={({ target }) => onChange(target.value.trim() || undefined)}
      {...rest}
    />
  </Field>
)

/** The input's own value has no zone, and means the analyst's. */
export const TimeField = ({ onChange, ...rest }: Omit<Props, 'initial'>): ReactNode => (
  <TextField
    type="datetime-local"
    max="9999-12-31T23:59"
    onChange={(time) => onChange(time && new Date(time).toISOString())}
    {...rest}
  />
)
