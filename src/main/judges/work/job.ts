import { UserError } from '../../../shared/errors'
import { type Consent, type Terms, termsSchema } from '../../../shared/judges'
import { isAnswer } from '../../../shared/replies'
import type { Progress } from '../../../shared/runs'
import type { Context } from '../../context'
import type { Material, PlannedCall, RunKind, Work } from '../../runs/kind'
import { kindNamed } from '../../runs/kinds'
import { loadMaterial } from '../../runs/material'
import { getReply, saveReply } from '../../runs/replies'
import { settleRun } from '../../runs/results'
import { getRun } from '../../runs/runs'
import { batchedKeys } from '../batches/pending'
import { isBuiltIn } from '../built-in'
import { giveConsent, judgeConsents, requireConsent, serverConsents } from '../consent'
import type { JudgeRequest } from '../judge'
import { readSettings } from '../settings'
import { Meter } from './meter'

/** A run's calls, set against the replies that were stored when this was made. */
export interface Tally {
  work: Work
  /** In plan order. */
  missing: PlannedCall[]
  /** The keys among them that have failed before. */
  failed: Set<string>
  meter: Meter
  request: (call: PlannedCall) => JudgeRequest
}

/** One run of any kind, as the code that makes its calls sees it. */
export class Job {
  readonly context: Context
  readonly run: string
  readonly #kind: RunKind
  /** What the latest work was made from. */
  #material: Material<unknown> | undefined

  constructor(context: Context, run: string) {
    this.context = context
    this.run = run
    this.#kind = kindNamed(getRun(context.workspace, run).kind)
  }

  /** The stored terms, with any that are given in their place. The price defaults to the one saved for the judge. */
  terms(change: Terms = {}): Terms {
    const { judge, terms } = this.context.workspace.get<{ judge: string | null; terms: string | null }>(
      'SELECT judge, terms FROM runs WHERE id = ?',
      this.run,
    )!
    const given = Object.entries(change).filter(([, value]) => value !== undefined)
    const price = readSettings(this.context).prices[judge ?? '']
    return termsSchema.parse({ price, ...JSON.parse(terms ?? '{}'), ...Object.fromEntries(given) })
  }

  keepTerms(terms: Terms): void {
    if (terms.budgetCost && !terms.price) throw new UserError('A budget in money needs the judge’s price.')
    this.context.workspace.run('UPDATE runs SET terms = ? WHERE id = ?', JSON.stringify(terms), this.run)
  }

  work(): Work | null {
    this.#material = loadMaterial(this.context.workspace, this.#kind, this.run)
    return this.#kind.work?.(this.#material) ?? null
  }

  /** For the servers that `prepare` calls, and for the judge if it is to be given this work. */
  consents(work: Work | null): Consent[] {
    const servers = this.#kind.servers?.(loadMaterial(this.context.workspace, this.#kind, this.run).spec) ?? []
    return [...servers.flatMap(serverConsents), ...(work ? judgeConsents(this.context, work.judge) : [])]
  }

  /** Throws unless every consent is given, or `allow` gives it now. */
  authorise(work: Work | null, allow: boolean): void {
    const consents = this.consents(work)
    if (allow) giveConsent(this.context, consents)
    requireConsent(this.context, consents)
  }

  /** Has the run fetch what its prompts need, and gives its work as it then stands. */
  async prepare(before: Work | null, signal: AbortSignal): Promise<Work | null> {
    const { context, run } = this
    if (!this.#kind.prepare) return before
    await this.#kind.prepare(loadMaterial(context.workspace, this.#kind, run), {
      context,
      signal,
      save: (key, reply) => void saveReply(context.workspace, run, key, reply),
      note: (note) => this.#show({ done: 0, total: before?.calls.length ?? 0, note }),
    })
    return this.work()
  }

  tally(work: Work, terms: Terms): Tally {
    const repeated = new Set(work.calls.map(({ repeats }) => repeats))
    const request = (call: PlannedCall): JudgeRequest => ({
      ...call.request(),
      repeated: call.repeats !== undefined || repeated.has(call.key),
    })
    const tally: Tally = { work, missing: [], failed: new Set(), meter: new Meter(terms), request }
    for (const call of work.calls) {
      const reply = getReply(this.context.workspace, this.run, call.key)
      if (reply?.status === 'failed') tally.failed.add(call.key)
      if (isAnswer(reply)) tally.meter.add(reply, call.request)
      else tally.missing.push(call)
    }
    return tally
  }

  saveProgress({ work, meter, failed }: Tally, more: Partial<Progress> = {}): void {
    const usage = isBuiltIn(work.judge.spec) ? {} : { tokens: meter.tokens, cost: meter.cost() }
    const batched = batchedKeys(this).size
    this.#show({ done: meter.calls, total: work.calls.length, failed: failed.size, batched, ...usage, ...more })
  }

  #show(progress: Progress): void {
    this.context.workspace.run('UPDATE runs SET progress = ? WHERE id = ?', JSON.stringify(progress), this.run)
    this.context.onProgress?.(progress)
  }

  setProblem(problem: string | null): void {
    this.context.workspace.run('UPDATE runs SET problem = ? WHERE id = ?', problem, this.run)
  }

  /** Assesses the run. It is finished unless there is a problem. */
  settle(problem: string | null): void {
    this.setProblem(problem)
    settleRun(this.context.workspace, this.#kind, this.run, { finished: problem === null, material: this.#material })
  }
}

export const isComplete = ({ work, meter }: Tally): boolean =>
  meter.calls === work.calls.length || (work.decided?.() ?? false)
