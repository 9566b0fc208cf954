import type { ReactNode } from 'react'
import type { RunSummary } from '../../shared/runs'

export const RunProgress = ({ run }: { run: RunSummary }): ReactNode => (
  <div className="toolbar">
    <progress className="grow" aria-label="Calls made" value={run.progress?.done ?? 0} max={run.progress?.total ?? 1} />
  </div>
)
