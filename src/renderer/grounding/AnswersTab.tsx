import { type ReactNode, useState } from 'react'
import type { AnswerRow } from '../../shared/grounding-results'
import { type Column, DataTable } from '../components/DataTable'
import { Empty } from '../components/Empty'
import { SearchBox, Select } from '../components/Field'
import { useQuery } from '../state/query'
import { setParams, useParams } from '../state/route'
import { AnswerView } from './AnswerView'
import { COMMON_FILTERS, splitTags, tagLabel } from './filters'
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
  const { tags: filter = '', answer } = useParams()
  const [search, setSearch] = useState('')
  const { data: detail, error } = useQuery('grounding.answer', answer === undefined ? null : { run, answer }, {
    keep: true,
  })
  const labelOf = (value: string): string => splitTags(value).map(tagLabel).join(' · ') || 'All answers'
  return (
    <div className="split grounding-answers">
      <div>
        <div className="toolbar">
          <Select
            className="grow"
            aria-label="Show"
            value={filter}
            options={[...new Set(['', ...COMMON_FILTERS, filter])].map((value) => [value, labelOf(value)])}
            onChange={(tags) => setParams({ tags, answer: undefined })}
          />
          <SearchBox label="Conversation id" value={search} onChange={setSearch} />
        </div>
        <DataTable
          label="Answers"
          query="grounding.rows"
          input={{ run, tags: splitTags(filter), search }}
          columns={COLUMNS}
          rowHeight={48}
          selected={answer ?? null}
          onOpen={({ id }) => setParams({ answer: id })}
          empty={
            filter || search ? (
              <Empty title="No such answer">Choose another filter.</Empty>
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
