import { LoaderCircle, Pause, Signature } from 'lucide-react'
import { type ReactNode } from 'react'
import type { RunKindName, RunSummary } from '../../shared/runs'
import { Badge, OutcomeBadge } from '../components/Badge'
import { type Column, timeColumn } from '../components/DataTable'
import { SearchTable } from '../components/SearchTable'
import { openRun } from '../state/route'

export const RunBadges = ({ run }: { run: RunSummary }): ReactNode => (
  <span className="row tight">
    {run.outcome && <OutcomeBadge outcome={run.outcome} />}
    {run.status === 'running' && (
      <Badge tone="blue" icon={LoaderCircle}>
        Running
      </Badge>
    )}
    {run.status === 'unfinished' && (
      <Badge tone="amber" icon={Pause}>
        Unfinished
      </Badge>
    )}
    {run.signed && (
      <Badge tone="blue" icon={Signature}>
        {run.opened ? 'Opened' : 'Signed'}
      </Badge>
    )}
  </span>
)

const NAME: Column<RunSummary> = { title: 'Name', width: 'minmax(0, 2fr)', cell: (run) => run.name }
const JUDGE: Column<RunSummary> = { title: 'Judge', cell: (run) => <span className="muted">{run.judge}</span> }
const REST: Column<RunSummary>[] = [
  { title: 'Outcome', width: '200px', cell: (run) => <RunBadges run={run} /> },
  timeColumn('Started', (run) => run.createdAt),
]

interface Props {
  kind?: RunKindName
  /** Shown where the workspace has no such run at all. */
  welcome: ReactNode
  onOpen?: (run: RunSummary) => void
}

/** The searchable list of runs that a screen opens on. */
export function RunList({ kind, welcome, onOpen = openRun }: Props): ReactNode {
  return (
    <SearchTable
      label="Runs"
      query="runs.list"
      input={{ kind }}
      columns={kind === 'check' ? [NAME, ...REST] : [NAME, JUDGE, ...REST]}
      rowHeight={40}
      onOpen={onOpen}
      searches="the name of a run or a judge"
      welcome={welcome}
    />
  )
}
