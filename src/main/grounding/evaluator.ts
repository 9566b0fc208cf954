import { count, number, percent } from '../../shared/format'
import {
  type AnswerRow,
  EARLIER_VERDICTS,
  type EvaluatorAudit,
  NO_EVIDENCE_REASONS,
} from '../../shared/grounding-results'
import type { Rate } from '../../shared/rate'
import { rate } from '../statistics/intervals'
import { tally } from '../statistics/tally'

const behind = ({ verdict, reason, fragments }: AnswerRow): string | null =>
  fragments > 0 ? 'with_fragments' : verdict === 'out_of_window' ? verdict : reason

function earlierRate(rows: AnswerRow[]): Rate {
  const { made_up, not_made_up } = tally(
    EARLIER_VERDICTS,
    rows.map((row) => row.earlier_verdict),
  )
  return rate(made_up, made_up + not_made_up)
}

/** Holds an earlier evaluator's verdicts against the searches behind them. No judge takes part. */
export function auditEvaluator(rows: AnswerRow[]): EvaluatorAudit | null {
  const judged = rows.filter((row) => row.earlier_verdict !== null)
  if (judged.length === 0) return null
  const accused = judged.filter((row) => row.earlier_verdict === 'made_up')
  const made_up = tally(['with_fragments', ...NO_EVIDENCE_REASONS, 'out_of_window'], accused.map(behind))
  const no_fragments = made_up.empty_search + made_up.search_failed
  const unknown = made_up.not_logged + made_up.out_of_window
  const rate_before = earlierRate(judged)
  const rate_after = earlierRate(judged.filter(({ fragments }) => fragments > 0))
  const sentences = [
    `Of the earlier evaluator’s ${count(accused.length, '“made it up” verdict')}, ${number(no_fragments)} had no fragments behind them.`,
    unknown > 0 ? `For ${number(unknown)} it cannot be told: the search was not logged, or is out of the window.` : [],
    `Its invention rate was ${percent(rate_before.rate)}, and is ${percent(rate_after.rate)} over the answers that had fragments.`,
  ]
  return {
    verdicts: tally(
      EARLIER_VERDICTS,
      judged.map((row) => row.earlier_verdict),
    ),
    made_up,
    no_fragments,
    rate_before,
    rate_after,
    headline: sentences.flat().join(' '),
  }
}
