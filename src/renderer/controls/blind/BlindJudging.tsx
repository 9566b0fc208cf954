import { EyeOff, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { count, number } from '../../../shared/format'
import { Button } from '../../components/Button'
import { Empty, Unavailable } from '../../components/Empty'
import { Page } from '../../components/Page'
import { PageTabs } from '../../components/Tabs'
import { call } from '../../state/engine'
import { useHotkeys } from '../../state/hotkeys'
import { attempt } from '../../state/notices'
import { useQuery } from '../../state/query'
import { goBack, setParams, useParams } from '../../state/route'
import { Ballot } from './Ballot'
import { BlindResults } from './BlindResults'

const TABS = [
  ['judge', 'Judge'],
  ['results', 'Your results'],
] as const

function NextPair({ set }: { set: string }): ReactNode {
  const { data: pair } = useQuery('blind.next', { set })
  if (pair !== null) return pair && <Ballot key={pair.key} set={set} pair={pair} />
  return (
    <Empty
      icon={EyeOff}
      title="You have judged every pair"
      actions={<Button onClick={() => setParams({ tab: 'results' })}>See your results</Button>}
    />
  )
}

export function BlindJudging({ set }: { set: string }): ReactNode {
  const { data: report, error } = useQuery('blind.report', { set })
  const { tab = 'judge' } = useParams()
  const takeBack = (): void => attempt(() => call('blind.takeBack', { set }))
  useHotkeys({ 'mod+z': takeBack })
  if (!report) return <Unavailable what="set" error={error} />
  return (
    <Page
      title={`Judging blind: ${report.name}`}
      subtitle={`${number(report.answered)} of ${count(report.total, 'pair')} judged`}
      back={{ label: 'Back', go: goBack }}
      actions={
        <Button icon={Undo2} disabled={report.answered === 0} onClick={takeBack}>
          Take back the last
        </Button>
      }
    >
      <PageTabs label="Blind judging" tabs={TABS} value={tab} />
      {tab === 'judge' ? <NextPair set={set} /> : <BlindResults set={set} report={report} />}
    </Page>
  )
}
