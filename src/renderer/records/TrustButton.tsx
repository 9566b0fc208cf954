import { UserPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { ErrorText } from '../components/Badge'
import { Button } from '../components/Button'
import { PromptDialog } from '../components/Dialog'
import { showDialog } from '../components/show-dialog'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'

/** Shows a public key's fingerprint, and asks whose it is, before it is trusted. */
export function TrustButton({ onTrusted }: { onTrusted?: () => void }): ReactNode {
  const trust = useAction(async () => {
    const [path] = await host('dialog.open', { title: 'Trust a public key', extensions: ['pub', 'pem'] })
    if (!path) return
    const key = await call('keys.describe', { path })
    const name = await showDialog<string>((props) => (
      <PromptDialog title="Trust this key?" label="Whose key is it?" initial={key.name} submitLabel="Trust" {...props}>
        <p>Check its fingerprint with its owner, by another way than the one that brought the record.</p>
        <p className="mono prose">{key.fingerprint}</p>
      </PromptDialog>
    ))
    if (name === null) return
    await call('keys.trust', { path, name })
    onTrusted?.()
  })
  return (
    <>
      <Button icon={UserPlus} onClick={() => trust.run()}>
        Trust a key…
      </Button>
      <ErrorText error={trust.error} />
    </>
  )
}
