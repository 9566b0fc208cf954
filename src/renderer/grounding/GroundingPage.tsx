import { Hourglass, Repeat } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { number } from '../../shared/format'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { PageTabs } from '../components/Tabs'
import { RunPage } from '../runs/RunPage'
import { useQuery } from '../state/query'
import { useParams } from '../state/route'
import { AnswersTab } from './AnswersTab'
import { GapsTab } from './GapsTab'
import { NewRunDialog } from './NewRunDialog'
import { SummaryTab } from './SummaryTab'

export function GroundingPage({ run }: { run: string }): ReactNode {
  const { tab: chosen } = useParams()
  const [repeating, setRepeating] = useState(false)
  const { data: results } = useQuery('grounding.summary', { run })
  const tabs = [
    ['summary', 'Summary'],
    ['answers', 'Answers'],
    ['gaps', results?.gaps ? `Gaps in the base (${number(results.gaps)})` : 'Gaps in the base'],
  ] as const
  return (
    <>
      <RunPage
        run={run}
        actions={({ opened }) =>
          results &&
          !opened && (
            <Button icon={Repeat} onClick={() => setRepeating(true)}>
              Run again…
            </Button>
          )
        }
      >
        {({ status, signed }) => {
          const isFinished = status === 'finished'
          const tab = chosen ?? (isFinished ? 'summary' : 'answers')
          return (
            <>
              <PageTabs label="Parts of the run" tabs={tabs} value={tab} />
              {tab === 'answers' && <AnswersTab run={run} canReview={isFinished && !signed} />}
              {tab === 'summary' && isFinished && results && <SummaryTab results={results} />}
              {tab === 'gaps' && isFinished && results && <GapsTab run={run} results={results} />}
              {tab !== 'answers' && !isFinished && (
                <Empty icon={Hourglass} title="No outcome yet">
                  It comes when the run is finished. Until then, the Answers tab shows each answer as it is judged.
                </Empty>
              )}
            </>
          )
        }}
      </RunPage>
      {repeating && results && <NewRunDialog like={{ run, results }} onClose={() => setRepeating(false)} />}
    </>
  )
}
