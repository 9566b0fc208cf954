import { FilePlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { count, number } from '../../shared/format'
import { JUDGMENT_LAYOUT, type Mapping, TABLE_EXTENSIONS } from '../../shared/tables'
import { Callout, ErrorText } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Field } from '../components/Field'
import { DropZone } from '../library/DropZone'
import { askMapping } from '../library/mapping'
import { PairSetPicker } from '../library/Picker'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'
import { fileName } from '../state/files'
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

  const choose = useAction(async (paths: string[] | Promise<string[]>) => {
    const [judgments] = await paths
    const mapping = judgments && (await askMapping(judgments, JUDGMENT_LAYOUT))
    if (!mapping) return
    setPattern((await call('trials.previewJudgments', { judgments, mapping })).suggestion ?? '')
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
      submit={{ label: 'Audit', run: replay, disabled: sets.length === 0 || !preview || readsNothing }}
    >
      <PairSetPicker label="The pairs that it judged" value={sets} onChange={setSets} />
      <fieldset>
        <legend>Its recorded calls</legend>
        <DropZone className="row" hint="Drop the log here" onDrop={choose.run}>
          <Button
            icon={FilePlus}
            busy={choose.busy}
            onClick={() =>
              choose.run(host('dialog.open', { title: 'Choose the recorded calls', extensions: TABLE_EXTENSIONS }))
            }
          >
            Choose the log
          </Button>
          <span className={log ? 'truncate' : 'muted'}>
            {log ? fileName(log.judgments) : 'One row for each call: pair_id, first, and scores, winner or reply.'}
          </span>
        </DropZone>
      </fieldset>
      {log && (pattern || error || (preview && preview.readable < preview.raw)) && (
        <Field
          label="Pattern for free-text replies"
          hint="A regular expression. Group 1 of its last match is the slot: A, B or tie."
        >
          <input className="mono" value={pattern} onChange={({ target }) => setPattern(target.value)} />
        </Field>
      )}
      <ErrorText error={choose.error ?? error} />
      {preview && preview.raw > 0 && (
        <Callout tone={preview.suggestion || readsNothing ? 'amber' : 'grey'}>
          {number(preview.readable)} of the first {count(preview.raw, 'reply', 'replies')} give a verdict.{' '}
          {preview.suggestion && <Link onClick={() => setPattern(preview.suggestion!)}>Try {preview.suggestion}</Link>}
          <pre className="muted">The first ends: {preview.example}</pre>
        </Callout>
      )}
      <PolicyFields form={form} onChange={setForm}>
        <Field label="Judge’s name">
          <input
            value={judgeName}
            placeholder="The name of the log"
            onChange={({ target }) => setJudgeName(target.value)}
          />
        </Field>
      </PolicyFields>
    </Dialog>
  )
}
