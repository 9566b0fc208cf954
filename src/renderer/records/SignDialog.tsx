import { type ReactNode, useState } from 'react'
import { allows, type Decision, DECISIONS } from '../../shared/decisions'
import { words } from '../../shared/format'
import type { Outcome } from '../../shared/outcome'
import { DECISION_LABELS, short } from '../../shared/record-words'
import type { RecordSummary } from '../../shared/records'
import type { RunSummary } from '../../shared/runs'
import { Dialog } from '../components/Dialog'
import { Choice, Field, Select } from '../components/Field'
import { call } from '../state/engine'
import { saveFile } from '../state/files'
import { useQuery } from '../state/query'
import { navigate } from '../state/route'
import { KeyFields, useKeyPath } from './SigningKey'

const MEANINGS: Record<Decision, string> = {
  reject: 'It should not be relied on.',
  inconclusive: 'The evidence does not settle it.',
  no_grounds: 'Nothing here rejects it. That is not an approval.',
}

const missingToSign = (key: string, passphrase: string): string | false =>
  key ? !passphrase && 'Type your passphrase.' : 'Choose your key, or make one.'

const saveRecord = (name: string, write: (path: string) => Promise<unknown>): Promise<boolean> =>
  saveFile({ title: 'Save the record', name: `${name}.record.zip`, extensions: ['zip'] }, write)

/** Offers the standing records of other runs of this kind. Signing one run otherwise than before needs no choice. */
function Replaces({
  run,
  value,
  onChange,
}: {
  run: RunSummary
  value: string
  onChange: (id: string) => void
}): ReactNode {
  const { data } = useQuery('records.list', {})
  const records = data?.rows.filter(
    (record) => record.run !== run.id && record.manifest.run.kind === run.kind && !record.replacedBy,
  )
  if (!records?.length) return null
  const options = records.map(({ id, manifest }) => [id, `${manifest.run.name} (${short(id)})`] as const)
  return (
    <Field label="Corrects the record of another run">
      <Select value={value} options={[['', 'None'], ...options]} onChange={onChange} />
    </Field>
  )
}

interface Props {
  run: RunSummary
  outcome: Outcome
  notes: string
  /** The run's latest record, which gives the form its first values. */
  earlier: RecordSummary | undefined
  onClose: () => void
}

export function SignDialog({ run, outcome, notes, earlier, onClose }: Props): ReactNode {
  const key = useKeyPath()
  const [decision, setDecision] = useState(earlier?.manifest.sign_off.decision)
  const [reason, setReason] = useState(earlier?.manifest.sign_off.reason ?? '')
  const [documents, setDocuments] = useState(true)
  const [replaces, setReplaces] = useState('')
  const [passphrase, setPassphrase] = useState('')

  async function sign(path: string): Promise<void> {
    const request = { run: run.id, key, passphrase, decision: decision!, reason, notes, documents, path }
    const { id } = await call('records.sign', { ...request, replaces: replaces || undefined })
    navigate('records', { record: id })
  }
  return (
    <Dialog
      wide
      title={`Sign “${run.name}”`}
      onClose={onClose}
      submit={{
        label: 'Sign and save…',
        run: () => saveRecord(documents ? run.name : run.id, sign),
        missing:
          (!decision && 'Choose a decision.') ||
          (!reason.trim() && 'Give your reason.') ||
          missingToSign(key, passphrase),
      }}
    >
      <p className="muted">
        {earlier
          ? 'With another decision or reason, the new record is a correction, and names the one that it replaces.'
          : 'Once it is signed, the run can be neither changed nor deleted.'}
      </p>
      <div className="columns">
        <fieldset className="stack tight">
          <legend>Decision</legend>
          {DECISIONS.map((option) => (
            <Choice
              key={option}
              type="radio"
              name="decision"
              checked={decision === option}
              disabled={!allows(outcome, option)}
              onChange={() => setDecision(option)}
            >
              {DECISION_LABELS[option]}
              <small>
                {allows(outcome, option) ? MEANINGS[option] : `Not open to a run that is ${words(outcome)}.`}
              </small>
            </Choice>
          ))}
        </fieldset>
        <fieldset className="stack tight">
          <legend>The record holds</legend>
          <Choice type="radio" name="contents" checked={documents} onChange={() => setDocuments(true)}>
            Everything
            <small>
              The report, the prompts, every document and every raw reply. Anyone can recompute the results.
            </small>
          </Choice>
          <Choice type="radio" name="contents" checked={!documents} onChange={() => setDocuments(false)}>
            No documents
            <small>
              Figures, hashes, the judge, stated biases and your reason. No quote, excerpt, file name or notes. Nothing
              can be recomputed.
            </small>
          </Choice>
        </fieldset>
      </div>
      <Field label="Reason">
        <textarea rows={2} maxLength={2000} value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
      <Replaces run={run} value={replaces} onChange={setReplaces} />
      <KeyFields passphrase={passphrase} onChange={setPassphrase} />
    </Dialog>
  )
}

export function CountersignDialog({ record, onClose }: { record: RecordSummary; onClose: () => void }): ReactNode {
  const key = useKeyPath()
  const [passphrase, setPassphrase] = useState('')
  const { run, sign_off } = record.manifest
  const sign = (path: string): Promise<unknown> =>
    call('records.countersign', { record: record.id, key, passphrase, path })
  return (
    <Dialog
      wide
      title={`Countersign “${run.name}”`}
      onClose={onClose}
      submit={{
        label: 'Countersign and save…',
        run: () => saveRecord(run.name, sign),
        missing: missingToSign(key, passphrase),
      }}
    >
      <p>
        You vouch for this record as it is, with {sign_off.analyst}’s decision:{' '}
        <strong>{DECISION_LABELS[sign_off.decision]}</strong>. It is verified again before your signature is added.
      </p>
      <KeyFields passphrase={passphrase} onChange={setPassphrase} />
    </Dialog>
  )
}
