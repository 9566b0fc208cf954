import { GitCompareArrows, Hourglass } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { RunSummary } from '../../shared/runs'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { PageTabs } from '../components/Tabs'
import { RunPage } from '../runs/RunPage'
import { useQuery } from '../state/query'
import { useParams } from '../state/route'
import { CompareDialog } from './CompareDialog'
import { ControlsTab } from './ControlsTab'
import { JudgeBlind } from './JudgeBlind'
import { PairsTab } from './PairsTab'
import { SetupTab } from './SetupTab'
import { SummaryTab } from './SummaryTab'

function TrialTabs({ run }: { run: RunSummary }): ReactNode {
  const isFinished = run.status === 'finished'
  const { tab = isFinished ? 'summary' : 'pairs' } = useParams()
  const { data: results } = useQuery('trials.results', isFinished ? { run: run.id } : null)
  const tabs = [
    ['summary', 'Summary'],
    ['pairs', 'Pairs'],
    ...(results?.controls.total ? [['controls', 'Controls'] as const] : []),
    ['setup', 'Set-up'],
  ] as const
  return (
    <>
      <PageTabs label="Parts of the trial" tabs={tabs} value={tab} />
      {tab === 'summary' && results && <SummaryTab run={run} results={results} />}
      {tab === 'summary' && !isFinished && (
        <Empty icon={Hourglass} title="No outcome yet">
          The outcome comes when the trial is finished. Until then, the Pairs tab shows each pair as its calls come in.
        </Empty>
      )}
      {tab === 'pairs' && <PairsTab run={run} />}
      {tab === 'controls' && results && <ControlsTab results={results} />}
      {tab === 'setup' && <SetupTab run={run.id} results={results} />}
    </>
  )
}

function Actions({ run }: { run: string }): ReactNode {
  const [comparing, setComparing] = useState(false)
  return (
    <>
      <JudgeBlind run={run} />
      <Button icon={GitCompareArrows} onClick={() => setComparing(true)}>
        Compare…
      </Button>
      {comparing && <CompareDialog run={run} onClose={() => setComparing(false)} />}
    </>
  )
}

export const TrialPage = ({ run }: { run: string }): ReactNode => (
  <RunPage run={run} actions={({ status }) => status === 'finished' && <Actions run={run} />}>
    {(summary) => <TrialTabs run={summary} />}
  </RunPage>
)
