import { Download, SearchX } from 'lucide-react'
import { type ReactNode } from 'react'
import { number } from '../../shared/format'
import type { GroundingSummary } from '../../shared/grounding'
import type { Gap } from '../../shared/grounding-results'
import { Button } from '../components/Button'
import { type Column } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
import { call } from '../state/engine'
import { saveFile } from '../state/files'
import { attempt } from '../state/notices'
import { showAnswers } from './filters'

const COLUMNS: Column<Gap>[] = [
  { title: 'Question', width: 'minmax(0, 2fr)', cell: ({ question }) => question },
  { title: 'Also asked as', cell: ({ wordings }) => <span className="muted">{wordings.join(' · ')}</span> },
  { title: 'Times asked', width: '90px', numeric: true, cell: ({ count }) => number(count) },
  { title: 'Conversations', width: '100px', numeric: true, cell: ({ conversations }) => number(conversations) },
]

const exportGaps = (run: string): Promise<boolean> =>
  saveFile({ title: 'Export the gaps', name: 'gaps.csv', extensions: ['csv'] }, (path) =>
    call('grounding.exportGaps', { run, path }),
  )

export function GapsTab({ run, results }: { run: string; results: GroundingSummary }): ReactNode {
  if (results.gaps === 0) {
    return (
      <Empty icon={SearchX} title="No gaps were found">
        A gap is a question whose search came back empty. If the log says nothing of its searches, run it again on a
        snapshot.
      </Empty>
    )
  }
  return (
    <SearchTable
      label="Gaps in the base"
      query="grounding.gaps"
      input={{ run }}
      columns={COLUMNS}
      rowHeight={40}
      onOpen={({ id }) => showAnswers(id)}
      searches="a question"
      tools={
        <>
          <span className="muted grow">
            Questions for which {results.search.stand_in ? 'a stand-in for the bot’s search' : 'the search'} found
            nothing, the most frequent first.
          </span>
          <Button icon={Download} onClick={() => attempt(() => exportGaps(run))}>
            Export CSV…
          </Button>
        </>
      }
    />
  )
}
