import type { ReactNode } from 'react'
import { capitalise, count, number, percent } from '../../shared/format'
import type { GroundingSummary } from '../../shared/grounding'
import { describeBaseTime, type EvaluatorAudit } from '../../shared/grounding-results'
import { describeRate } from '../../shared/IntervalPlot'
import { OutcomeBanner } from '../components/Badge'
import { Link } from '../components/Button'
import { Card, Scroll } from '../components/Page'
import { Facts, Stat } from '../components/Stat'
import { showAnswers, tagLabel } from './filters'

/** Counts in a line, each of which opens its answers. `prefix` and a count's name make its tag. */
function Counts({
  of,
  prefix = '',
  within = [],
}: {
  of: Record<string, number>
  prefix?: string
  within?: string[]
}): ReactNode {
  const counts = Object.entries(of).filter(([, n]) => n > 0)
  if (counts.length === 0) return <span className="muted">None</span>
  return (
    <span className="row wrap counts">
      {counts.map(([name, n]) => (
        <Link key={name} onClick={() => showAnswers(...within, prefix + name)}>
          {number(n)} {tagLabel(name).toLowerCase()}
        </Link>
      ))}
    </span>
  )
}

const EvaluatorCard = ({ audit }: { audit: EvaluatorAudit }): ReactNode => (
  <Card
    title="The earlier evaluator"
    note="Its own verdicts, held against the searches behind them. No judge takes part."
  >
    <p>{audit.headline}</p>
    <Facts
      facts={{
        'It said “made it up”': <Counts of={audit.made_up} within={['earlier:made_up']} />,
        'Rate before': <Link onClick={() => showAnswers('earlier:made_up')}>{describeRate(audit.rate_before)}</Link>,
        'Rate after': (
          <Link onClick={() => showAnswers('earlier:made_up', 'with_fragments')}>{describeRate(audit.rate_after)}</Link>
        ),
      }}
    />
  </Card>
)

function ConductCard({ grades: { resolved, handoff, tone } }: Pick<GroundingSummary, 'grades'>): ReactNode {
  const resolution = { 'resolved:true': resolved.hits, 'resolved:false': resolved.n - resolved.hits }
  return (
    <Card title="Conduct" note="Graded with or without fragments. It has no part in the outcome.">
      {resolved.n === 0 ? (
        <p className="muted">Not graded. Run again with a model as the judge to grade resolution, handoff and tone.</p>
      ) : (
        <Facts
          facts={{
            Resolution: <Counts of={resolution} />,
            Handoff: <Counts of={handoff} prefix="handoff:" />,
            Tone: <Counts of={tone} prefix="tone:" />,
          }}
        />
      )}
    </Card>
  )
}

export function SummaryTab({ results }: { results: GroundingSummary }): ReactNode {
  const { verdicts, invention_rate: invented, search } = results
  const { discarded, unjudged, out_of_window } = verdicts
  const stat = (verdict: keyof typeof verdicts) => ({
    label: tagLabel(verdict),
    value: number(verdicts[verdict]),
    onClick: () => showAnswers(verdict),
  })
  return (
    <Scroll label="Summary">
      <OutcomeBanner outcome={results.outcome} headline={results.headline} />
      <div className="stats">
        <Stat
          {...stat('made_up')}
          tone={verdicts.made_up > 0 ? 'red' : undefined}
          note={search.stand_in ? 'by a stand-in search: review them' : 'against the fragments found'}
        />
        <Stat {...stat('not_made_up')} note="every claim backed by a quote" />
        <Stat
          {...stat('no_evidence')}
          tone={verdicts.no_evidence > 0 ? 'amber' : undefined}
          note="never held against the bot"
        />
        <Stat
          label="Invention rate"
          value={capitalise(percent(invented.rate))}
          note={
            invented.rate !== null
              ? `${percent(invented.low)} to ${percent(invented.high)}, of ${number(invented.n)} judged`
              : invented.n > 0
                ? 'this judge clears no answer'
                : 'nothing was judged'
          }
          onClick={() => showAnswers('with_fragments')}
        />
      </div>
      {results.caveats.length > 0 && (
        <Card title="Notes">
          <ul>
            {results.caveats.map((caveat) => (
              <li key={caveat}>{caveat}</li>
            ))}
          </ul>
        </Card>
      )}
      <div className="grounding-cards">
        {results.evaluator && <EvaluatorCard audit={results.evaluator} />}
        <Card
          title="Outside the rate"
          note={`Of ${count(results.total, 'answer')} in ${count(results.conversations, 'conversation')}.`}
        >
          <Facts
            facts={{
              'No evidence': <Counts of={results.no_evidence} />,
              'No verdict': <Counts of={{ discarded, unjudged, out_of_window }} />,
              'Your reviews': <Counts of={results.reviews} prefix="review:" />,
            }}
          />
        </Card>
        <ConductCard grades={results.grades} />
        <Card title="The search">
          <Facts
            facts={{
              Source: search.message,
              'Base queried': describeBaseTime(results),
              Window: results.kb_time_from !== 'conversations' && count(results.window_days, 'day'),
              Overlap: search.overlap && `${describeRate(search.overlap)} of the logged fragments`,
              Snapshot: search.snapshot && <span className="mono">{search.snapshot.hash.slice(0, 16)}</span>,
            }}
          />
        </Card>
      </div>
    </Scroll>
  )
}
