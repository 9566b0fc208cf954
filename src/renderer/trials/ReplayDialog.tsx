import { type ReactNode, useState } from 'react'
import { count, number } from '../../shared/format'
import { JUDGMENT_LAYOUT, type Mapping } from '../../shared/tables'
import { Callout, ErrorText } from '../components/Badge'
import { Link } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { TextField } from '../components/Field'
import { importPairs } from '../library/importing'
import { LogChoice } from '../library/LogChoice'
import { askMapping } from '../library/mapping'
import { PairSetPicker } from '../library/Picker'
import { useAction } from '../state/action'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { openRun } from '../state/route'
import { BLANK_POLICY, PolicyFields, requestFrom } from './PolicyFields'

export function ReplayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [sets, setSets] = useState<string[]>([])
  const [log, setLog] = useState<{ judgments: string; mapping: Mapping }>()
  const [pattern, setPattern] = useState('')
  const [judgeName, setJudgeName] = useState('')
  const [form, setForm] = useState(BLANK_POLICY)
  const reading = log && { ...log, pattern: pattern || undefined }
  const { data: preview, error } = useQuery('trials.previewJudgments', reading ?? null, { keep: true })
  const readsNothing = preview?.raw === preview?.calls && preview?.readable === 0

  const choose = useAction(async (judgments: string) => {
    const mapping = await askMapping(judgments, JUDGMENT_LAYOUT)
    if (!mapping) return
    setPattern((await call('trials.previewJudgments', { judgments, mapping })).suggestion ?? '')
    // Another tool's log holds its pairs too.
    if ((await call('library.previewTable', { path: judgments, columns: {} })).log)
      setSets(await importPairs([judgments]))
    setLog({ judgments, mapping })
  })

  async function replay(): Promise<void> {
    const id = await call('trials.replay', {
      ...requestFrom(form),
      ...reading!,
      sets,
      judgeName: judgeName.trim() || undefined,
    })
    openRun({ id, kind: 'trial' })
  }

  return (
    <Dialog
      title="Audit a recorded judge"
      wide
      onClose={onClose}
      submit={{
        label: 'Audit',
        run: replay,
        missing: log ? sets.length === 0 && 'Choose the pairs.' : 'Choose the log.',
        disabled: !preview || readsNothing,
      }}
    >
      <fieldset>
        <legend>Its recorded calls</legend>
        <LogChoice
          path={log?.judgments}
          hint="A FastChat or promptfoo log, or a row for each call: pair_id, first, and scores, winner or reply."
          busy={choose.busy}
          onChoose={choose.run}
        />
      </fieldset>
      {log && (pattern || error || (preview && preview.readable < preview.raw)) && (
        <TextField
          label="Pattern for free-text replies"
          hint="A regular expression. Group 1 of its last match is the slot: A, B or tie."
          className="mono"
          value={pattern}
          onChange={setPattern}
        />
      )}
      <ErrorText error={choose.error ?? error} />
      {preview && preview.raw > 0 && (
        <Callout tone={preview.suggestion || readsNothing ? 'amber' : 'grey'}>
          {number(preview.readable)} of the first {count(preview.raw, 'reply', 'replies')} give a verdict.{' '}
          {preview.suggestion && <Link onClick={() => setPattern(preview.suggestion!)}>Try {preview.suggestion}</Link>}
          <pre className="muted">The first ends: {preview.example}</pre>
        </Callout>
      )}
      <PairSetPicker label="The pairs that it judged" value={sets} onChange={setSets} />
      <PolicyFields form={form} onChange={setForm}>
        <TextField label="Judge’s name" value={judgeName} placeholder="The name of the log" onChange={setJudgeName} />
      </PolicyFields>
    </Dialog>
  )
}
