import { KeyRound, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { KeyInfo } from '../../shared/records'
import { ErrorText } from '../components/Badge'
import { Button, IconButton } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Card, Scroll } from '../components/Page'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { chooseKey, makeKey, useKeyPath } from './SigningKey'
import { TrustButton } from './TrustButton'

function TrustedKeys(): ReactNode {
  const { data: keys, error } = useQuery('keys.trusted', {})
  const [unwanted, setUnwanted] = useState<KeyInfo>()
  return (
    <Card
      title="Trusted keys"
      note="A record is intact only if one of these signed it. The list is yours, in every workspace and on the command line."
    >
      <ErrorText error={error} />
      {keys?.length === 0 && <p>You trust no key yet. Ask each colleague for the .pub file of theirs.</p>}
      {keys?.map((key) => (
        <div key={key.fingerprint} className="row">
          <div className="grow">
            <p className="truncate">{key.name}</p>
            <p className="mono muted">{key.fingerprint}</p>
          </div>
          <IconButton icon={Trash2} label={`Stop trusting ${key.name}`} onClick={() => setUnwanted(key)} />
        </div>
      ))}
      <div className="row">
        <TrustButton />
      </div>
      {unwanted && (
        <Dialog
          title={`Stop trusting “${unwanted.name}”?`}
          onClose={() => setUnwanted(undefined)}
          submit={{
            label: 'Stop trusting',
            danger: true,
            run: () => call('keys.distrust', { fingerprint: unwanted.fingerprint }),
          }}
        >
          <p>Records that only this key signed will verify as untrusted.</p>
        </Dialog>
      )}
    </Card>
  )
}

export function Keys(): ReactNode {
  const path = useKeyPath()
  return (
    <Scroll label="Keys" className="padded stack narrow">
      <Card
        title="Your signing key"
        note="One file, encrypted under your passphrase. It never goes into a workspace or a record."
      >
        {path ? (
          <div>
            <p className="mono prose">{path}</p>
            <p className="muted">Give the .pub file beside it to whoever checks your records.</p>
          </div>
        ) : (
          <p>Make a key, or choose one that you made earlier, here or on the command line.</p>
        )}
        <div className="row">
          <Button icon={Plus} onClick={() => attempt(makeKey)}>
            New key…
          </Button>
          <Button icon={KeyRound} onClick={() => attempt(chooseKey)}>
            Choose a key…
          </Button>
        </div>
      </Card>
      <TrustedKeys />
    </Scroll>
  )
}
