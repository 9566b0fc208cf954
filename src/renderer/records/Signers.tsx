import type { ReactNode } from 'react'
import { describeTrust, short } from '../../shared/record-words'
import type { SignerInfo } from '../../shared/records'
import { localTime } from '../components/dates'

export const Signers = ({ signers }: { signers: SignerInfo[] }): ReactNode =>
  signers.map((signer) => (
    <div key={signer.fingerprint}>
      <p>
        {signer.name ?? 'No name given'}
        {signer.signed_at && <span className="muted">, {localTime(signer.signed_at)}</span>}
      </p>
      <p className={`small ${signer.trusted_as === null ? 'tone-amber toned' : 'muted'}`}>
        <code title={signer.fingerprint}>{short(signer.fingerprint)}</code>, {describeTrust(signer)}
      </p>
    </div>
  ))
