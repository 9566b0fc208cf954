import { UserPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { createPortal } from 'react-dom'
import type { KeyInfo } from '../../shared/records'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { PromptDialog } from '../components/Dialog'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'

/** Shows a public key's fingerprint, and asks whose it is, before it is trusted. */
export function TrustButton({ onTrusted }: { onTrusted?: () => void }): ReactNode {
  const [key, setKey] = useState<KeyInfo & { path: string }>()
  const choose = useAction(async () => {
    const [path] = await host('dialog.open', { title: 'Trust a public key', extensions: ['pub', 'pem'] })
    if (path) setKey({ path, ...(await call('keys.describe', { path })) })
  })
  return (
    <>
      <Button icon={UserPlus} onClick={() => choose.run()}>
        Trust a key…
      </Button>
      <ErrorText error={choose.error} />
      {key &&
        createPortal(
          <PromptDialog
            title="Trust this key?"
            label="Whose key is it?"
            initial={key.name}
            submitLabel="Trust"
            onSubmit={(name) => call('keys.trust', { path: key.path, name }).then(onTrusted)}
            onClose={() => setKey(undefined)}
          >
            <p>Check its fingerprint with its owner, by another way than the one that brought the record.</p>
            <p className="mono prose">{key.fingerprint}</p>
          </PromptDialog>,
          document.body,
        )}
    </>
  )
}
