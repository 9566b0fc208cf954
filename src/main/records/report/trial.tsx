import type { ReactNode } from 'react'
import { count, list, number, percent, words } from '../../../shared/format'
import type { Check, PairRow, TrialResults } from '../../../shared/trial-results'
import { CHECK_WORDS, GROUP_WORDS, SCOPE_LINE } from '../../../shared/trial-wording'
import type { TrialSpec } from '../../../shared/trials'
import { rate as rateOf } from '../../statistics/intervals'
import { STAKES } from '../../statistics/sequential'
import type { Facts, Reported, ReportParts } from '../kinds/presentation'
import { Bullets, checkColumns, type Checked, isPrompted, PLOT_KEY, Section, Stats, Table } from './parts'
import { DiscardedQuotes } from './trial-quotes'
import { Catches, Comparison, Counts, Difficulty, Discards, Evidence, Tendencies } from './trial-sections'

/** One group of pairs. It has no outcome where another group of the same check rejected the judge. */
interface CheckLine extends Checked {
  check: Check
  isFirst: boolean
  on: string
}

const linesOf = (check: Check): CheckLine[] =>
  check.tests.length === 0
    ? [{ check, isFirst: true, on: 'not measured', rate: rateOf(0, 0), limit: check.limit, outcome: null }]
    : check.tests.map(({ group, rate, rejects }, index) => ({
        check,
        isFirst: index === 0,
        on: GROUP_WORDS[group],
        rate,
        limit: check.limit,
        outcome: check.outcome === 'rejected' && !rejects ? null : check.outcome,
      }))

function Summary({ results }: { results: TrialResults }): ReactNode {
  const { scores, discards, pairs, controls, calls, checks, plan } = results
  const difficulty = controls.difficulty === 'hard' ? 'right in both orders' : 'all of them too easy'
  return (
    <>
      <Stats
        stats={[
          [
            'Discard rate',
            percent(discards?.rate ?? null),
            scores.discarded === null
              ? 'the judge gave no quotes'
              : `${number(scores.discarded)} of ${count(scores.total, 'score')}`,
          ],
          ['Verdict flipped', `${number(pairs.flipped)} of ${number(pairs.total - pairs.undecided)}`, 'decided pairs'],
          controls.total === 0
            ? ['Controls caught', 'none run', 'no known answers']
            : ['Controls caught', `${number(controls.caught)} of ${number(controls.total)}`, difficulty],
          [
            'Pairs judged',
            number(pairs.total),
            plan.stopped_early ? `of ${number(plan.pairs)}; stopped early` : `in ${count(calls.total, 'call')}`,
          ],
        ]}
      />
      <section>
        <Table
          items={checks.flatMap(linesOf)}
          rowClass={({ isFirst, outcome }) => `${isFirst ? '' : 'continued'} ${outcome ?? ''}`}
          columns={[
            ['Check', ({ check, isFirst }) => isFirst && <strong>{CHECK_WORDS[check.id].title}</strong>, 'tight'],
            ['On', ({ on }) => on, 'lead'],
            ...checkColumns<CheckLine>('Pairs'),
          ]}
        />
        <p className="muted">
          {checks.map(({ id }) => `${CHECK_WORDS[id].title}: ${CHECK_WORDS[id].meaning.toLowerCase()}. `)}A control is a
          pair whose right answer is known, and a task pair is any other. {PLOT_KEY} {SCOPE_LINE}
          {plan.borrowed_controls &&
            ` The outcome rests on the hard controls of trial ${plan.borrowed_controls}, whose replies are not in this record.`}
        </p>
      </section>
    </>
  )
}

const method = ({ plan }: TrialResults): string[] => [
  'The judge compares two documents, shown as A and B, in both orders. An orientation goes to the side with more kept scores. A pair is consistent when both orientations name the same document or both tie, undecided when either has no verdict, and flipped otherwise.',
  'A score is kept only if its quote stands in the source that it names, after white space, letter case and a fixed table of typography are normalised. Similarity never keeps a quote. A call with no readable scores is unusable, and is never a loss or a tie.',
  'The pair is the unit of evidence, since its runs, criteria and orientations are not independent. Undecided pairs leave the denominators of flips, misses and false preference. Groups of pairs are never pooled.',
  `Each test bets that the mean of a value x per pair is above its limit m. Its evidence is the product over pairs of 1 + g(x − m)/m, averaged over the stakes g of ${list(STAKES.map(String))}, and is valid whenever the trial stops. With ${count(plan.tests, 'test')} in the plan, one rejects at ${number(plan.threshold)}, which holds the chance of wrongly rejecting a judge that is within every limit to 5%.`,
  'The mirror bet, 1 + g(m − x)/(1 − m), clears a check at 20, on hard controls alone. “Not rejected” needs every check cleared, the rates on task pairs and baited controls within their limits, hard controls from at least five documents with none giving over a third, and no prompt too long for the judge.',
  'Intervals are 95% Wilson intervals over pairs. They describe, and the tests decide: the intervals are not adjusted for their number or for an early stop.',
]

const provenance = ({ judge, policy, rubric, sets, recorded }: TrialSpec): Facts => ({
  Server: judge.baseUrl,
  'Judge’s settings': list(
    Object.entries({ temperature: judge.temperature, 'token limit': judge.maxTokens, context: judge.contextTokens })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name} ${value}`),
  ),
  Calls: recorded
    ? 'Recorded elsewhere, and replayed'
    : `${count(policy.runs, 'run')} of each orientation, seed ${policy.seed}, ${policy.stop === 'early' ? 'stopping once rejected' : 'with no early stop'}`,
  'Verdict pattern': recorded?.pattern && <code>{recorded.pattern}</code>,
  Pairs: list(sets.map(({ name }) => name)),
  Criteria: list(recorded ? (recorded.criteria ?? []) : rubric.criteria.map(({ id }) => id)),
  'Quotes that differ in typography': policy.strict_quotes ? 'Discarded' : 'Kept, and counted apart',
  'Masked names': list(policy.mask),
})

export function trialReport({ results, detail }: Reported<TrialSpec, TrialResults, PairRow>): ReportParts {
  const spec = detail?.material.spec
  return {
    summary: <Summary results={results} />,
    biases: results.biases,
    notMeasured: results.not_measured,
    sections: (
      <>
        {results.reasons.length > 0 && (
          <Section title={`Why the outcome is ${words(results.outcome)}`}>
            <Bullets items={results.reasons} />
          </Section>
        )}
        <Evidence results={results} />
        <Counts results={results} />
        <Tendencies results={results} />
        <Discards results={results} />
        <DiscardedQuotes total={results.scores.discarded ?? 0} detail={detail} />
        <Catches results={results} />
        <Difficulty results={results} />
        <Comparison results={results} />
      </>
    ),
    method: method(results),
    provenance: spec ? provenance(spec) : {},
    appendix: spec && isPrompted(spec.judge) && (
      <Section title="The judge’s prompt" note="Each call added one pair’s texts, fenced, and nothing else.">
        <pre>{spec.system}</pre>
      </Section>
    ),
  }
}
