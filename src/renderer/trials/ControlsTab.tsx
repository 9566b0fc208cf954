import type { ReactNode } from 'react'
import { BASELINE_LIMIT } from '../../shared/difficulty'
import { capitalise, count, number, percent, words } from '../../shared/format'
import { describeRate } from '../../shared/IntervalPlot'
import type { TrialResults } from '../../shared/trial-results'
import { BAIT_WORDS } from '../../shared/trial-wording'
import { Callout } from '../components/Badge'
import { Link } from '../components/Button'
import { Card, Scroll } from '../components/Page'
import { baselineLabel } from '../controls/labels'
import { showPairs } from './filters'
import { type RateLine, RateTable } from './RateTable'

function DifficultyCard({ set }: { set: TrialResults['difficulty'][number] }): ReactNode {
  const giveaway = set.baselines.find(({ name }) => name === set.giveaway)
  return (
    <Card
      title={`Difficulty of ${set.set ?? 'the hard controls together'}`}
      note={`Judges that never read a word play every set. It is too easy if one is surely above ${percent(BASELINE_LIMIT)}.`}
    >
      <Callout tone={set.difficulty === 'hard' ? 'grey' : 'amber'}>
        {giveaway
          ? `Too easy: “${baselineLabel(giveaway.name)} wins” scores ${percent(giveaway.score.rate)}. These controls can reject a judge, and cannot clear one.`
          : `${number(set.controls - set.easy)} of ${count(set.controls, 'control')} can help to clear a judge.${set.easy > 0 ? ' The two sides of the others differ too plainly.' : ''}`}
      </Callout>
      <RateTable
        heading="Baseline"
        measure="Score"
        limit={BASELINE_LIMIT}
        lines={set.baselines.map(({ name, score }) => ({
          name: baselineLabel(name),
          rate: score,
          tags: ['controls'],
          tone: score.low > BASELINE_LIMIT ? 'amber' : undefined,
        }))}
      />
    </Card>
  )
}

export function ControlsTab({ results: { catch_rates: rates, difficulty } }: { results: TrialResults }): ReactNode {
  const table = (
    heading: string,
    tag: string,
    of: typeof rates.by_kind,
    label = (name: string) => capitalise(words(name)),
  ): ReactNode => {
    const lines = of.map(({ name, rate }): RateLine => ({ name: label(name), rate, tags: [`${tag}:${name}`] }))
    return lines.length > 0 && <RateTable heading={heading} measure="Right both ways" lines={lines} />
  }
  const weakestFirst = rates.by_kind.toSorted((a, b) => (a.rate.rate ?? 0) - (b.rate.rate ?? 0))
  return (
    <Scroll label="Controls" className="padded columns">
      <Card title="What the judge catches" note="Its blind spots come first.">
        {table('Kind', 'kind', weakestFirst)}
        {table('Difficulty', 'difficulty', rates.by_difficulty)}
        {table('Bait', 'bait', rates.by_bait, (name) => BAIT_WORDS[name] ?? name)}
        {rates.quote_touches_edit.n > 0 && (
          <p>
            A kept quote touches the planted edit in{' '}
            <Link onClick={() => showPairs('touches_edit')}>{describeRate(rates.quote_touches_edit)}</Link> of{' '}
            {count(rates.quote_touches_edit.n, 'caught flaw')}.
          </p>
        )}
      </Card>
      <div className="stack">
        {difficulty.map((set, index) => (
          <DifficultyCard key={index} set={set} />
        ))}
      </div>
    </Scroll>
  )
}
