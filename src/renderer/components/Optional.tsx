import { lightFormat } from 'date-fns/lightFormat'
import type { ComponentProps, ReactNode } from 'react'
import { Field } from './Field'

/** Fields that may be left blank, which they report as undefined. Each keeps its own text. */
interface Props<Value> extends Omit<ComponentProps<'input'>, 'onChange' | 'defaultValue'> {
  label: string
  hint?: string
  initial?: Value | null
  onChange: (value: Value | undefined) => void
}

export const OptionalText = ({ label, hint, initial, onChange, ...rest }: Props<string>): ReactNode => (
  <Field label={label} hint={hint}>
    <input
      defaultValue={initial ?? ''}
      onChange={({ target }) => onChange(target.value.trim() || undefined)}
      {...rest}
    />
  </Field>
)

export const OptionalNumber = ({ initial, onChange, ...rest }: Props<number>): ReactNode => (
  <OptionalText
    type="number"
    min={1}
    initial={initial?.toString()}
    onChange={(text) => onChange(text === undefined ? undefined : Number(text))}
    {...rest}
  />
)

/** Takes and gives ISO times. The input's own value has no zone, and means the analyst's. */
export const OptionalTime = ({ initial, onChange, ...rest }: Props<string>): ReactNode => (
  <OptionalText
    type="datetime-local"
    max="9999-12-31T23:59"
    initial={initial && lightFormat(initial, "yyyy-MM-dd'T'HH:mm")}
    onChange={(time) => onChange(time && new Date(time).toISOString())}
    {...rest}
  />
)
