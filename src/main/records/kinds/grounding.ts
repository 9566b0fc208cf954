import type { AnswerRow, GroundingResults } from '../../../shared/grounding-results'
import { MODES } from '../../../shared/search'
import type { Spec } from '../../grounding/spec'
import { groundingReport } from '../report/grounding'
import type { Presentation } from './presentation'

export const groundingPresentation: Presentation<Spec, GroundingResults, AnswerRow> = {
  kept: {
    paths: [
      'headline',
      'limit',
      'caveats',
      'kb_time',
      'stated_time',
      'evaluator.headline',
      'search.snapshot.hash',
      'search.snapshot.captured_at',
    ],
    words: MODES,
  },

  unanswered: ({ rows }) =>
    rows.filter(({ reason }) => reason === 'pending' || reason === 'failed').map(({ id }) => id),

  report: groundingReport,

  table: (rows) =>
    rows.map(({ position: _position, id: _id, tags: _tags, review, ...row }) => ({
      ...row,
      statements: row.statements.join('\n'),
      review: review?.decision,
      review_reason: review?.reason,
    })),

  cases: () => [],
}
