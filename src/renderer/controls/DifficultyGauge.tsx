import { type ReactNode, useState } from 'react'
import type { Gauge } from '../../shared/controls'
import { BASELINE_LIMIT } from '../../shared/difficulty'
import { capitalise, count, percent } from '../../shared/format'
import { IntervalPlot } from '../../shared/IntervalPlot'
import { Badge } from '../components/Badge'
import { Link } from '../components/Button'
import { Scroll } from '../components/Page'
import { call } from '../state/engine'
import { useQuery } from '../state/query'
import { ChooseSet } from './ChooseSet'
import { showControls } from './filter'
import { baselineLabel } from './labels'

function Verdict({ gauge: { giveaway, strongest, easyPairs } }: { gauge: Gauge }): ReactNode {
  return (
    <>
      {giveaway ? (
        <p>
          <strong>{capitalise(strongest.feature)}</strong> gives this set away: “{strongest.name}” wins{' '}
          <Link onClick={() => showControls({ givenAwayBy: strongest.name })}>{count(strongest.pairs, 'pair')}</Link>{' '}
          without reading.
        </p>
      ) : (
        <p className="muted">No judge that ignores the words is shown to beat {percent(BASELINE_LIMIT)}.</p>
      )}
      {easyPairs > 0 && (
        <p>
          In <Link onClick={() => showControls({ givenAwayBy: 'gap' })}>{count(easyPairs, 'pair')}</Link> the sides look
          too unlike to count as hard.
        </p>
      )}
    </>
  )
}

function GapBars({ label, counts, limit }: { label: string; counts: number[]; limit: number | null }): ReactNode {
  const tallest = Math.max(...counts)
  const step = 100 / counts.length
  const widest = (counts.findLastIndex(Boolean) + 1) / counts.length
  return (
    <div className="gap-row">
      <span className="small">{label}</span>
      <svg width="100%" height="26" role="img" aria-label={`${label}: surface gaps up to ${percent(widest)}`}>
        {limit !== null && limit < 1 && (
          <rect x={`${limit * 100}%`} width={`${(1 - limit) * 100}%`} height="26" className="beyond" />
        )}
        {counts.map((pairs, at) => {
          const height = pairs && Math.max(2, (24 * pairs) / tallest)
          return (
            <rect key={at} x={`${at * step}%`} width={`${step * 0.8}%`} y={26 - height} height={height}>
              <title>{count(pairs, 'pair')}</title>
            </rect>
          )
        })}
      </svg>
    </div>
  )
}

function SurfaceGaps({ draft, gauge: { gaps, gapLimit, taskSet } }: { draft: string; gauge: Gauge }): ReactNode {
  const [choosing, setChoosing] = useState(false)
  return (
    <section className="stack tight">
      <h3>Surface gap between the sides</h3>
      <GapBars label="Controls" counts={gaps.controls} limit={gapLimit} />
      {taskSet && <GapBars label="Task pairs" counts={gaps.tasks} limit={gapLimit} />}
      <div className="gap-row muted small" aria-hidden>
        <span />
        <span className="row">
          <span className="grow">0%</span>100%
        </span>
      </div>
      <p className="muted small">
        {taskSet ? 'Shaded is too easy beside ' : 'Controls should look no more unlike than your task pairs. '}
        <Link onClick={() => setChoosing(true)}>{taskSet?.name ?? 'Choose task pairs…'}</Link>
      </p>
      {choosing && (
        <ChooseSet
          title="Compare with task pairs"
          onChoose={(set) => call('controls.compareWith', { draft, set })}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  )
}

export function DifficultyGauge({ draft }: { draft: string }): ReactNode {
  const { data: gauge } = useQuery('controls.gauge', { draft })
  const isEasy = gauge?.difficulty === 'too_easy'
  return (
    <div>
      <Scroll label="Difficulty" className="gauge stack">
        <div className="row" role="status">
          <h2 className="grow">Difficulty</h2>
          {gauge && <Badge tone={isEasy ? 'amber' : 'grey'}>{isEasy ? 'Too easy' : 'Hard'}</Badge>}
        </div>
        {gauge === null && (
          <p className="muted">Ten judges that never read a word play the set as you build it. None should do well.</p>
        )}
        {gauge && (
          <>
            <Verdict gauge={gauge} />
            <section className="stack tight">
              <h3>
                Baselines <span className="muted small aside">on {count(gauge.baselines[0]!.score.n, 'pair')}</span>
              </h3>
              <div>
                {gauge.baselines.map(({ name, score }) => (
                  <button
                    key={name}
                    type="button"
                    className={`baseline small ${score.low > BASELINE_LIMIT ? 'tone-amber' : ''}`}
                    onClick={() => showControls({ givenAwayBy: name })}
                  >
                    <span>{baselineLabel(name)}</span>
                    <IntervalPlot value={score} limit={BASELINE_LIMIT} />
                    <span className="numeric">{score.rate === null ? '–' : percent(score.rate)}</span>
                  </button>
                ))}
              </div>
            </section>
            <SurfaceGaps draft={draft} gauge={gauge} />
          </>
        )}
      </Scroll>
    </div>
  )
}
