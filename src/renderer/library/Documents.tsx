import { Paperclip } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DocumentSummary } from '../../shared/library'
import { type Column } from '../components/DataTable'
import { SearchTable } from '../components/SearchTable'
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
  // The list starts afresh after a deletion, or it would open the row that has just gone.
  const [deleted, setDeleted] = useState<string>()
  function onDeleted(): void {
    setDeleted(document)
    setParams({ document: undefined })
  }
  return (
    <div className="split documents">
      <div>
        <SearchTable
          rowsKey={deleted}
          label="Documents"
          query="library.documents"
          columns={COLUMNS}
          selected={document ?? null}
          onOpen={({ id }) => setParams({ document: id })}
          searches="a name"
        />
      </div>
      <div>{document && <DocumentPane id={document} onDeleted={onDeleted} />}</div>
    </div>
  )
}
