import { Paperclip } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DocumentSummary } from '../../shared/library'
import { type Column, DataTable } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox } from '../components/Field'
import { setParams, useParams } from '../state/route'
import { DocumentPane } from './DocumentPane'

const COLUMNS: Column<DocumentSummary>[] = [
  { title: 'Name', cell: ({ name }) => name },
  {
    title: 'Evidence',
    width: '60px',
    numeric: true,
    cell: ({ evidenceName }) => evidenceName && <Paperclip className="muted" role="img" aria-label="Attached" />,
  },
]

export function Documents(): ReactNode {
  const { document } = useParams()
  const [search, setSearch] = useState('')
  // The list starts afresh after a deletion, or it would open the row that has just gone.
  const [deleted, setDeleted] = useState<string>()
  function onDeleted(): void {
    setDeleted(document)
    setParams({ document: undefined })
  }
  return (
    <div className="split documents">
      <div>
        <div className="toolbar">
          <SearchBox label="Search documents" value={search} onChange={setSearch} />
        </div>
        <DataTable
          key={deleted}
          label="Documents"
          query="library.documents"
          input={{ search }}
          columns={COLUMNS}
          selected={document ?? null}
          onOpen={({ id }) => setParams({ document: id })}
          empty={<Empty title="Nothing matches">Try part of a name.</Empty>}
        />
      </div>
      <div>{document && <DocumentPane id={document} onDeleted={onDeleted} />}</div>
    </div>
  )
}
