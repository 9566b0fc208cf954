import { FileSignature, ScanSearch } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { Page } from '../components/Page'
import { PageTabs } from '../components/Tabs'
import { RunList } from '../runs/RunList'
import { host } from '../state/engine'
import { attempt } from '../state/notices'
import { navigate, openRun, useParams } from '../state/route'
import { History } from './History'
import { Keys } from './Keys'
import { RecordList } from './RecordList'
import { ReportPage } from './ReportPage'
import { VerifyDialog } from './VerifyDialog'
import './records.css'

const TABS = [
  ['records', 'Records'],
  ['runs', 'Runs'],
  ['keys', 'Keys'],
  ['history', 'History'],
] as const

const Runs = (): ReactNode => (
  <RunList
    onOpen={(run) => (run.status === 'finished' ? navigate('records', { run: run.id }) : openRun(run))}
    welcome={
      <Empty
        icon={FileSignature}
        title="Nothing to sign yet"
        actions={<Button onClick={() => navigate('trials')}>Go to Trials</Button>}
      >
        Finish a trial, a dossier check or a grounding run, and its report will be here.
      </Empty>
    }
  />
)

const PANELS = { records: RecordList, runs: Runs, keys: Keys, history: History }

export function RecordsScreen(): ReactNode {
  const params = useParams()
  const [path, setPath] = useState<string>()
  const of = params.record ?? params.run
  if (of) return <ReportPage key={of} of={of} />

  const tab = TABS.find(([id]) => id === params.tab)?.[0] ?? 'records'
  const Panel = PANELS[tab]
  async function chooseRecord(): Promise<void> {
    setPath((await host('dialog.open', { title: 'Verify a record', extensions: ['zip'] }))[0])
  }
  return (
    <Page
      title="Records"
      subtitle="Signed reports that anyone can check, offline"
      actions={
        <Button variant="primary" icon={ScanSearch} onClick={() => attempt(chooseRecord)}>
          Verify a record…
        </Button>
      }
    >
      <PageTabs label="Parts of Records" tabs={TABS} value={tab} />
      <Panel />
      {path && <VerifyDialog source={{ path }} onClose={() => setPath(undefined)} />}
    </Page>
  )
}
