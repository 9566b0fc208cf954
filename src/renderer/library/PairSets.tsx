import { Columns2, Folders, TableProperties } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { number } from '../../shared/format'
import type { PairSetSummary } from '../../shared/library'
import { Button } from '../components/Button'
import { type Column, DataTable, timeColumn } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox } from '../components/Field'
import { attempt } from '../state/notices'
import { navigate } from '../state/route'
import { FolderPairsDialog } from './FolderPairsDialog'
import { HandPairsDialog } from './HandPairsDialog'
import { choosePairFiles, importPairs } from './importing'

const COLUMNS: Column<PairSetSummary>[] = [
  { title: 'Name', cell: ({ name }) => name },
  { title: 'Pairs', width: '90px', numeric: true, cell: ({ pairs }) => number(pairs) },
  { title: 'Controls', width: '90px', numeric: true, cell: ({ controls }) => number(controls) },
  timeColumn('Added', ({ createdAt }) => createdAt),
]

export function PairSets({ total, documents }: { total: number; documents: number }): ReactNode {
  const [search, setSearch] = useState('')
  const [dialog, setDialog] = useState<'folders' | 'hand' | null>(null)
  const close = (): void => setDialog(null)
  const ways = (
    <>
      <Button
        icon={TableProperties}
        onClick={() => attempt(async () => importPairs(await choosePairFiles(), { always: true }))}
      >
        Import and map columns…
      </Button>
      <Button icon={Folders} onClick={() => setDialog('folders')}>
        Pair two folders…
      </Button>
      {documents > 0 && (
        <Button icon={Columns2} onClick={() => setDialog('hand')}>
          Pair by hand…
        </Button>
      )}
    </>
  )
  return (
    <>
      {total === 0 ? (
        <Empty icon={Columns2} title="No pairs yet" actions={ways}>
          A trial shows a judge two documents at a time. Drop a table with the columns id, left and right, a FastChat
          log or promptfoo results, or make pairs from your documents.
        </Empty>
      ) : (
        <>
          <div className="toolbar">
            <SearchBox label="Search sets" value={search} onChange={setSearch} />
            <span className="grow" />
            {ways}
          </div>
          <DataTable
            label="Sets of pairs"
            query="library.pairSets"
            input={{ search }}
            columns={COLUMNS}
            rowHeight={40}
            onOpen={({ id }) => navigate('library', { set: id })}
            empty={<Empty title="Nothing matches">Try part of a name.</Empty>}
          />
        </>
      )}
      {dialog === 'folders' && <FolderPairsDialog onClose={close} />}
      {dialog === 'hand' && <HandPairsDialog onClose={close} />}
    </>
  )
}
