import { Gavel, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { capitalise } from '../../shared/format'
import { DEEDS } from '../../shared/judge-wording'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Card, Page, Scroll } from '../components/Page'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { ProviderCard } from './ProviderCard'
import { editProvider } from './ProviderDialog'
import './judges.css'

export function JudgesScreen(): ReactNode {
  const { data: settings, error } = useQuery('judges.settings', {})
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => attempt(editProvider)}>
      Add a provider…
    </Button>
  )
  if (!settings)
    return <Page title="Judges">{error && <Empty title="The settings cannot be read">{error}</Empty>}</Page>
  const { providers, consents } = settings
  if (providers.length + consents.length === 0) {
    return (
      <Page title="Judges">
        <Empty icon={Gavel} title="No providers yet" actions={add}>
          Add a model server such as Ollama, a hosted API, or a program of your own. The built-in judges, recorded calls
          and batch files need none.
        </Empty>
      </Page>
    )
  }
  return (
    <Page title="Judges" subtitle="Providers and prices serve all your workspaces" actions={add}>
      <Scroll label="Judge settings" className="padded stack narrow">
        {providers.map((provider) => (
          <ProviderCard key={provider.name} provider={provider} settings={settings} />
        ))}
        {consents.length > 0 && (
          <Card title="Allowed in this workspace" note="Anything else is put to you first.">
            {consents.map(({ to, target }) => (
              <div key={target} className="row">
                <span className="grow prose">
                  {capitalise(DEEDS[to])} <code>{target}</code>
                </span>
                <Button
                  aria-label={`Withdraw ${target}`}
                  onClick={() => attempt(() => call('judges.revoke', { target }))}
                >
                  Withdraw
                </Button>
              </div>
            ))}
          </Card>
        )}
      </Scroll>
    </Page>
  )
}
