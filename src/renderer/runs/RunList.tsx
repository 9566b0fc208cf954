import { LoaderCircle, Pause, Signature } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { RunKindName, RunSummary } from '../../shared/runs'
import { Badge, OutcomeBadge } from '../components/Badge'
import { type Column, DataTable, timeColumn } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox } from '../components/Field'
import { useQuery } from '../state/query'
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
  empty: ReactNode
  onOpen?: (run: RunSummary) => void
}

/** The searchable list of runs that a screen opens on. */
export function RunList({ kind, empty, onOpen = openRun }: Props): ReactNode {
  const [search, setSearch] = useState('')
  const { data, error } = useQuery('runs.list', { kind, limit: 1 })
  if (error) return <Empty title="The workspace could not be read">{error}</Empty>
  if (!data) return null
  if (data.total === 0) return empty
  return (
    <>
      <div className="toolbar">
        <SearchBox label="Search" value={search} onChange={setSearch} />
      </div>
      <DataTable
        label="Runs"
        query="runs.list"
        input={{ kind, search }}
        columns={kind === 'check' ? [NAME, ...REST] : [NAME, JUDGE, ...REST]}
        rowHeight={40}
        onOpen={onOpen}
        empty={<Empty title="Nothing matches">Try part of a name, or of a judge’s.</Empty>}
      />
    </>
  )
}
