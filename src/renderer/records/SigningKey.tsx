import { type ComponentProps, type ReactNode, useState } from 'react'
import { create } from 'zustand'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Choice, TextField } from '../components/Field'
import { showDialog } from '../components/show-dialog'
import { call, host } from '../state/engine'
import { fileName, saveFile } from '../state/files'
import { attempt } from '../state/notices'

const REMEMBERED_AS = 'signing-key'

/** Where the analyst's key is. The window remembers the place, and never the key or its passphrase. */
export const useKeyPath = create(() => localStorage.getItem(REMEMBERED_AS) ?? '')

function rememberKey(path: string): void {
  localStorage.setItem(REMEMBERED_AS, path)
  useKeyPath.setState(path, true)
}

export async function chooseKey(): Promise<void> {
  const [path] = await host('dialog.open', { title: 'Choose your signing key' })
  if (path) rememberKey(path)
}

const Passphrase = (props: ComponentProps<typeof TextField>): ReactNode => (
  <TextField type="password" autoComplete="off" {...props} />
)

function NewKeyDialog({
  onSubmit,
  onClose,
}: {
  onSubmit: (passphrase: string) => void
  onClose: () => void
}): ReactNode {
  const [name, setName] = useState('')
  const [passphrase, setPassphrase] = useState('')
  const [again, setAgain] = useState('')
  const [trusts, setTrusts] = useState(true)
  async function make(path: string): Promise<void> {
    await call('keys.create', { name, path, passphrase })
    rememberKey(path)
    onSubmit(passphrase)
    if (trusts) await call('keys.trust', { path: `${path}.pub`, name })
  }
  function submit(): Promise<boolean> {
    if (passphrase !== again) throw new Error('The two passphrases differ.')
    return saveFile({ title: 'Save your key', name: `${name.trim()}.key`, extensions: ['key'] }, make)
  }
  return (
    <Dialog
      title="New signing key"
      onClose={onClose}
      submit={{ label: 'Save key…', run: submit, disabled: !name.trim() || !passphrase || !again }}
    >
      <TextField label="Your name" hint="As your records will show it." value={name} onChange={setName} />
      <Passphrase label="New passphrase" hint="It cannot be recovered." value={passphrase} onChange={setPassphrase} />
      <Passphrase label="The same again" value={again} onChange={setAgain} />
      <Choice checked={trusts} onChange={setTrusts}>
        Add it to my trusted keys
      </Choice>
    </Dialog>
  )
}

/** Resolves to the new key's passphrase, or to null. */
export const makeKey = (): Promise<string | null> => showDialog<string>((props) => <NewKeyDialog {...props} />)

/** The key to sign with, and its passphrase. */
export function KeyFields({
  passphrase,
  onChange,
}: {
  passphrase: string
  onChange: (value: string) => void
}): ReactNode {
  const path = useKeyPath()
  return (
    <div className="columns">
      <fieldset>
        <legend>Your key</legend>
        <div className="row">
          <span className={`grow truncate ${path ? '' : 'muted'}`} title={path}>
            {path ? fileName(path) : 'None yet'}
          </span>
          <Button onClick={() => attempt(chooseKey)}>Choose…</Button>
          <Button onClick={() => attempt(async () => onChange((await makeKey()) ?? passphrase))}>New key…</Button>
        </div>
      </fieldset>
      <Passphrase label="Passphrase" value={passphrase} onChange={onChange} />
    </div>
  )
}
