import type { AnswerRow, GroundingResults } from '../../../shared/grounding-results'
import { describeRate } from '../../../shared/IntervalPlot'
import { isAnswer } from '../../../shared/replies'
import { MODES } from '../../../shared/search'
import { tableOf } from '../../export/csv'
import { groundingKind } from '../../grounding/kind'
import { searchKey, type Spec } from '../../grounding/spec'
import { groundingChecks, groundingReport } from '../report/grounding'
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

  cases: (results) =>
    groundingChecks(results).map(({ id, outcome, rate, of }) => ({
      name: id,
      outcome,
      message: `${describeRate(rate)} of ${rate.n} ${of}`,
    })),
}
