import { FlaskConical, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type ControlRow, type Draft, type Status, STATUSES } from '../../shared/controls'
import { capitalise, number, words } from '../../shared/format'
import { Button, Link } from '../components/Button'
import { type Column, DataTable } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox, Select } from '../components/Field'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { setParams, useParams } from '../state/route'
import { ControlPane, StatusBadge } from './ControlPane'
import { type Filter, showControls, useFilter } from './filter'
import { controlLabel } from './labels'

const COLUMNS: Column<ControlRow>[] = [
  {
    title: 'Control',
    cell: (row) => (
      <div className={row.status === 'dropped' ? 'muted' : undefined}>
        <div className="row">
          <span className="truncate grow">{controlLabel(row)}</span>
          {row.status !== 'unreviewed' && <StatusBadge status={row.status} />}
        </div>
        <div className="muted small truncate">{row.change}</div>
      </div>
    ),
  },
]

function describeFilter({ kind, givenAwayBy }: Filter): string | undefined {
  if (givenAwayBy) return givenAwayBy === 'gap' ? 'Sides too unlike' : `Won by ${givenAwayBy}`
  return kind && `Kind: ${words(kind)}`
}

export function Review({ draft, onGenerate }: { draft: Draft; onGenerate: () => void }): ReactNode {
  const filter = useFilter()
  const { control } = useParams()
  const [search, setSearch] = useState('')
  const all = Object.values(draft.statuses).reduce((a, b) => a + b)
  if (all === 0) {
    return (
      <Empty
        icon={FlaskConical}
        title="No controls yet"
        actions={
          <>
            <Button variant="primary" onClick={onGenerate}>
              Generate controls…
            </Button>
            <Button onClick={() => setParams({ tab: 'write' })}>Write one by hand</Button>
          </>
        }
      >
        Have flaws planted in these documents and review them, or select a passage and plant your own.
      </Empty>
    )
  }
  const narrowing = describeFilter(filter)
  const input = { draft: draft.id, ...filter, search }
  return (
    <div className="split review">
      <div>
        <div className="toolbar">
          <SearchBox of="controls" value={search} onChange={setSearch} />
          <Select<Status | ''>
            aria-label="Status"
            value={filter.status ?? ''}
            options={[
              ['', `All (${number(all)})`],
              ...STATUSES.map(
                (status) => [status, `${capitalise(status)} (${number(draft.statuses[status])})`] as const,
              ),
            ]}
            onChange={(status) => showControls({ ...filter, status: status || undefined })}
          />
        </div>
        {narrowing && (
          <div className="toolbar">
            <Button icon={X} title="Show all" onClick={() => showControls({ status: filter.status })}>
              {narrowing}
            </Button>
            <Link onClick={() => attempt(() => call('controls.dropAll', input))}>Drop all</Link>
          </div>
        )}
        <DataTable
          label="Controls"
          query="controls.rows"
          input={input}
          columns={COLUMNS}
          rowHeight={50}
          selected={control ?? null}
          onOpen={({ id }) => setParams({ control: id })}
          empty={<Empty title="Nothing matches">Choose another status, or search for other words.</Empty>}
        />
      </div>
      <div>{control && <ControlPane list={input} id={control} />}</div>
    </div>
  )
}
