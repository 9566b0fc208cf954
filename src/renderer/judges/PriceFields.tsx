import type { ReactNode } from 'react'
import type { Price } from '../../shared/judges'
import { OptionalNumber } from '../components/Optional'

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
      <OptionalNumber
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
