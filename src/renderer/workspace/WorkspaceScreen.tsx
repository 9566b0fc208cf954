import { type ReactNode, useEffect, useState } from 'react'
import { capitalise } from '../../shared/format'
import { type AppInfo, THEMES } from '../../shared/host'
import { Button, Link } from '../components/Button'
import { Choice } from '../components/Field'
import { Card, Page, Scroll } from '../components/Page'
import { Facts } from '../components/Stat'
import { host } from '../state/engine'
import { fileName } from '../state/files'
import { attempt } from '../state/notices'
import { backUp, newWorkspace, openWorkspace } from './commands'

const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'

export function WorkspaceScreen(): ReactNode {
  const [info, setInfo] = useState<AppInfo>()
  useEffect(() => attempt(async () => setInfo(await host('app.info', {}))), [])
  if (!info) return <Page title="Workspace" />
  return (
    <Page title="Workspace" subtitle={`Voir Dire ${info.version}`}>
      <Scroll label="Workspace settings" className="padded stack narrow">
        <Card
          title={fileName(info.workspace)}
          note="One file holds every document, reply and result. The command line uses the same one."
        >
          <p className="mono">{info.workspace}</p>
          <div className="row">
            <Button onClick={() => attempt(newWorkspace)}>New workspace…</Button>
            <Button onClick={() => attempt(openWorkspace)}>Open another…</Button>
            <Button onClick={() => attempt(backUp)}>Back up…</Button>
          </div>
        </Card>
        {info.recent.length > 0 && (
          <Card title="Recent workspaces">
            {info.recent.map((path) => (
              <p key={path} className="row">
                <Link onClick={() => attempt(() => host('app.openWorkspace', { path }))}>{fileName(path)}</Link>
                <span className="muted small truncate grow">{path}</span>
              </p>
            ))}
          </Card>
        )}
        <Card title="Appearance">
          <div className="row loose" role="radiogroup" aria-label="Theme">
            {THEMES.map((theme) => (
              <Choice
                key={theme}
                type="radio"
                name="theme"
                checked={info.theme === theme}
                onChange={() => {
                  setInfo({ ...info, theme })
                  attempt(() => host('app.setTheme', { theme }))
                }}
              >
                {capitalise(theme)}
              </Choice>
            ))}
          </div>
        </Card>
        <Card title="Keyboard" note="A screen with keys of its own shows them beside its buttons.">
          <Facts
            facts={{
              'Go to a screen': (
                <>
                  <kbd>{MOD} 1</kbd> to <kbd>{MOD} 8</kbd>
                </>
              ),
              'Go back': <kbd>{MOD} [</kbd>,
              'Move in a list, and open': (
                <>
                  <kbd>↑</kbd> <kbd>↓</kbd> <kbd>Enter</kbd>
                </>
              ),
              'Search a list': <kbd>/</kbd>,
              'Close a dialog': <kbd>Esc</kbd>,
            }}
          />
        </Card>
      </Scroll>
    </Page>
  )
}
