import type { Call } from '../../../shared/calls'
import { UserError } from '../../../shared/errors'
import { count, number, percent, words } from '../../../shared/format'
import { OUTCOME_LABELS } from '../../../shared/outcome'
import type { RunSummary } from '../../../shared/runs'
import type { TrialResults } from '../../../shared/trial-results'
import { CHECK_WORDS, GROUP_WORDS, SCOPE_LINE } from '../../../shared/trial-wording'
import type { Answer } from '../command'
import { columns, exitFor, warn } from '../output'

const MOST_LOSERS_SHOWN = 20

const breakdown = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .filter(([, n]) => n > 0)
    .map(([name, n]) => `${number(n)} ${words(name)}`)
    .join(', ')

const section = (title: string, lines: string[]): string =>
  lines.length === 0 ? '' : [title, ...lines.map((line) => `  - ${line}`)].join('\n')

function checkTable({ checks }: TrialResults): string {
  const rows = checks.flatMap(({ id, limit, outcome, tests }) => {
    const { title } = CHECK_WORDS[id]
    if (tests.length === 0) return [[title, '', '', 'not measured', '', percent(limit), '']]
    return tests.map(({ group, rate, rejects }) => [
      title,
      GROUP_WORDS[group],
      number(rate.n),
      percent(rate.rate),
      rate.n === 0 ? '' : `${percent(rate.low)} to ${percent(rate.high)}`,
      percent(limit),
      outcome === 'rejected' && !rejects ? '' : words(outcome),
    ])
  })
  return columns([['Check', 'On', 'Pairs', 'Rate', '95% interval', 'Limit', ''], ...rows])
}

function countTable({ pairs, orientations, calls, scores, discards, controls, plan }: TrialResults): string {
  const { total, ...states } = pairs
  const stop = plan.stopped_early ? `; stopped early, of ${number(plan.pairs)} planned` : ''
  return columns([
    ['Pairs', `${number(total)}${total > 0 ? `: ${breakdown(states)}` : ''}${stop}`],
    [
      'Orientations',
      `slot A won ${number(orientations.slot_a)}, slot B ${number(orientations.slot_b)}, with ${count(orientations.tie, 'tie')}`,
    ],
    ['Calls', [number(calls.total), breakdown(calls.unusable)].filter(Boolean).join(', of them ')],
    [
      'Discard rate',
      scores.quotes
        ? `${percent(discards?.rate ?? null)} of ${count(scores.total, 'score')}: ${breakdown(scores.quotes)}`
        : 'unknown: the judge gave no quotes',
    ],
    [
      'Controls',
      controls.difficulty
        ? `${number(controls.caught)} of ${number(controls.total)} right both ways; ${words(controls.difficulty)}`
        : 'none',
    ],
  ])
}

function comparisonText({ comparison, pairs, controls }: TrialResults): string {
  if (!comparison) return pairs.total > controls.total ? 'The comparison of the task pairs is withheld.' : ''
  const lost = comparison.lost_both_ways.map(
    ({ pair, side, author }) => `${pair}: ${side}${author ? ` (${author})` : ''}`,
  )
  const more =
    lost.length > MOST_LOSERS_SHOWN
      ? [`and ${number(lost.length - MOST_LOSERS_SHOWN)} more; --json lists them all`]
      : []
  return (
    section('Lost both ways (this endorses no winner)', [...lost.slice(0, MOST_LOSERS_SHOWN), ...more]) ||
    'No document lost both ways.'
  )
}

const trialText = (run: RunSummary, results: TrialResults): string =>
  [
    `${run.outcome ? OUTCOME_LABELS[run.outcome].toUpperCase() : 'UNFINISHED'}  ${run.judge} on ${run.name}\n${results.headline}`,
    section('Why', results.reasons),
    checkTable(results),
    countTable(results),
    comparisonText(results),
    section('Known biases', results.biases),
    section('Not measured', results.not_measured),
    `${results.limit}\n${SCOPE_LINE}`,
    `Run ${run.id}${run.outcome ? '' : `. To finish it: voirdire resume ${run.id}`}`,
  ]
    .filter(Boolean)
    .join('\n\n')

/** What `audit`, `replay` and `resume` print. */
export async function trialAnswer(call: Call, id: string): Promise<Answer> {
  const run = await call('runs.get', { run: id })
  const results = await call('trials.results', { run: id })
  if (!results) throw new UserError(run.problem ?? `Run ${id} has made no call yet. To start it: voirdire resume ${id}`)
  if (run.problem) warn(`voirdire: ${run.problem}`)
  return {
    json: { run: id, status: run.status, judge: run.judge, problem: run.problem, ...results },
    text: trialText(run, results),
    exit: exitFor(run.outcome),
  }
}
