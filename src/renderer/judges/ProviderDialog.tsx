import { type ReactNode, useState } from 'react'
import type { Provider } from '../../shared/judges'
import { Dialog } from '../components/Dialog'
import { Field, Select, TextField } from '../components/Field'
import { showDialog } from '../components/show-dialog'
import { call, host } from '../state/engine'
import { attempt } from '../state/notices'
import { KINDS, refreshModels } from './providers'

const KIND_OPTIONS = Object.entries(KINDS).map(([kind, { label }]) => [kind as Provider['kind'], label] as const)

interface Props {
  editing?: Provider
  onSubmit: (provider: Provider) => void
  onClose: () => void
}

function ProviderDialog({ editing, onSubmit, onClose }: Props): ReactNode {
  const [kind, setKind] = useState(editing?.kind ?? 'ollama')
  const [address, setAddress] = useState(editing?.address ?? KINDS[kind].address)
  const [name, setName] = useState(editing?.name ?? '')
  const [key, setKey] = useState('')
  const isProgram = kind === 'command'
  const usualName = (kind === 'openai' && URL.parse(address)?.host) || KINDS[kind].label

  async function save(): Promise<void> {
    const provider = await call('judges.saveProvider', {
      provider: { name: name.trim() || usualName, kind, address, models: editing?.models },
      replaces: editing?.name,
    })
    if (key.trim() && !isProgram) await host('apiKeys.set', { url: provider.address, key })
    onSubmit(provider)
    attempt(() => refreshModels(provider))
  }

  return (
    <Dialog
      title={editing ? `Edit “${editing.name}”` : 'Add a provider'}
      onClose={onClose}
      submit={{ label: editing ? 'Save' : 'Add', run: save, disabled: !address.trim() }}
    >
      <Field label="Kind">
        <Select
          value={kind}
          options={KIND_OPTIONS}
          onChange={(next) => {
            setKind(next)
            setAddress(KINDS[next].address)
          }}
        />
      </Field>
      <TextField
        label={isProgram ? 'Command' : 'Address'}
        hint={KINDS[kind].hint}
        className="mono"
        value={address}
        onChange={setAddress}
      />
      {!isProgram && (
        <TextField
          label="API key"
          hint="It goes to this server only. It is kept under the system keyring or, where there is none, until you quit."

          type="password"
          autoComplete="off"
          placeholder={editing ? 'Unchanged' : 'If the server needs one'}
          value={key}
          onChange={setKey}
        />
      )}
      <TextField label="Name" placeholder={usualName} value={name} onChange={setName} />
    </Dialog>
  )
}

/** Resolves to the provider as saved, or to null. */
export const editProvider = (editing?: Provider): Promise<Provider | null> =>
  showDialog<Provider>((props) => <ProviderDialog editing={editing} {...props} />)
