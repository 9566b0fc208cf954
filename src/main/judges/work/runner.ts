import { UserError } from '../../../shared/errors'
import { splitSpec } from '../../../shared/judge-spec'
import type { Terms } from '../../../shared/judges'
import type { RunSummary } from '../../../shared/runs'
import type { Context } from '../../context'
import type { Work } from '../../runs/kind'
import { withLease } from '../../runs/lease'
import { getRun } from '../../runs/runs'
import type { Workspace } from '../../store/workspace'
import { waitingOn } from '../batches/pending'
import { assertReachable, openJudge } from '../open'
import { type Halt, PAUSED, withHalt } from './halt'
import { isComplete, Job, type Tally } from './job'
import { LiveCalls } from './live'

interface Request extends Terms {
  allow: boolean
  collectOnly: boolean
}

/** It loads Anthropic's SDK, which few runs need. */
export const batchService = async (job: Job, work: Work) =>
  new (await import('../batches/service')).BatchService(job, work.judge)

/** Resolves to why any calls are left. */
async function buy(job: Job, tally: Tally, terms: Terms, halt: Halt): Promise<string | null> {
  if (terms.batch) return (await batchService(job, tally.work)).submit(tally, halt)
  // Calls that are in a batch have been paid for.
  return waitingOn(job) ?? new LiveCalls(job, tally, await openJudge(job.context, tally.work.judge, terms)).run(halt)
}

/** Resolves to why the run is unfinished, or to null. */
async function sitting(job: Job, { allow, collectOnly, ...change }: Request, halt: Halt): Promise<string | null> {
  let work = job.work()
  if (work && !collectOnly) assertReachable(work.judge)
  job.authorise(work, allow)
  const terms = job.terms(change)
  if (terms.batch && splitSpec(work?.judge.spec ?? '').kind !== 'anthropic') {
    throw new UserError('Only anthropic: judges have a batch service. For others, export a batch file.')
  }
  job.keepTerms(terms)
  job.setProblem(null)

  let problem: string | null = null
  if (work && waitingOn(job)) {
    problem = await (await batchService(job, work)).collect(work, halt)
    work = job.work()
  }
  if (!collectOnly) work = await job.prepare(work, halt.pause)
  if (halt.pause.aborted) return PAUSED
  if (!work) return null

  const tally = job.tally(work, terms)
  if (!isComplete(tally) && !collectOnly) problem ??= await buy(job, tally, terms, halt)
  job.saveProgress(tally)
  return isComplete(tally) ? null : (problem ?? waitingOn(job) ?? 'Some calls have not been made.')
}

/** Makes a run's missing calls, and assesses it whether or not that finishes it. */
export async function workOnRun(context: Context, run: string, request: Request): Promise<RunSummary> {
  const { workspace } = context
  const isFinished = (): boolean => getRun(workspace, run).status === 'finished'
  if (!isFinished()) {
    const job = new Job(context, run)
    await withLease(workspace, run, async () => {
      // Another process may have finished it just now.
      if (!isFinished()) job.settle(await withHalt(context, run, (halt) => sitting(job, request, halt)))
    })
  }
  return getRun(workspace, run)
}

/** A run whose process died still names a worker. */
export function latestUnfinished(workspace: Workspace, interrupted: boolean): RunSummary | null {
  const runs = workspace
    .all<{ id: string }>(
      'SELECT id FROM runs WHERE outcome IS NULL AND NOT deleted AND (worker IS NOT NULL OR NOT ?) ORDER BY rowid DESC',
      Number(interrupted),
    )
    .map(({ id }) => getRun(workspace, id))
  return runs.find(({ status }) => !interrupted || status === 'unfinished') ?? null
}
