import { Columns2, Folders, TableProperties } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { number } from '../../shared/format'
import type { PairSetSummary } from '../../shared/library'
import { Button } from '../components/Button'
import { type Column, timeColumn } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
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

export function PairSets({ documents }: { documents: number }): ReactNode {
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
      <SearchTable
        label="Sets of pairs"
        query="library.pairSets"
        columns={COLUMNS}
        rowHeight={40}
        onOpen={({ id }) => navigate('library', { set: id })}
        searches="a name"
        tools={
          <>
            <span className="grow" />
            {ways}
          </>
        }
        welcome={
          <Empty icon={Columns2} title="No pairs yet" actions={ways}>
            A trial shows a judge two documents at a time. Drop a table with the columns id, left and right, a FastChat
            log or promptfoo results, or make pairs from your documents.
          </Empty>
        }
      />
      {dialog === 'folders' && <FolderPairsDialog onClose={close} />}
      {dialog === 'hand' && <HandPairsDialog onClose={close} />}
    </>
  )
}
