import { Archive } from 'lucide-react'
import { type ReactNode } from 'react'
import { list } from '../../shared/format'
import { DECISION_LABELS } from '../../shared/record-words'
import type { RecordSummary } from '../../shared/records'
import { Badge, OutcomeBadge } from '../components/Badge'
import { Button } from '../components/Button'
import { type Column, timeColumn } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
import { navigate, setParams } from '../state/route'

export const RecordBadges = ({ record }: { record: RecordSummary }): ReactNode => (
  <>
    {record.replacedBy && <Badge tone="amber">Replaced</Badge>}
    {record.opened &&
      (record.signers.some(({ trusted_as }) => trusted_as !== null) ? (
        <Badge tone="blue">Opened</Badge>
      ) : (
        <Badge tone="amber">Untrusted</Badge>
      ))}
    {!record.manifest.documents && <Badge>No documents</Badge>}
  </>
)

const COLUMNS: Column<RecordSummary>[] = [
  {
    title: 'Run',
    width: 'minmax(0, 2.2fr)',
    cell: (record) => (
      <span className="row">
        <span className="truncate">{record.manifest.run.name}</span>
        <RecordBadges record={record} />
      </span>
    ),
  },
  { title: 'Outcome', width: '120px', cell: ({ manifest }) => <OutcomeBadge outcome={manifest.run.outcome} /> },
  { title: 'Decision', width: '140px', cell: ({ manifest }) => DECISION_LABELS[manifest.sign_off.decision] },
  {
    title: 'Signed by',
    // A name in someone else's record is only a claim, so a trusted key goes by the name that it was trusted under.
    cell: ({ opened, signers }) =>
      list(signers.map(({ name, trusted_as }) => (opened && trusted_as) || name || 'No name')),
  },
  timeColumn('Signed', ({ manifest }) => manifest.sign_off.signed_at),
]

export function RecordList(): ReactNode {
  return (
    <SearchTable
      label="Records"
      query="records.list"
      columns={COLUMNS}
      rowHeight={40}
      onOpen={({ id }) => navigate('records', { record: id })}
      searches="the name of a run, a judge or an analyst"
      welcome={
        <Empty
          icon={Archive}
          title="No records yet"
          actions={
            <Button variant="primary" onClick={() => setParams({ tab: 'runs' })}>
              Choose a run to sign
            </Button>
          }
        >
          A record is one signed file with a run’s report, inputs and raw replies. Sign a finished run, or verify a
          record that a colleague sent you.
        </Empty>
      }
    />
  )
}
