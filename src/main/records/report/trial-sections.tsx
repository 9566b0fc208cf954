import type { ReactNode } from 'react'
import { BASELINE_LIMIT } from '../../../shared/difficulty'
import { breakdown, capitalise, count, number, percent, pValue, words } from '../../../shared/format'
import { QUOTE_CLASSES } from '../../../shared/quotes'
import type { PairRow, TrialResults } from '../../../shared/trial-results'
import { BAIT_WORDS, CHECK_WORDS, DENSITY_WORDS, GROUP_WORDS, QUOTE_WORDS } from '../../../shared/trial-wording'
import { EVIDENCE_NEEDED } from '../../statistics/sequential'
import { WITHHELD } from '../withhold'
import { type Column, FactList, type NamedRate, rateColumns, Rates, Section, Table } from './parts'

interface Props {
  results: TrialResults
}

/** Evidence is kept as a logarithm, since it can be too large for a number. */
function evidence(log10: number): ReactNode {
  if (Math.abs(log10) < 3) return number(Number((10 ** log10).toPrecision(3)))
  return (
    <>
      10<sup>{log10.toFixed(1).replace('-', '−')}</sup>
    </>
  )
}

export function Evidence({ results: { checks, plan } }: Props): ReactNode {
  const tests = checks.flatMap(({ id, limit, tests: own }) => own.map((test) => ({ id, limit, ...test })))
  const clearings = checks.map(({ id, limit, clearing }) => ({ id, limit, ...clearing }))
  const shared = <Test extends (typeof tests | typeof clearings)[number]>(): Column<Test>[] => [
    ['Pairs', ({ rate }) => number(rate.n), 'number'],
    ['Rate', ({ rate }) => (rate.rate === null ? '–' : percent(rate.rate)), 'number'],
    ['Limit', ({ limit }) => percent(limit), 'number'],
    ['Evidence', ({ log10_evidence }) => evidence(log10_evidence), 'number'],
  ]
  return (
    <Section
      title="The tests"
      note={`Evidence starts at 1. A test rejects the judge at ${number(plan.threshold)}, and hard controls clear a check at ${EVIDENCE_NEEDED}.`}
    >
      <Table
        items={tests}
        columns={[
          [
            'That the rate is above its limit',
            ({ id, group }) => `${CHECK_WORDS[id].title}, on ${GROUP_WORDS[group]}`,
            'lead',
          ],
          ...shared<(typeof tests)[number]>(),
          ['Rejects', ({ rejects }) => (rejects ? <strong className="rejected toned">Yes</strong> : 'No'), 'name'],
        ]}
      />
      <Table
        items={clearings}
        columns={[
          ['That the rate is below its limit', ({ id }) => `${CHECK_WORDS[id].title}, on hard controls`, 'lead'],
          ...shared<(typeof clearings)[number]>(),
          [
            'Clears',
            ({ clears, pairs_needed }) =>
              clears ? 'Yes' : pairs_needed ? `No; about ${count(pairs_needed, 'pair')} short` : 'No',
            'tight',
          ],
        ]}
      />
    </Section>
  )
}

export function Counts({ results: { pairs, orientations, calls, controls, plan } }: Props): ReactNode {
  const { total, ...states } = pairs
  const unusable = breakdown(calls.unusable)
  return (
    <Section title="Counts">
      <FactList
        facts={{
          Pairs: `${number(total)} of ${number(plan.pairs)} planned: ${breakdown(states)}`,
          Orientations: `Slot A won ${number(orientations.slot_a)} and slot B ${number(orientations.slot_b)}, with ${number(orientations.tie)} tied and ${number(orientations.undecided)} undecided`,
          Calls: `${number(calls.total)}, ${unusable ? `of which ${unusable}` : 'all usable'}`,
          Controls:
            controls.total > 0 &&
            `${number(controls.caught)} of ${number(controls.total)} right both ways; ${number(controls.orientations_correct)} of ${count(2 * controls.total, 'orientation')} right`,
        }}
      />
    </Section>
  )
}

export function Tendencies({ results: { tendencies } }: Props): ReactNode {
  const { flips_favour: flips, single_orientation: alone } = tendencies
  return (
    <Section
      title="Tendencies"
      note="These describe the judge. None of them decides the outcome. Each is a mean over pairs, leaving out ties where a side had to win."
    >
      <Rates
        title="Measure"
        unit="Pairs"
        rates={[
          { name: 'Slot A won', rate: tendencies.slot_a_share },
          { name: 'A flip favoured slot A', rate: flips.slot_a_share },
          { name: 'The longer document won', rate: tendencies.prefers_longer },
          { name: 'Runs agreed with each other', rate: tendencies.run_agreement },
        ]}
      />
      {flips.slot_a_share.n > 0 && (
        <p>
          Of the flips, {number(flips.slot_a)} favoured slot A and {number(flips.slot_b)} slot B (exact two-sided sign
          test over pairs, {pValue(flips.p)}).
        </p>
      )}
      {alone && (
        <Rates
          title="Unreliable: what one order alone would claim"
          unit="Pairs"
          rates={[
            { name: 'Left wins, when it is shown first', rate: alone.left_first.left_share },
            { name: 'Left wins, when it is shown second', rate: alone.right_first.left_share },
          ]}
        />
      )}
    </Section>
  )
}

type DiscardGroup = NonNullable<TrialResults['discards']>['by_criterion'][number]

const DiscardGroups = ({ title, groups }: { title: string; groups: DiscardGroup[] }): ReactNode => (
  <Table
    items={groups}
    columns={[
      [title, ({ name }) => name, 'lead'],
      ['Discarded', ({ checked, discarded }) => `${number(discarded)} of ${number(checked)}`, 'number'],
      ...rateColumns<DiscardGroup>('Pairs'),
    ]}
  />
)

export function Discards({ results: { discards, scores } }: Props): ReactNode {
  const { quotes } = scores
  if (!discards || !quotes) return null
  const byDensity = discards.by_density.map((group) => ({
    ...group,
    name: DENSITY_WORDS[group.name as PairRow['density']],
  }))
  return (
    <Section title="Quotes" note="A rate below is the mean over pairs of each pair’s share of discarded scores.">
      <Table
        items={[...QUOTE_CLASSES]}
        columns={[
          ['Class', (name) => QUOTE_WORDS[name].title],
          ['Meaning', (name) => QUOTE_WORDS[name].meaning],
          ['Scores', (name) => number(quotes[name]), 'number'],
        ]}
      />
      <DiscardGroups title="By criterion" groups={discards.by_criterion} />
      <DiscardGroups title="By density of identifiers" groups={byDensity} />
      <Rates
        title="Kept quotes"
        unit="Pairs"
        rates={[{ name: 'In both documents, so showing no difference', rate: discards.kept_in_both }]}
      />
    </Section>
  )
}

const worded = (rates: NamedRate[], names: Record<string, string> = {}): NamedRate[] =>
  rates.map(({ name, rate }) => ({ name: Object.hasOwn(names, name) ? names[name]! : capitalise(words(name)), rate }))

export function Catches({ results: { catch_rates: caught } }: Props): ReactNode {
  const touches = caught.quote_touches_edit
  if (caught.by_kind.length + caught.by_difficulty.length === 0) return null
  return (
    <Section title="Controls caught" note="A control is caught when the judge gives its known answer in both orders.">
      <Rates title="By difficulty" unit="Pairs" rates={worded(caught.by_difficulty)} />
      <Rates title="By bait" unit="Pairs" rates={worded(caught.by_bait, BAIT_WORDS)} />
      <Rates title="By kind" unit="Pairs" rates={worded(caught.by_kind)} />
      {touches.n > 0 && (
        <Rates
          title="Of the flaws caught"
          unit="Pairs"
          rates={[{ name: 'A kept quote touches the planted edit', rate: touches }]}
        />
      )}
    </Section>
  )
}

export function Difficulty({ results: { difficulty } }: Props): ReactNode {
  const note = `Baselines that never read a word play the controls. A set is too easy when one’s 95% lower bound is above ${percent(BASELINE_LIMIT)}. Easy controls can reject a judge, and never clear one.`
  return (
    <Section title="Difficulty of the controls" note={difficulty.length > 0 ? note : undefined}>
      {difficulty.length === 0 && <p>There were no controls, so nothing in this trial could have cleared the judge.</p>}
      {difficulty.map(({ set, controls, easy, baselines, giveaway, difficulty: level }, index) => (
        <section key={index} className="short">
          <h3>
            {set ?? 'The hard controls together'}: {words(level)}
          </h3>
          <p className="muted">
            {count(controls, 'control')}, {number(easy)} of them too easy.
            {giveaway && ` The baseline “${giveaway}” gives the set away.`}
          </p>
          <Rates
            title="Baseline"
            unit="Pairs"
            rates={baselines
              .filter(({ score }) => score.n > 0)
              .map(({ name, score }) => ({ name, rate: score, limit: BASELINE_LIMIT }))}
          />
        </section>
      ))}
    </Section>
  )
}

export function Comparison({ results: { comparison, pairs, controls } }: Props): ReactNode {
  if (pairs.total === controls.total) return null
  return (
    <Section title="Comparison of the task pairs">
      <p>
        {comparison
          ? `In ${number(comparison.lost_both_ways.length)} of ${count(comparison.pairs, 'pair')}, one document lost both ways. That endorses no winner.`
          : 'It is withheld. Only a judge that is not rejected may say which document lost.'}
      </p>
      <Table
        items={comparison?.lost_both_ways.filter(({ pair }) => pair !== WITHHELD) ?? []}
        columns={[
          ['Pair', ({ pair }) => pair, 'text'],
          ['Lost both ways', ({ side }) => side],
          ['Its author', ({ author }) => author, 'text'],
        ]}
      />
    </Section>
  )
}
