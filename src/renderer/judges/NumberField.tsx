import type { ComponentProps, ReactNode } from 'react'
import type { Price } from '../../shared/judges'
import { Field } from '../components/Field'

interface Props extends Omit<ComponentProps<'input'>, 'onChange' | 'defaultValue'> {
  label: string
  initial: number | undefined
  onChange: (value: number | undefined) => void
}

/** A number that may be left blank. */
export const NumberField = ({ label, initial, onChange, ...rest }: Props): ReactNode => (
  <Field label={label}>
    <input
      type="number"
      min={1}
      defaultValue={initial}
      onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value))}
      {...rest}
    />
  </Field>
)

export const wholePrice = ({ input, output }: Partial<Price>): Price | undefined =>
  input === undefined || output === undefined ? undefined : { input, output }

export const PriceFields = ({
  price,
  onChange,
}: {
  price: Partial<Price>
  onChange: (price: Partial<Price>) => void
}): ReactNode => (
  <div className="columns">
    {(['input', 'output'] as const).map((side) => (
      <NumberField
        key={side}
        label={`Price per million ${side} tokens`}
        min={0}
        step="any"
        required={price.input !== undefined || price.output !== undefined}
        initial={price[side]}
        onChange={(value) => onChange({ ...price, [side]: value })}
      />
    ))}
  </div>
)
