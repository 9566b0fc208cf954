import { Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { ACCURACY, DEFAULT_RUBRIC, type Rubric } from '../../shared/rubric'
import { Button, IconButton } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Field, Select, TextField } from '../components/Field'
import { call } from '../state/engine'

interface Props {
  initial: Rubric
  onSaved: (name: string) => void
  onClose: () => void
}

export function RubricDialog({ initial, onSaved, onClose }: Props): ReactNode {
  const [rubric, setRubric] = useState({
    ...initial,
    name: initial.name === DEFAULT_RUBRIC.name ? 'My rubric' : initial.name,
  })
  const { criteria } = rubric
  const change = (fields: Partial<Rubric>): void => setRubric({ ...rubric, ...fields })
  const changeCriterion = (index: number, fields: Partial<Rubric['criteria'][number]>): void =>
    change({ criteria: criteria.with(index, { ...criteria[index]!, ...fields }) })
  const ids = criteria.map(({ id }) => id.trim()).filter(Boolean)
  const accuracy = [rubric.accuracy, ACCURACY, ids[0]].find((id) => id && ids.includes(id))

  async function save(): Promise<void> {
    onSaved((await call('rubrics.save', { rubric: { ...rubric, accuracy } })).name)
  }

  return (
    <Dialog title="Rubric" wide onClose={onClose} submit={{ label: 'Save rubric', run: save }}>
      <div className="columns">
        <TextField label="Rubric name" required value={rubric.name} onChange={(text) => change({ name: text })} />
        <Field label="Planted flaws are decided by">
          <Select
            value={accuracy ?? ''}
            options={[...new Set(ids)].map((id) => [id, id])}
            onChange={(id) => change({ accuracy: id })}
          />
        </Field>
      </div>
      <Field
        label="Instructions"
        hint="Paste the prompt that you really use. The criteria and the reply format are added after it."
      >
        <textarea
          required
          rows={5}
          value={rubric.instructions}
          onChange={({ target }) => change({ instructions: target.value })}
        />
      </Field>
      <fieldset className="stack tight">
        <legend>Criteria</legend>
        {criteria.map(({ id, description }, index) => (
          <div key={index} className="row">
            <input
              required
              size={14}
              aria-label={`Criterion ${index + 1}`}
              value={id}
              onChange={({ target }) => changeCriterion(index, { id: target.value })}
            />
            <input
              className="grow"
              aria-label={`Description ${index + 1}`}
              value={description}
              onChange={({ target }) => changeCriterion(index, { description: target.value })}
            />
            <IconButton
              icon={Trash2}
              label={`Remove criterion ${index + 1}`}
              disabled={criteria.length === 1}
              onClick={() => change({ criteria: criteria.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <div>
          <Button
            variant="quiet"
            icon={Plus}
            onClick={() => change({ criteria: [...criteria, { id: '', description: '' }] })}
          >
            Add a criterion
          </Button>
        </div>
      </fieldset>
    </Dialog>
  )
}
