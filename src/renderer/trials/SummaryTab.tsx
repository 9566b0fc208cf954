import type { ReactNode } from 'react'
import { count, number, percent, pValue, words } from '../../shared/format'
import type { CheckId } from '../../shared/policy'
import { UNUSABLE_REASONS } from '../../shared/replies'
import type { RunSummary } from '../../shared/runs'
import type { TrialResults } from '../../shared/trial-results'
import { UNUSABLE_WORDS } from '../../shared/trial-wording'
import { OutcomeBanner, type Tone } from '../components/Badge'
import { Button, Link } from '../components/Button'
import { Card, Scroll } from '../components/Page'
import { Stat } from '../components/Stat'
import { showBatchFiles } from '../judges/BatchFiles'
import { attempt } from '../state/notices'
import { useQuery } from '../state/query'
import { ChecksCard } from './ChecksCard'
import { ComparisonCard } from './ComparisonCard'
import { showPairs } from './filters'
import { QuoteCards } from './QuoteCards'
import { RateTable } from './RateTable'

const Bullets = ({ items }: { items: string[] }): ReactNode => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
)

function Headlines({ results }: { results: TrialResults }): ReactNode {
  const { pairs, plan, calls, scores, discards, orientations, controls } = results
  const tone = (id: CheckId): Tone | undefined =>
    results.checks.some((check) => check.id === id && check.outcome === 'rejected') ? 'red' : undefined
  return (
    <div className="stats">
      <Stat
        label="Pairs judged"
        value={number(pairs.total)}
        note={plan.stopped_early ? `of ${number(plan.pairs)}; stopped early` : `in ${count(calls.total, 'call')}`}
        onClick={() => showPairs()}
      />
      <Stat
        label="Flipped"
        value={number(pairs.flipped)}
        note={`${number(pairs.consistent)} consistent, ${number(pairs.undecided)} undecided`}
        tone={tone('flips')}
        onClick={() => showPairs('flips')}
      />
      <Stat
        label="Discard rate"
        value={discards ? percent(discards.rate) : 'Unknown'}
        note={
          discards ? `${number(scores.discarded ?? 0)} of ${count(scores.total, 'score')}` : 'the judge gave no quotes'
        }
        tone={tone('discards')}
        onClick={discards ? () => showPairs('discards') : undefined}
      />
      <Stat
        label="Slot A won"
        value={number(orientations.slot_a)}
        note={`of ${count(2 * pairs.total - orientations.undecided, 'orientation')}; B won ${number(orientations.slot_b)}`}
        onClick={() => showPairs('verdict:slot_a')}
      />
      <Stat
        label="Controls right both ways"
        value={controls.difficulty ? number(controls.caught) : 'None'}
        note={
          controls.difficulty
            ? `of ${number(controls.total)}; the set is ${words(controls.difficulty)}`
            : 'the trial has no controls'
        }
        tone={tone('misses')}
        onClick={controls.difficulty ? () => showPairs('caught') : undefined}
      />
    </div>
  )
}

function HabitsCard({ results: { tendencies, calls } }: { results: TrialResults }): ReactNode {
  const { flips_favour: flips } = tendencies
  return (
    <Card title="Position, length and repeatability">
      <RateTable
        heading="Measure"
        measure="Share"
        lines={[
          { name: 'Verdicts for slot A', rate: tendencies.slot_a_share, tags: ['verdict:slot_a'] },
          { name: 'Flips towards slot A', rate: flips.slot_a_share, tags: ['flips', 'verdict:slot_a'] },
          { name: 'The longer one wins', rate: tendencies.prefers_longer, tags: ['longer_won'] },
          { name: 'Runs that agree', rate: tendencies.run_agreement, tags: ['runs_disagree'] },
        ]}
      />
      {flips.slot_a_share.n > 0 && (
        <p className="muted">
          Flips went {number(flips.slot_a)} to slot A and {number(flips.slot_b)} to slot B (exact sign test,{' '}
          {pValue(flips.p)}).
        </p>
      )}
      {UNUSABLE_REASONS.filter((reason) => calls.unusable[reason] > 0).map((reason) => (
        <p key={reason}>
          {UNUSABLE_WORDS[reason]} in{' '}
          <Link onClick={() => showPairs(`call:${reason}`)}>{count(calls.unusable[reason], 'call')}</Link>.
        </p>
      ))}
    </Card>
  )
}

/** A log may lack an orientation. The calls that would mirror it can be made elsewhere, by batch file. */
function MissingCalls({ run }: { run: RunSummary }): ReactNode {
  const missing = useQuery('trials.rows', { run: run.id, tags: ['one_way'], limit: 1 }).data?.total
  if (!missing || run.signed) return null
  return (
    <div className="row card">
      <p className="grow">
        <Link onClick={() => showPairs('one_way')}>{count(missing, 'pair')}</Link> in this log{' '}
        {missing === 1 ? 'was' : 'were'} judged one way only, which gives no verdict.
      </p>
      <Button onClick={() => attempt(() => showBatchFiles(run.id))}>Get the swapped calls…</Button>
    </div>
  )
}

export function SummaryTab({ run, results }: { run: RunSummary; results: TrialResults }): ReactNode {
  // The headline has already given the first reasons.
  const further = results.reasons.slice(results.outcome === 'rejected' ? 2 : 1)
  return (
    <Scroll label="Summary">
      <OutcomeBanner outcome={results.outcome} headline={results.headline}>
        {further.length > 0 && <Bullets items={further} />}
      </OutcomeBanner>
      <MissingCalls run={run} />
      <Headlines results={results} />
      <ChecksCard checks={results.checks} />
      <QuoteCards results={results} />
      <div className="columns level">
        <HabitsCard results={results} />
        <ComparisonCard results={results} />
      </div>
      <div className="columns level">
        <Card title="Known biases">
          {results.biases.length > 0 ? (
            <Bullets items={results.biases} />
          ) : (
            <p className="muted">None was stated or detected.</p>
          )}
        </Card>
        <Card title="Not measured">
          <Bullets items={results.not_measured} />
        </Card>
      </div>
    </Scroll>
  )
}
