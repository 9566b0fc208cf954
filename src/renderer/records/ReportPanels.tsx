import { ScanSearch, Signature, Trash2, Users } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Outcome } from '../../shared/outcome'
import { DECISION_LABELS, short } from '../../shared/record-words'
import type { RecordSummary } from '../../shared/records'
import type { RunSummary } from '../../shared/runs'
import { Callout } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { localTime } from '../components/dates'
import { Dialog } from '../components/Dialog'
import { Field } from '../components/Field'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { navigate } from '../state/route'
import { RecordBadges } from './RecordList'
import { CountersignDialog, SignDialog } from './SignDialog'
import { Signers } from './Signers'
import { VerifyDialog } from './VerifyDialog'

const show = (record: string): void => navigate('records', { record })

export function RecordPanel({ record }: { record: RecordSummary }): ReactNode {
  const [open, setOpen] = useState<'verify' | 'countersign' | 'remove'>()
  const close = (): void => setOpen(undefined)
  const { id, run, opened, replacedBy, signers } = record
  return (
    <section className="stack">
      <h2>
        Record <code title={id}>{short(id)}</code>
      </h2>
      {replacedBy && (
        <Callout tone="amber">
          <Link onClick={() => show(replacedBy)}>A correction</Link> has replaced this record.
        </Callout>
      )}
      <Signers signers={signers} />
      {opened && (
        <p className="muted small">
          {run
            ? 'Opened from a file. Its results were recomputed here, and this report is drawn from them. It clears no judge in this workspace.'
            : 'Opened from a file. Nothing could be recomputed, so this report is its signer’s word.'}
        </p>
      )}
      <Button icon={ScanSearch} onClick={() => setOpen('verify')}>
        Verify
      </Button>
      <Button icon={Users} onClick={() => setOpen('countersign')}>
        Countersign…
      </Button>
      {opened && (
        <Button icon={Trash2} onClick={() => setOpen('remove')}>
          Remove…
        </Button>
      )}
      {open === 'verify' && <VerifyDialog source={{ record: id }} onClose={close} />}
      {open === 'countersign' && <CountersignDialog record={record} onClose={close} />}
      {open === 'remove' && (
        <Dialog
          title="Remove this record?"
          onClose={close}
          submit={{
            label: 'Remove',
            danger: true,
            run: () => call('records.remove', { record: id }).then(() => navigate('records')),
          }}
        >
          <p>The record and its run leave this workspace. The file that it came from is not touched.</p>
        </Dialog>
      )}
    </section>
  )
}

interface SignOffProps {
  run: RunSummary
  outcome: Outcome
  saved: string
  earlier: RecordSummary | undefined
}

export function SignOffPanel({ run, outcome, saved, earlier }: SignOffProps): ReactNode {
  const [notes, setNotes] = useState(saved)
  const [isSigning, setSigning] = useState(false)
  return (
    <section className="stack">
      <h2>{earlier ? 'Another record of this run' : 'Sign off'}</h2>
      <p className="muted small">
        {earlier
          ? 'Sign again to correct the decision, or to make a record with or without the documents.'
          : 'Read the findings, add your notes, then decide. Your decision may be stricter than the outcome, and never more lenient.'}
      </p>
      <Field label="Notes for the report">
        <textarea
          rows={earlier ? 3 : 10}
          maxLength={20_000}
          value={notes}
          onChange={(event) => setNotes(event.target.value)}
          onBlur={() => notes.trim() !== saved && attempt(() => call('records.setNotes', { run: run.id, notes }))}
        />
      </Field>
      <Button variant={earlier ? undefined : 'primary'} icon={Signature} onClick={() => setSigning(true)}>
        {earlier ? 'Sign again…' : 'Sign…'}
      </Button>
      {isSigning && (
        <SignDialog run={run} outcome={outcome} notes={notes} earlier={earlier} onClose={() => setSigning(false)} />
      )}
    </section>
  )
}

export const OtherRecords = ({ records }: { records: RecordSummary[] }): ReactNode =>
  records.length > 0 && (
    <section className="stack">
      <h2>Other records of this run</h2>
      {records.map((record) => (
        <div key={record.id} className="row wrap tight">
          <Link onClick={() => show(record.id)}>
            {DECISION_LABELS[record.manifest.sign_off.decision]}, {localTime(record.manifest.sign_off.signed_at)}
          </Link>
          <RecordBadges record={record} />
        </div>
      ))}
    </section>
  )
