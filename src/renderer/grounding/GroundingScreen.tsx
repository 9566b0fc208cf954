import { FolderPlus, MessagesSquare, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Page } from '../components/Page'
import { PageTabs } from '../components/Tabs'
import { startRun } from '../judges/start-run'
import { RunList } from '../runs/RunList'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { setParams, useParams } from '../state/route'
import './grounding.css'
import { GroundingPage } from './GroundingPage'
import { NewRunDialog } from './NewRunDialog'
import { SnapshotDialog } from './SnapshotDialog'
import { SnapshotsTab } from './SnapshotsTab'

const TABS = [
  ['runs', 'Runs'],
  ['snapshots', 'Snapshots'],
] as const

const openSample = async (): Promise<void> => startRun({ id: await call('sample.loadDesk', {}), kind: 'grounding' })

function Overview(): ReactNode {
  const { tab = 'runs' } = useParams()
  const [dialog, setDialog] = useState<'run' | 'snapshot' | null>(null)
  const close = (): void => setDialog(null)
  const welcome = (
    <Empty
      icon={MessagesSquare}
      title="Did the bot make it up, or did the base have nothing?"
      actions={
        <>
          <Button variant="primary" onClick={() => setDialog('run')}>
            Choose a log…
          </Button>
          <Button onClick={() => attempt(openSample)}>See an invented support desk</Button>
        </>
      }
    >
      Bring a log of a bot’s conversations. If it holds another evaluator’s verdicts, you learn at once how many of them
      had no fragments behind them. That needs no model.
    </Empty>
  )
  return (
    <Page
      title="Grounding"
      actions={
        <>
          <Button icon={FolderPlus} onClick={() => setDialog('snapshot')}>
            New snapshot…
          </Button>
          <Button icon={Plus} variant="primary" onClick={() => setDialog('run')}>
            New run…
          </Button>
        </>
      }
    >
      <PageTabs label="Runs or snapshots" tabs={TABS} value={tab} />
      {tab === 'runs' ? (
        <RunList kind="grounding" welcome={welcome} />
      ) : (
        <SnapshotsTab onNew={() => setDialog('snapshot')} />
      )}
      {dialog === 'run' && <NewRunDialog onClose={close} />}
      {dialog === 'snapshot' && (
        <SnapshotDialog onClose={close} onSaved={(snapshot) => setParams({ tab: 'snapshots', snapshot })} />
      )}
    </Page>
  )
}

export function GroundingScreen(): ReactNode {
  const { run } = useParams()
  return run ? <GroundingPage key={run} run={run} /> : <Overview />
}
