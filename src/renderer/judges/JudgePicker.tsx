import type { ReactNode } from 'react'
import type { JudgeConfig } from '../../shared/judges'
import { Field } from '../components/Field'

interface Props {
  /** Decides which built-in judges are offered: baselines judge pairs only, and only a model can write. */
  purpose: 'pairs' | 'answers' | 'writing'
  value: JudgeConfig | null
  onChange: (judge: JudgeConfig | null) => void
}

export const JudgePicker = ({ value, onChange }: Props): ReactNode => (
  <Field label="Judge">
    <input value={value?.spec ?? ''} onChange={(event) => onChange({ spec: event.target.value })} />
  </Field>
)
