import { CircleHelp, LoaderCircle, type LucideIcon, OctagonX, Signature } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { capitalise } from '../../shared/format'
import { DECISION_LABELS, describeVerification } from '../../shared/record-words'
import type { Step, Verification } from '../../shared/records'
import { Badge, ErrorText, OutcomeBadge, type Tone } from '../components/Badge'
import { Dialog } from '../components/Dialog'
import { useAction } from '../state/action'
import { call } from '../state/engine'
import { fileName } from '../state/files'
import { navigate } from '../state/route'
import { Signers } from './Signers'
import { TrustButton } from './TrustButton'

const STATUSES: Record<Verification['status'], [Tone, LucideIcon]> = {
  intact: ['blue', Signature],
  untrusted: ['amber', CircleHelp],
  tampered: ['red', OctagonX],
}
const STEP_TONES: Record<Step['state'], Tone> = { holds: 'blue', untrusted: 'amber', failed: 'red', skipped: 'grey' }

function Result({ verification, again }: { verification: Verification; again: () => void }): ReactNode {
  const { status, steps, manifest, signers } = verification
  const [tone, Icon] = STATUSES[status]
  return (
    <>
      <section className={`banner tone-${tone}`} aria-label="Status">
        <Icon aria-hidden />
        <div className="stack tight grow">
          <h2>{capitalise(status)}</h2>
          <p>{describeVerification(verification)}</p>
          {manifest && status !== 'tampered' && (
            <p className="row">
              <span className="truncate">{manifest.run.name}</span>
              <OutcomeBadge outcome={manifest.run.outcome} />
              <span>Decision: {DECISION_LABELS[manifest.sign_off.decision]}</span>
            </p>
          )}
        </div>
      </section>
      {signers.length > 0 && (
        <div className="row loose wrap">
          <Signers signers={signers} />
          {status === 'untrusted' && <TrustButton onTrusted={again} />}
        </div>
      )}
      <table className="table steps" aria-label="Steps">
        <tbody>
          {steps.map(({ id, name, state, detail }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Badge tone={STEP_TONES[state]}>{capitalise(state)}</Badge>
              </td>
              <td className={state === 'failed' ? undefined : 'muted'}>{detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}

/** Verifies a file, which can then be opened, or a record that the workspace keeps. */
export function VerifyDialog({
  source,
  onClose,
}: {
  source: { path: string } | { record: string }
  onClose: () => void
}): ReactNode {
  const [verification, setVerification] = useState<Verification>()
  const verify = useAction(async () =>
    setVerification(await ('path' in source ? call('records.verify', source) : call('records.verifyKept', source))),
  )
  const start = useEffectEvent(verify.run)
  useEffect(() => start(), [])

  const open = 'path' in source && {
    label: 'Open the record',
    run: async () => navigate('records', { record: (await call('records.open', source)).id }),
  }
  const isSound = verification && verification.status !== 'tampered'
  return (
    <Dialog
      wide
      title={'path' in source ? `Verify ${fileName(source.path)}` : 'Verify the record'}
      onClose={onClose}
      submit={open && isSound ? open : undefined}
    >
      <ErrorText error={verify.error} />
      {verify.busy && (
        <p className="row muted" role="status">
          <LoaderCircle className="spinner" aria-hidden />
          Checking the signatures, and recomputing the results…
        </p>
      )}
      {verification && <Result verification={verification} again={verify.run} />}
    </Dialog>
  )
}
