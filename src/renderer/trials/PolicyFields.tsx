import type { ReactNode } from 'react'
import type { CallInput } from '../../shared/calls'
import { CHECK_IDS, type CheckId, DEFAULT_LIMITS } from '../../shared/policy'
import { CHECK_WORDS } from '../../shared/trial-wording'
import { Choice, TextField } from '../components/Field'

/** The settings that a live trial and a replay share, as they are typed. */
export interface PolicyForm {
  name: string
  mask: string
  bias: string
  strictQuotes: boolean
  /** In percent. */
  limits: Partial<Record<CheckId, string>>
}

export const BLANK_POLICY: PolicyForm = { name: '', mask: '', bias: '', strictQuotes: false, limits: {} }

export const requestFrom = ({
  name,
  mask,
  bias,
  strictQuotes,
  limits,
}: PolicyForm): Pick<CallInput<'trials.create'>, 'name' | 'biases' | 'policy'> => ({
  name: name.trim() || undefined,
  biases: bias.trim() ? [bias] : [],
  policy: {
    mask: mask.split(',').filter((masked) => masked.trim()),
    strict_quotes: strictQuotes,
    limits: Object.fromEntries(
      Object.entries(limits).flatMap(([id, typed]) => (typed ? [[id, Number(typed) / 100]] : [])),
    ),
  },
})

export function PolicyFields({
  form,
  onChange,
  children,
}: {
  form: PolicyForm
  onChange: (form: PolicyForm) => void
  children?: ReactNode
}): ReactNode {
  const change = (fields: Partial<PolicyForm>): void => onChange({ ...form, ...fields })
  return (
    <details>
      <summary>Name, masks, biases and limits</summary>
      <div className="stack">
        <div className="columns">
          <TextField
            label="Trial name"
            value={form.name}
            placeholder="The name of the pairs"
            onChange={(text) => change({ name: text })}
          />
          {children}
        </div>
        <TextField
          label="Names to mask"
          hint="Products, authors or models that the judge must not see, with commas between them."
          value={form.mask}
          onChange={(text) => change({ mask: text })}
        />
        <TextField
          label="A bias that you know of"
          hint="It is stated beside the result."
          value={form.bias}
          onChange={(text) => change({ bias: text })}
        />
        <div className="columns">
          {CHECK_IDS.map((id) => (
            <TextField
              key={id}
              label={`${CHECK_WORDS[id].title}, %`}
              type="number"
              min={0.1}
              max={50}
              step="any"
              value={form.limits[id] ?? 100 * DEFAULT_LIMITS[id]}
              onChange={(text) => change({ limits: { ...form.limits, [id]: text } })}
            />
          ))}
        </div>
        <Choice checked={form.strictQuotes} onChange={(strictQuotes) => change({ strictQuotes })}>
          Discard quotes that differ only in typography
        </Choice>
      </div>
    </details>
  )
}
