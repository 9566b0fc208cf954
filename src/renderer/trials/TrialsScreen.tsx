import { History, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../components/Button'
import { Page } from '../components/Page'
import { RunList } from '../runs/RunList'
import { useNewParam, useParams } from '../state/route'
import { NewTrialDialog } from './NewTrialDialog'
import { ReplayDialog } from './ReplayDialog'
import { TrialPage } from './TrialPage'
import './trials.css'
import { Welcome } from './Welcome'

function TrialList(): ReactNode {
  const set = useNewParam()
  const [dialog, setDialog] = useState<'new' | 'replay' | null>(set ? 'new' : null)
  const close = (): void => setDialog(null)
  return (
    <Page
      title="Trials"
      actions={
        <>
          <Button icon={History} onClick={() => setDialog('replay')}>
            Audit a recorded judge…
          </Button>
          <Button icon={Plus} variant="primary" onClick={() => setDialog('new')}>
            New trial…
          </Button>
        </>
      }
    >
      <RunList kind="trial" welcome={<Welcome onReplay={() => setDialog('replay')} />} />
      {dialog === 'new' && <NewTrialDialog set={set} onClose={close} />}
      {dialog === 'replay' && <ReplayDialog onClose={close} />}
    </Page>
  )
}

export function TrialsScreen(): ReactNode {
  const { run } = useParams()
  return run ? <TrialPage key={run} run={run} /> : <TrialList />
}
