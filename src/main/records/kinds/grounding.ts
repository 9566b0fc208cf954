import type { AnswerRow, GroundingResults } from '../../../shared/grounding-results'
import { describeRate } from '../../../shared/IntervalPlot'
import { isAnswer } from '../../../shared/replies'
import { MODES } from '../../../shared/search'
import { tableOf } from '../../export/csv'
import { MOST_UNSETTLED } from '../../grounding/guards/outcome'
import { groundingKind } from '../../grounding/kind'
import { searchKey, type Spec } from '../../grounding/spec'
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
      'search.snapshot.hash',
      'search.snapshot.captured_at',
    ],
    words: MODES,
  },

  unanswered: ({ material, rows }) => [
    ...groundingKind.work!(material)!
      .calls.map(({ key }) => key)
      .filter((key) => !isAnswer(material.reply(key))),
    ...rows.filter(({ reason }) => reason === 'pending').map(({ position }) => searchKey(position)),
  ],

  report: groundingReport,

  table: (rows) =>
    tableOf(
      rows.map(({ position: _position, id: _id, tags: _tags, review, ...row }) => ({
        ...row,
        statements: row.statements.join('\n'),
        review: review?.decision,
        review_reason: review?.reason,
      })),
    ),

  // Only an answer that was made up rejects a run, and one that awaits review leaves it open.
  cases: ({ outcome, verdicts, invention_rate: invented, unsettled_rate: unsettled }) => [
    {
      name: 'made_up',
      outcome: outcome === 'rejected' || verdicts.made_up > 0 ? outcome : invented.n === 0 ? null : 'not_rejected',
      message: `${describeRate(invented)} of ${invented.n} judged answers`,
    },
    {
      name: 'discarded_or_unjudged',
      outcome: unsettled.rate === null ? null : unsettled.rate > MOST_UNSETTLED ? 'inconclusive' : 'not_rejected',
      message: `${describeRate(unsettled)} of ${unsettled.n} answers with evidence`,
    },
  ],
}
