import { type ReactNode } from 'react'
import { capitalise } from '../../shared/format'
import type { Side } from '../../shared/pairs'
import type { RunSummary } from '../../shared/runs'
import type { PairRow } from '../../shared/trial-results'
import { Badge } from '../components/Badge'
import { type Column } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
import { TagFilter } from '../runs/TagFilter'
import { useTags } from '../runs/tags'
import { useQuery } from '../state/query'
import { setParams, useParams } from '../state/route'
import { COMMON_FILTERS, tagLabel } from './filters'
import { PairView } from './PairView'

function StateBadge({ row: { tags, state, control } }: { row: PairRow }): ReactNode {
  if (state === 'undecided') return <Badge tone="amber">Undecided</Badge>
  if (state === 'flipped') return <Badge tone="red">Flipped</Badge>
  if (!control) return <Badge>Consistent</Badge>
  return tags.includes('caught') ? <Badge>Correct</Badge> : <Badge tone="red">Wrong</Badge>
}

const orientation = (first: Side): Column<PairRow> => ({
  title: `${capitalise(first)} in A`,
  width: '60px',
  cell: ({ orientations: { [first]: verdict } }) =>
    verdict && verdict !== 'undecided' ? capitalise(verdict) : <span className="muted">None</span>,
})

const COLUMNS: Column<PairRow>[] = [
  { title: 'Pair', cell: ({ id }) => id },
  orientation('left'),
  orientation('right'),
  { title: 'Both ways', width: '80px', cell: (row) => <StateBadge row={row} /> },
]

export function PairsTab({ run }: { run: RunSummary }): ReactNode {
  const { row: pair } = useParams()
  const tags = useTags()
  const { data: detail, error } = useQuery('trials.pair', pair === undefined ? null : { run: run.id, pair }, {
    keep: true,
  })
  return (
    <div className="split trial-pairs">
      <div>
        <SearchTable
          label="Pairs by orientation"
          query="trials.rows"
          input={{ run: run.id, tags }}
          columns={COLUMNS}
          selected={pair ?? null}
          onOpen={({ id }) => setParams({ row: id })}
          searches="an id"
          tools={<TagFilter all="All pairs" common={COMMON_FILTERS} labelOf={tagLabel} />}
          empty={
            tags.length > 0 ? (
              <Empty title="Nothing matches">Choose another filter.</Empty>
            ) : (
              <Empty title="No pair is judged yet">Each appears here once all its calls are in.</Empty>
            )
          }
        />
      </div>
      <div>
        {detail && <PairView key={detail.row.id} detail={detail} tags={tags} />}
        {error && <Empty title="Choose a pair">{error}</Empty>}
      </div>
    </div>
  )
}
