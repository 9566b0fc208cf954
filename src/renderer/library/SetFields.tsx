import type { ReactNode } from 'react'
import { Field } from '../components/Field'

export interface SetDetails {
  name?: string
  task?: string
}

/** What both ways of pairing documents ask for. A blank field is left out. */
export function SetFields({
  value,
  onChange,
}: {
  value: SetDetails
  onChange: (value: SetDetails) => void
}): ReactNode {
  const change = (field: keyof SetDetails) => (event: { target: { value: string } }) =>
    onChange({ ...value, [field]: event.target.value.trim() || undefined })
  return (
    <>
      <Field label="Task" hint="Optional. The question that both documents answer; the judge is shown it.">
        <textarea rows={2} onChange={change('task')} />
      </Field>
      <Field label="Name of the set" hint="Optional.">
        <input onChange={change('name')} />
      </Field>
    </>
  )
}
