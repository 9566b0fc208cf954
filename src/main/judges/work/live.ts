import { count } from '../../../shared/format'
import type { Reply } from '../../../shared/replies'
import type { PlannedCall, Row } from '../../runs/kind'
import { saveReply } from '../../runs/replies'
import { saveRows } from '../../runs/results'
import type { JudgeRequest } from '../judge'
import type { JudgeQueue } from '../queue'
import { type Halt, PAUSED } from './halt'
import type { Job, Tally } from './job'
import { promptTokens } from './meter'
import { Schedule } from './schedule'

const REPORT_EVERY_MS = 250
/** Two pairs' worth at the default number of runs, so that one document which a server chokes on does not end a run. */
const MOST_FAILURES_IN_A_ROW = 12

/** One sitting of live calls: it keeps the judge's slots full, and stores each reply before anything counts it. */
export class LiveCalls {
  readonly #job: Job
  readonly #tally: Tally
  readonly #queue: JudgeQueue
  readonly #schedule: Schedule
  readonly #began = performance.now()
  readonly #answeredBefore: number
  readonly #ended = Promise.withResolvers<void>()
  readonly #inFlight = { calls: 0, tokens: 0 }
  /** Taken from the schedule, and waiting for room in the budget. */
  #overBudget: { call: PlannedCall; why: string } | undefined
  #rows: Row[] = []
  #failuresInARow = 0
  #lastFailure = ''

  constructor(job: Job, tally: Tally, queue: JudgeQueue) {
    const { work, missing, meter } = tally
    this.#job = job
    this.#tally = tally
    this.#queue = queue
    this.#answeredBefore = meter.calls
    this.#schedule = new Schedule(work.calls, missing, {
      waitsForCache: queue.chargesForCaching,
      // Where a run may stop early, at most one round of calls goes past the last one that is sure to count.
      horizon: (firstOpen) =>
        work.decided
          ? Math.min(Math.max(firstOpen + 1, work.needed?.() ?? 0) + queue.concurrency, work.useful?.() ?? Infinity)
          : Infinity,
    })
  }

  /** Resolves, once nothing is in flight, to the reason why any calls are left. */
  async run({ pause, cancel }: Halt): Promise<string> {
    pause.addEventListener('abort', () => this.#queue.pause())
    cancel.addEventListener('abort', () => this.#queue.cancel())
    if (pause.aborted) this.#queue.pause()
    const timer = setInterval(() => this.#guarded(() => this.#report()), REPORT_EVERY_MS)
    try {
      this.#report()
      this.#guarded(() => this.#launch())
      await this.#ended.promise
    } finally {
      clearInterval(timer)
      this.#queue.cancel()
    }
    if (this.#queue.problem) return this.#queue.problem
    if (pause.aborted) return PAUSED
    return this.#overBudget?.why ?? `${count(this.#tally.failed.size, 'call')} failed. The last: ${this.#lastFailure}`
  }

  /** A fault of our own, such as a full disk, ends the sitting at once: no reply is bought that cannot be kept. */
  #guarded(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.#queue.cancel()
      this.#ended.reject(error)
    }
  }

  #launch(): void {
    const { work, meter, request: requestFor } = this.#tally
    const inFlight = this.#inFlight
    if (work.decided?.() || this.#failuresInARow >= MOST_FAILURES_IN_A_ROW) this.#queue.pause()
    while (!this.#queue.paused && inFlight.calls < this.#queue.concurrency) {
      const call = this.#overBudget?.call ?? this.#schedule.take()
      if (!call) break
      const request = requestFor(call)
      const tokens = promptTokens(request)
      const why = meter.refusal(inFlight.calls + 1, inFlight.tokens + tokens)
      this.#overBudget = why === null ? undefined : { call, why }
      if (this.#overBudget) break
      this.#send(call, request, tokens)
    }
    if (inFlight.calls === 0) this.#ended.resolve()
  }

  #send(call: PlannedCall, request: JudgeRequest, tokens: number): void {
    this.#inFlight.calls++
    this.#inFlight.tokens += tokens
    const onReturn = (reply: Reply | null): void => {
      this.#inFlight.calls--
      this.#inFlight.tokens -= tokens
      if (reply) this.#keep(call, request, reply)
      this.#schedule.close(call)
      this.#launch()
    }
    this.#queue.ask(request).then((reply) => this.#guarded(() => onReturn(reply)), this.#ended.reject)
  }

  #keep({ key }: PlannedCall, request: JudgeRequest, reply: Reply): void {
    const { work, meter, failed } = this.#tally
    saveReply(this.#job.context.workspace, this.#job.run, key, reply)
    if (reply.status === 'failed') {
      // A call that fails in every sitting says nothing about the server, and must not bar the calls behind it.
      if (!failed.has(key)) this.#failuresInARow++
      failed.add(key)
      this.#lastFailure = reply.text
    } else {
      this.#failuresInARow = 0
      failed.delete(key)
      meter.add(reply, () => request)
    }
    this.#rows.push(...(work.onReply?.(key) ?? []))
  }

  #report(): void {
    const { work, meter } = this.#tally
    const { workspace } = this.#job.context
    const perSecond = (meter.calls - this.#answeredBefore) / ((performance.now() - this.#began) / 1000)
    const secondsLeft = perSecond > 0 ? Math.ceil((work.calls.length - meter.calls) / perSecond) : undefined
    workspace.transaction(() => {
      saveRows(workspace, this.#job.run, this.#rows)
      this.#job.saveProgress(this.#tally, { secondsLeft, note: this.#note() })
    })
    this.#rows = []
  }

  #note(): string | undefined {
    if (this.#queue.paused) return `Stopping: waiting for ${count(this.#inFlight.calls, 'call')} in flight`
    const wait = this.#queue.rateLimitedForMs
    return wait > 0 ? `Rate limited for ${Math.ceil(wait / 1000)} s` : undefined
  }
}
