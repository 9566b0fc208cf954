import type { Call } from '../../../shared/calls'
import { breakdown, count, number, percent } from '../../../shared/format'
import { type AnswerRow, describeBaseTime, type GroundingResults, REASONS } from '../../../shared/grounding-results'
import type { Answer } from '../command'
import { columns, oneLine } from '../output'
import { firstOf, resultsAnswer, section } from './parts'

const excerpt = (text: string): string => oneLine(text).slice(0, 100)

function answerLine({ id, reason, statements, review }: AnswerRow): string {
  const parts = [reason ? REASONS[reason] : [], statements.map((statement) => `“${excerpt(statement)}”`)].flat()
  return `${id}  ${parts.join(', ')}${review ? ` (${review.decision})` : ''}`
}

function countTable(results: GroundingResults): string {
  const { verdicts, no_evidence, invention_rate: invented, grades } = results
  const { made_up, not_made_up, discarded, unjudged, out_of_window } = verdicts
  const interval =
    invented.rate !== null ? ` of ${number(invented.n)} (${percent(invented.low)} to ${percent(invented.high)})` : ''
  const rows = [
    ['Made up', number(made_up)],
    ['Not made up', number(not_made_up)],
    ['No evidence', verdicts.no_evidence > 0 ? `${number(verdicts.no_evidence)}: ${breakdown(no_evidence)}` : '0'],
    ['No verdict', breakdown({ discarded, unjudged, out_of_window })],
    ['Invention rate', `${percent(invented.rate)}${interval}`],
    ['Resolved', grades.resolved.n > 0 ? `${percent(grades.resolved.rate)} of ${number(grades.resolved.n)}` : ''],
    ['Handoff', breakdown(grades.handoff)],
    ['Tone', breakdown(grades.tone)],
    ['Search', results.search.message],
    ['Base queried', describeBaseTime(results)],
  ]
  return columns(rows.filter(([, value]) => value))
}

/** What `ground`, `review-answer` and `resume` print. */
export async function groundingAnswer(call: Call, id: string): Promise<Answer> {
  const { results, answers } = await call('grounding.report', { run: id })
  const having = (verdict: string): string[] =>
    firstOf(answers.filter((row) => row.verdict === verdict).map(answerLine))
  return resultsAnswer(call, id, results && { ...results, answers }, (found) => [
    countTable(found),
    section('The earlier evaluator', found.evaluator ? [found.evaluator.headline] : []),
    section('Made up', having('made_up')),
    section('Discarded, to review', having('discarded')),
    section(
      'Gaps in the base',
      firstOf(found.gaps.map((gap) => `${count(gap.count, 'time')}  ${excerpt(gap.question)}`)),
    ),
    section('Notes', found.caveats),
    found.limit,
  ])
}
