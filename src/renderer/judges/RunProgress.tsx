import { Pause, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { isServerKind, splitSpec } from '../../shared/judge-spec'
import { progressFacts } from '../../shared/judge-wording'
import type { RunSummary } from '../../shared/runs'
import { Button } from '../components/Button'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { showBatchFiles } from './BatchFiles'
import { resumeRun } from './start-run'
import './judges.css'

function Actions({ run: { id: run, status, judge, progress } }: { run: RunSummary }): ReactNode {
  const isRunning = status === 'running'
  const inBatches = Boolean(progress?.batched)
  const [label, act] = isRunning
    ? ['Pause', () => call('runs.pause', { run })]
    : inBatches
      ? ['Collect', () => call('runs.work', { run, collectOnly: true })]
      : [progress?.done ? 'Resume…' : 'Start…', () => resumeRun(run)]
  return (
    <>
      {isRunning && (
        <Button
          title="Stop now, and drop the calls in flight"
          onClick={() => attempt(() => call('runs.cancel', { run }))}
        >
          Cancel
        </Button>
      )}
      {!isRunning && inBatches && (
        <Button onClick={() => attempt(() => call('batches.cancel', { run }))}>Cancel batches</Button>
      )}
      {!isRunning && !inBatches && isServerKind(splitSpec(judge ?? '').kind) && (
        <Button onClick={() => attempt(() => showBatchFiles(run))}>Batch files…</Button>
      )}
      {/* One button throughout, so that it keeps the keyboard's focus. */}
      <Button variant={isRunning ? undefined : 'primary'} icon={isRunning ? Pause : Play} onClick={() => attempt(act)}>
        {label}
      </Button>
    </>
  )
}

/** How far an unfinished run has got, why it stopped if it did, and the ways to go on. */
export function RunProgress({ run }: { run: RunSummary }): ReactNode {
  const { progress, problem, status } = run
  const isRunning = status === 'running'
  // What a process last said before it died is out of date.
  const shown = progress && !isRunning ? { ...progress, secondsLeft: undefined, note: undefined } : progress
  const facts = shown ? progressFacts(shown).join(' · ') : isRunning ? 'Preparing…' : 'Not started'
  return (
    <section className="toolbar run-progress" aria-label="Progress">
      <div className="stack tight grow">
        <p className="small">
          <strong role="status">{!isRunning && progress && `${problem ?? 'Interrupted.'} `}</strong>
          <span className="muted">{facts}</span>
        </p>
        <progress aria-label="Calls made" value={progress?.done ?? 0} max={progress?.total || 1} />
      </div>
      <Actions run={run} />
    </section>
  )
}
