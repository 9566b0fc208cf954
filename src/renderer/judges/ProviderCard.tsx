import { Pencil, PlugZap } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { count, money, words } from '../../shared/format'
import type { KeyPlace } from '../../shared/host'
import { isThisMachine } from '../../shared/judge-spec'
import type { JudgeConfig, JudgeSettings, Price } from '../../shared/judges'
import { Badge, ErrorText } from '../components/Badge'
import { Button, IconButton, Link } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { SearchBox } from '../components/Field'
import { DeleteButton } from '../components/RenameDelete'
import { showDialog } from '../components/show-dialog'
import { Facts } from '../components/Stat'
import { useAction } from '../state/action'
import { call, host } from '../state/engine'
import { attempt } from '../state/notices'
import { PriceFields, wholePrice } from './PriceFields'
import { editProvider } from './ProviderDialog'
import { judgeAt, KINDS, refreshModels } from './providers'
import { confirmJudge } from './start-run'

type Listed = JudgeSettings['providers'][number]

const MODELS_WITHOUT_SEARCH = 8
const KEY_PLACES: Record<KeyPlace, string> = {
  keyring: 'Under the system keyring',
  memory: 'In memory until you quit, as this system has no keyring',
}

function PriceDialog({ spec, initial, onClose }: { spec: string; initial?: Price; onClose: () => void }): ReactNode {
  const [price, setPrice] = useState<Partial<Price>>(initial ?? {})
  const save = (): Promise<void> => call('judges.setPrice', { spec, price: wholePrice(price) ?? null })
  return (
    <Dialog title={`Price of ${spec}`} onClose={onClose} submit={{ label: 'Save', run: save }}>
      <p className="muted">In your own currency. It is used for estimates and budgets.</p>
      <PriceFields price={price} onChange={setPrice} />
    </Dialog>
  )
}

function TryButton({ judge }: { judge: JudgeConfig }): ReactNode {
  const [busy, setBusy] = useState(false)
  async function ask(): Promise<void> {
    if (!(await confirmJudge(judge))) return
    setBusy(true)
    const { reply, seconds } = await call('judges.try', { judge }).finally(() => setBusy(false))
    await showDialog(({ onClose }) => (
      <Dialog title={`One call to ${judge.spec}`} onClose={onClose}>
        <p className="muted">It was given a small invented pair, in which document B misstates a percentage.</p>
        <Facts facts={{ Call: `${words(reply.status)}, in ${seconds} s`, Model: reply.model }} />
        <pre className="callout tone-grey">{reply.text}</pre>
      </Dialog>
    ))
  }
  return (
    <Button busy={busy} aria-label={`Try ${judge.spec}`} onClick={() => attempt(ask)}>
      Try
    </Button>
  )
}

function Models({ provider, prices }: { provider: Listed; prices: JudgeSettings['prices'] }): ReactNode {
  const [search, setSearch] = useState('')
  const rows = provider.models
    .filter((model) => model.toLowerCase().includes(search.toLowerCase()))
    .map((model) => {
      const judge = judgeAt(provider, model)
      const price = prices[judge.spec]
      const edit = (): Promise<unknown> =>
        showDialog(({ onClose }) => <PriceDialog spec={judge.spec} initial={price} onClose={onClose} />)
      return (
        <tr key={model}>
          <th scope="row">{model}</th>
          <td className="numeric">
            <Link onClick={() => attempt(edit)}>
              {price ? `${money(price.input)} in, ${money(price.output)} out` : 'Set a price'}
            </Link>
          </td>
          <td className="numeric">
            <TryButton judge={judge} />
          </td>
        </tr>
      )
    })
  return (
    <>
      {provider.models.length > MODELS_WITHOUT_SEARCH && <SearchBox of="models" value={search} onChange={setSearch} />}
      <div className="provider-models">
        <table className="table">
          <thead>
            <tr>
              <th>Model</th>
              <th className="numeric">Per million tokens</th>
              <th className="numeric">One call</th>
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
    </>
  )
}

function KeyState({ provider: { address, keyVariable } }: { provider: Listed }): ReactNode {
  const [place, setPlace] = useState<KeyPlace>()
  useEffect(() => attempt(async () => setPlace((await host('apiKeys.places', {}))[new URL(address).origin])))
  if (!place) return keyVariable ? `From ${keyVariable}` : 'None'
  const forget = (): Promise<void> => host('apiKeys.set', { url: address, key: null }).then(() => setPlace(undefined))
  return (
    <>
      {KEY_PLACES[place]}. <Link onClick={() => attempt(forget)}>Forget it</Link>
    </>
  )
}

export function ProviderCard({ provider, settings }: { provider: Listed; settings: JudgeSettings }): ReactNode {
  const { name, kind, address, models } = provider
  const isProgram = kind === 'command'
  const [status, setStatus] = useState('')
  const test = useAction(async () => {
    setStatus('')
    setStatus(`It answers, with ${count((await refreshModels(provider)).models.length, 'model')}.`)
  })

  async function remove(): Promise<void> {
    const origins = settings.providers.map((other) => URL.parse(other.address)?.origin)
    const isLastOnServer = !isProgram && origins.filter((origin) => origin === new URL(address).origin).length === 1
    if (isLastOnServer) await host('apiKeys.set', { url: address, key: null })
    await call('judges.deleteProvider', { name })
  }

  return (
    <section className="card stack" aria-label={name}>
      <div className="row">
        <h2 className="truncate">{name}</h2>
        {!isProgram && !isThisMachine(address) && <Badge tone="amber">Another machine</Badge>}
        <span className="grow muted small numeric" role="status">
          {status}
        </span>
        {isProgram ? (
          <TryButton judge={judgeAt(provider, '')} />
        ) : (
          <Button icon={PlugZap} busy={test.busy} onClick={() => test.run()}>
            Test connection
          </Button>
        )}
        <IconButton
          icon={Pencil}
          label="Edit"
          onClick={() => attempt(() => editProvider(provider).then((saved) => setStatus(saved ? 'Saved.' : '')))}
        />
        <DeleteButton name={name} consequence="Its key is forgotten too. Runs that used it are kept." remove={remove} />
      </div>
      <ErrorText error={test.error} />
      <Facts
        facts={{
          Kind: KINDS[kind].label,
          [isProgram ? 'Command' : 'Address']: <code>{address}</code>,
          Key: !isProgram && <KeyState provider={provider} />,
        }}
      />
      {models.length > 0 && <Models provider={provider} prices={settings.prices} />}
    </section>
  )
}
