import { GENERATED_KINDS } from '../../../shared/control-kinds'
import { DIFFICULTIES } from '../../../shared/difficulty'
import { percent } from '../../../shared/format'
import { describeRate } from '../../../shared/IntervalPlot'
import { isAnswer } from '../../../shared/replies'
import { DEFAULT_RUBRIC } from '../../../shared/rubric'
import { DENSITIES, type PairRow, type TrialResults } from '../../../shared/trial-results'
import { BAIT_WORDS, GROUP_WORDS } from '../../../shared/trial-wording'
import type { TrialSpec } from '../../../shared/trials'
import { tableOf } from '../../export/csv'
import { sum } from '../../statistics/intervals'
import { callsOf } from '../../trials/plan'
import { trialReport } from '../report/trial'
import type { Presentation } from './presentation'

export const trialPresentation: Presentation<TrialSpec, TrialResults, PairRow> = {
  kept: {
    paths: ['headline', 'limit', 'reasons', 'biases', 'not_measured', 'models', 'plan.borrowed_controls'],
    words: [
      ...GENERATED_KINDS,
      ...DEFAULT_RUBRIC.criteria.map(({ id }) => id),
      ...Object.keys(BAIT_WORDS),
      ...DIFFICULTIES,
      ...DENSITIES,
    ],
  },

  // A log may hold failed calls, and lack an orientation. A live trial owes every call through its deciding pair.
  unanswered({ material: { spec, reply } }, { plan, pairs }) {
    const counted = plan.stopped_early ? pairs.total : spec.plan.length
    return Array.from({ length: counted }, (_, position) => {
      const logged = spec.recorded?.calls[position]
      return callsOf(spec, position)
        .filter(({ key, first }) => (logged ? logged[first].length > 0 && !reply(key) : !isAnswer(reply(key))))
        .map(({ key }) => key)
    }).flat()
  },

  report: trialReport,

  table: (rows) =>
    tableOf(
      rows.map(({ id, control, orientations, state, winner, calls, scores, criteria, quotes, ...row }) => ({
        pair: id,
        expected: control?.expected,
        difficulty: control?.difficulty,
        family: control?.family,
        kind: control?.kind,
        bait_on: control?.bait_on,
        verdict_left_first: orientations.left,
        verdict_right_first: orientations.right,
        state,
        winner,
        calls: calls.total,
        ...calls.unusable,
        scores,
        discarded: criteria.length === 0 ? null : sum(criteria.map(({ discarded }) => discarded)),
        ...quotes,
        kept_in_both: row.kept_in_both,
        touches_edit: row.touches_edit,
        run_agreement: row.run_agreement,
        longer: row.longer,
        density: row.density,
      })),
    ),

  cases: ({ checks }) =>
    checks.map(({ id, outcome, limit, tests }) => ({
      name: id,
      outcome: tests.length === 0 ? null : outcome,
      message: [
        ...tests.map(({ group, rate }) => `${describeRate(rate)} of ${rate.n} ${GROUP_WORDS[group]}`),
        `the limit is ${percent(limit)}`,
      ].join('; '),
    })),
}
