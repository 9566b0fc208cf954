import type { RunSummary } from '../../shared/runs'
import { call } from '../state/engine'
import { attempt } from '../state/notices'
import { openRun } from '../state/route'

/** Opens a run that was just made, and sets it going. */
export function startRun(run: Pick<RunSummary, 'id' | 'kind'>): void {
  openRun(run)
  attempt(() => call('runs.work', { run: run.id }))
}
