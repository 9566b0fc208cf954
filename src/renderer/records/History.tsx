import { type ReactNode, useState } from 'react'
import { capitalise, words } from '../../shared/format'
import { describeDetail, describeEvent, describeHistory } from '../../shared/record-words'
import type { HistoryRow } from '../../shared/records'
import { type Column } from '../components/DataTable'
import { localTime } from '../components/dates'
import { Dialog } from '../components/Dialog'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
import { Facts } from '../components/Stat'
import { useQuery } from '../state/query'

const COLUMNS: Column<HistoryRow>[] = [
  { title: 'Entry', width: '48px', numeric: true, cell: ({ id }) => <span className="muted">{id}</span> },
  { title: 'When', width: '160px', cell: ({ at }) => localTime(at) },
  { title: 'What', width: '160px', cell: (row) => capitalise(describeEvent(row)) },
  { title: 'Details', cell: (row) => <span className="muted">{describeDetail(row)}</span> },
]

export function History(): ReactNode {
  const [open, setOpen] = useState<HistoryRow>()
  const { data: check } = useQuery('history.check', {})
  return (
    <>
      <SearchTable
        label="History"
        query="history.list"
        columns={COLUMNS}
        onOpen={setOpen}
        searches="an event, or of a name"
        tools={
          check && (
            <p className={`grow numeric ${check.brokenAt === null ? 'muted' : 'tone-red toned'}`}>
              {describeHistory(check)}
            </p>
          )
        }
        empty={
          <Empty title="No history yet">
            Every import, run, ruling and signature is listed here, and none can be taken out.
          </Empty>
        }
      />
      {open && (
        <Dialog title={`Entry ${open.id}: ${describeEvent(open)}`} onClose={() => setOpen(undefined)}>
          <Facts
            facts={{
              When: localTime(open.at),
              ...Object.fromEntries(
                Object.entries(open.detail).map(([name, value]) => [capitalise(words(name)), value]),
              ),
              'Chain hash': <code>{open.hash}</code>,
            }}
          />
        </Dialog>
      )}
    </>
  )
}
