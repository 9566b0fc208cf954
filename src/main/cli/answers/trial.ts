import type { Call } from '../../../shared/calls'
import { breakdown, count, number, percent, words } from '../../../shared/format'
import type { TrialResults } from '../../../shared/trial-results'
import { CHECK_WORDS, GROUP_WORDS, SCOPE_LINE } from '../../../shared/trial-wording'
import type { Answer } from '../command'
import { columns } from '../output'
import { firstOf, resultsAnswer, section } from './parts'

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
  return section('Lost both ways (this endorses no winner)', firstOf(lost)) || 'No document lost both ways.'
}

/** What `audit`, `replay` and `resume` print. */
export async function trialAnswer(call: Call, run: string): Promise<Answer> {
  const oneWay = (await call('trials.rows', { run, tags: ['one_way'], limit: 1 })).total
  const swap = `${count(oneWay, 'pair')} had one orientation only. For the swapped calls: voirdire batch export ${run} --model MODEL --out FILE`
  return resultsAnswer(call, run, await call('trials.results', { run }), (results) => [
    section('Why', results.reasons),
    checkTable(results),
    countTable(results),
    comparisonText(results),
    section('Known biases', results.biases),
    section('Not measured', results.not_measured),
    oneWay > 0 ? swap : '',
    `${results.limit}\n${SCOPE_LINE}`,
  ])
}
