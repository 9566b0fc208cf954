import { Pencil } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count } from '../../shared/format'
import type { JudgeConfig } from '../../shared/judges'
import { DEFAULT_RUBRIC } from '../../shared/rubric'
import { IconButton } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Choice, Field, Select, TextField } from '../components/Field'
import { DeleteButton } from '../components/RenameDelete'
import { JudgePicker } from '../judges/JudgePicker'
import { startRun } from '../judges/start-run'
import { PairSetPicker } from '../library/Picker'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { BLANK_POLICY, PolicyFields, requestFrom } from './PolicyFields'
import { RubricDialog } from './RubricDialog'

export function NewTrialDialog({ set, onClose }: { set?: string; onClose: () => void }): ReactNode {
  const [sets, setSets] = useState(set ? [set] : [])
  const [judge, setJudge] = useState<JudgeConfig | null>(null)
  const [rubricName, setRubricName] = useState(DEFAULT_RUBRIC.name)
  const [editing, setEditing] = useState(false)
  const [runs, setRuns] = useState('3')
  const [seed, setSeed] = useState('0')
  const [stopsEarly, setStopsEarly] = useState(true)
  const [form, setForm] = useState(BLANK_POLICY)
  const rubrics = useQuery('rubrics.list', {}).data ?? [DEFAULT_RUBRIC]
  const rubric = rubrics.find(({ name }) => name === rubricName) ?? DEFAULT_RUBRIC
  const usual = useQuery('trials.defaultJudge', { sets }, { keep: true }).data ?? null
  const known = useQuery('library.pairSets', { limit: 1000 }).data?.rows ?? []
  const pairs = known.filter(({ id }) => sets.includes(id)).reduce((total, chosen) => total + chosen.pairs, 0)

  async function start(): Promise<void> {
    const request = requestFrom(form)
    const policy = {
      ...request.policy,
      runs: Number(runs),
      seed: Number(seed),
      stop: stopsEarly ? 'early' : 'never',
    } as const
    startRun({
      id: await call('trials.create', { ...request, sets, judge: judge!, rubric: rubric.name, policy }),
      kind: 'trial',
    })
  }

  return (
    <>
      <Dialog
        title="New trial"
        wide
        onClose={onClose}
        submit={{
          label: 'Start trial',
          run: start,
          missing: sets.length === 0 ? 'Choose the pairs.' : !judge && 'Choose a judge.',
        }}
      >
        <PairSetPicker label="Pairs: your real ones, and controls" value={sets} onChange={setSets} />
        <JudgePicker key={usual?.spec} purpose="pairs" value={judge ?? usual} onChange={setJudge} />
        <div className="columns">
          <div className="row rubric-choice">
            <Field label="Rubric" hint={rubric.criteria.map(({ id }) => id).join(', ')}>
              <Select value={rubric.name} options={rubrics.map(({ name }) => [name, name])} onChange={setRubricName} />
            </Field>
            <IconButton icon={Pencil} label="Edit the rubric" onClick={() => setEditing(true)} />
            {rubric.name !== DEFAULT_RUBRIC.name && (
              <DeleteButton
                label="Delete the rubric"
                name={rubric.name}
                consequence="Its instructions and criteria are removed for good. Trials that used it keep their copy."
                remove={() => call('rubrics.delete', { name: rubric.name })}
              />
            )}
          </div>
          <TextField
            label="Runs in each orientation"
            hint={
              pairs > 0
                ? `${count(pairs, 'pair')}, both ways: up to ${count(2 * pairs * Number(runs), 'call')}`
                : 'Every pair is judged both ways.'
            }

            type="number"
            required
            min={1}
            max={25}
            value={runs}
            onChange={setRuns}
          />
        </div>
        <Choice checked={stopsEarly} onChange={setStopsEarly}>
          Stop as soon as the judge is rejected
        </Choice>
        <PolicyFields form={form} onChange={setForm}>
          <TextField label="Seed for the order of the pairs" type="number" required value={seed} onChange={setSeed} />
        </PolicyFields>
      </Dialog>
      {editing && <RubricDialog initial={rubric} onSaved={setRubricName} onClose={() => setEditing(false)} />}
    </>
  )
}
