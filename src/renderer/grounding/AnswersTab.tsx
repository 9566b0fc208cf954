import { type ReactNode } from 'react'
import type { AnswerRow } from '../../shared/grounding-results'
import { type Column } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchTable } from '../components/SearchTable'
import { TagFilter } from '../runs/TagFilter'
import { useTags } from '../runs/tags'
import { useQuery } from '../state/query'
import { setParams, useParams } from '../state/route'
import { AnswerView } from './AnswerView'
import { COMMON_FILTERS, tagLabel } from './filters'
import { VerdictBadge } from './VerdictBadge'

const COLUMNS: Column<AnswerRow>[] = [
  {
    title: 'Question',
    cell: ({ question, id, review }) => (
      <>
        <div className="truncate">{question || 'No question'}</div>
        <div className="muted small truncate">{review ? `${id}, ${review.decision}` : id}</div>
      </>
    ),
  },
  { title: 'Verdict', width: '100px', cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
]

export function AnswersTab({ run, canReview }: { run: string; canReview: boolean }): ReactNode {
  const { row: answer } = useParams()
  const tags = useTags()
  const { data: detail, error } = useQuery('grounding.answer', answer === undefined ? null : { run, answer }, {
    keep: true,
  })
  return (
    <div className="split grounding-answers">
      <div>
        <SearchTable
          label="Answers"
          query="grounding.rows"
          input={{ run, tags }}
          columns={COLUMNS}
          rowHeight={48}
          selected={answer ?? null}
          onOpen={({ id }) => setParams({ row: id })}
          searches="a conversation’s id"
          tools={<TagFilter all="All answers" common={COMMON_FILTERS} labelOf={tagLabel} />}
          empty={
            tags.length > 0 ? (
              <Empty title="Nothing matches">Choose another filter.</Empty>
            ) : (
              <Empty title="No answer is judged yet">
                The searches come first. Each answer then appears as it is judged.
              </Empty>
            )
          }
        />
      </div>
      <div>
        {detail && <AnswerView key={detail.row.id} run={run} detail={detail} canReview={canReview} />}
        {error && <Empty title="Choose an answer">{error}</Empty>}
      </div>
    </div>
  )
}
