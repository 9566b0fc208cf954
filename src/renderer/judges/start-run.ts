import { createElement } from 'react'
import { isRecorded } from '../../shared/judge-spec'
import type { JudgeConfig, Terms } from '../../shared/judges'
import type { RunSummary } from '../../shared/runs'
import { showDialog } from '../components/show-dialog'
import { call } from '../state/engine'
import { attempt, notify } from '../state/notices'
import { openRun } from '../state/route'
import { showBatchFiles } from './BatchFiles'
import { ConsentDialog } from './Consents'
import { StartDialog } from './StartDialog'

/** Sets a run going. Where that costs anything, or needs consent, the analyst sees the estimate first. */
export async function resumeRun(run: string): Promise<void> {
  const estimate = await call('runs.estimate', { run })
  const { judge, builtIn, consents } = estimate
  if (judge && (judge.byFile || isRecorded(judge.spec))) return showBatchFiles(run)
  const isFree = builtIn && consents.length === 0
  const terms = isFree ? {} : await showDialog<Terms>((props) => createElement(StartDialog, { estimate, ...props }))
  if (terms) await call('runs.work', { run, ...terms, allow: consents.length > 0 })
}

/** Opens a run, and sets it going. */
export function startRun(run: Pick<RunSummary, 'id' | 'kind'>): void {
  openRun(run)
  attempt(() => resumeRun(run.id))
}

/** For calling a judge outside any run: whether it is allowed, after asking if need be. */
export async function confirmJudge(judge: JudgeConfig): Promise<boolean> {
  const consents = await call('judges.consents', { judge })
  if (consents.length === 0) return true
  const agreed = await showDialog<true>((props) => createElement(ConsentDialog, { consents, ...props }))
  if (agreed) await call('judges.allow', { judge })
  return agreed ?? false
}

export async function offerToResume(): Promise<void> {
  const text = 'The engine stopped unexpectedly and has been restarted.'
  const run = await call('runs.unfinished', { interrupted: true }).catch(() => null)
  if (!run) return notify({ tone: 'error', text })
  notify({
    tone: 'error',
    text: `${text} “${run.name}” keeps every reply that had arrived.`,
    action: { label: 'Resume', run: () => startRun(run) },
  })
}
