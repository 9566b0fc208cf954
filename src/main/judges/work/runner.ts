import type { Terms } from '../../../shared/judges'
import type { RunSummary } from '../../../shared/runs'
import type { Context } from '../../context'
import { withLease } from '../../runs/lease'
import { getRun } from '../../runs/runs'
import { giveConsent, requireConsent } from '../consent'
import { assertReachable, openJudge } from '../open'
import { type Halt, PAUSED, withHalt } from './halt'
import { isComplete, Job } from './job'
import { LiveCalls } from './live'

/** Resolves to why the run is unfinished, or to null. */
async function makeCalls(job: Job, change: Terms, allow: boolean, halt: Halt): Promise<string | null> {
  const { context } = job
  const planned = job.work()
  if (planned) assertReachable(planned.judge)
  const consents = job.consents(planned)
  if (allow) giveConsent(context, consents)
  requireConsent(context, consents)
  const terms = job.terms(change)
  job.keepTerms(terms)
  job.setProblem(null)

  const work = await job.prepare(planned, halt.pause)
  if (halt.pause.aborted) return PAUSED
  if (!work) return null
  const tally = job.tally(work, terms)
  const problem = isComplete(tally)
    ? null
    : await new LiveCalls(job, tally, await openJudge(context, work.judge, terms)).run(halt)
  job.saveProgress(tally)
  return isComplete(tally) ? null : problem
}

/** Makes a run's missing calls, and assesses it whether or not that finishes it. */
export async function workOnRun(context: Context, run: string, change: Terms, allow: boolean): Promise<RunSummary> {
  const { workspace } = context
  const job = new Job(context, run)
  await withLease(workspace, run, async () => {
    if (getRun(workspace, run).status === 'finished') return
    job.settle(await withHalt(context, run, (halt) => makeCalls(job, change, allow, halt)))
  })
  return getRun(workspace, run)
}
