import type Anthropic from '@anthropic-ai/sdk'
import { UserError } from '../../../shared/errors'
import type { JudgeConfig } from '../../../shared/judges'
import type { Work } from '../../runs/kind'
import { now } from '../../store/ids'
import { endpointOf, withoutKey } from '../endpoint'
import { Fault } from '../fault'
import type { Endpoint } from '../judge'
import { anthropicClient, withFaults } from '../providers/anthropic'
import { type Halt, PAUSED } from '../work/halt'
import type { Job, Tally } from '../work/job'
import { FORMATS, readResult } from './formats'
import { Intake } from './intake'
import { type Pack, Packer } from './pack'
import { batchedKeys, type PendingBatch, pendingBatches } from './pending'

type Batch = Anthropic.Messages.MessageBatch

/** Reading costs nothing, so the SDK may retry it. Sending is never retried: the first may have arrived. */
const READING = { maxRetries: 2, timeout: 60_000 }
const SENDING_TIMEOUT_MS = 1_800_000
const CLOCK_SKEW_MS = 600_000

const sizeOf = ({ request_counts: counts }: Batch): number =>
  counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired

/** A run's dealings with Anthropic's Message Batches. `submit` and `collect` resolve to what went wrong, or to null. */
export class BatchService {
  readonly #job: Job
  readonly #endpoint: Endpoint
  readonly #batches: Anthropic.Messages.Batches

  constructor(job: Job, judge: JudgeConfig) {
    this.#job = job
    this.#endpoint = endpointOf(job.context, 'anthropic', judge)
    this.#batches = anthropicClient(this.#endpoint).messages.batches
  }

  /** Sends every missing call that is not in a batch already, those that errored or expired included. */
  async submit(tally: Tally, halt: Halt): Promise<string | null> {
    const packer = new Packer(tally, { run: this.#job.run, format: FORMATS.anthropic, sent: batchedKeys(this.#job) })
    try {
      for (const pack of packer.packs()) {
        if (halt.pause.aborted) return PAUSED
        await this.#send(pack, halt.cancel)
      }
      return packer.overBudget
    } catch (error) {
      return this.#explain(error)
    }
  }

  /** Stores the results of the batches that have ended. */
  async collect(work: Work, { pause }: Halt): Promise<string | null> {
    const intake = new Intake(this.#job, work)
    try {
      for (const pending of pendingBatches(this.#job)) {
        const found = await withFaults(this.#endpoint, () => this.#find(pending, pause))
        const ended = found.filter((batch) => batch.processing_status === 'ended')
        for (const batch of ended) {
          const results = await withFaults(this.#endpoint, () => this.#results(batch, pause))
          this.#job.context.workspace.transaction(() => {
            for (const result of results) intake.add(readResult(result, batch.id))
          })
        }
        if (ended.length === found.length) this.#forget(pending.position)
      }
      return null
    } catch (error) {
      return this.#explain(error)
    }
  }

  /** A batch that cannot be found is forgotten, so that its calls can be made again. */
  async cancel(): Promise<void> {
    for (const { id, position } of pendingBatches(this.#job)) {
      try {
        if (id) await withFaults(this.#endpoint, () => this.#batches.cancel(id, {}, READING))
        else this.#forget(position)
      } catch (error) {
        if (error instanceof Fault && error.status === 404) this.#forget(position)
        else throw new UserError(this.#explain(error))
      }
    }
  }

  async #send({ keys, lines }: Pack, signal: AbortSignal): Promise<void> {
    const { context, run } = this.#job
    const { lastInsertRowid: position } = context.workspace.run(
      'INSERT INTO batches (run, sent_at, keys) VALUES (?, ?, ?)',
      run,
      now(),
      JSON.stringify(keys),
    )
    const requests = lines.map((line) => JSON.parse(line) as Anthropic.Messages.BatchCreateParams.Request)
    try {
      const { id } = await withFaults(this.#endpoint, () =>
        this.#batches.create({ requests }, { signal, timeout: SENDING_TIMEOUT_MS }),
      )
      context.workspace.run('UPDATE batches SET id = ? WHERE position = ?', id, position)
    } catch (error) {
      const wasNotTaken = error instanceof Fault && (error.kind === 'unreachable' || (error.status ?? 500) < 500)
      if (wasNotTaken) this.#forget(Number(position))
      throw error
    }
  }

  /** The batch or, if its id never arrived, all that could be it. Only the ids in their results can tell. */
  async #find({ id, sentAt, keys }: PendingBatch, signal: AbortSignal): Promise<Batch[]> {
    if (id) return [await this.#batches.retrieve(id, {}, { ...READING, signal })]
    const found: Batch[] = []
    for await (const batch of this.#batches.list({ limit: 100 }, { ...READING, signal })) {
      const delay = Date.parse(batch.created_at) - Date.parse(sentAt)
      if (delay < -CLOCK_SKEW_MS) break
      if (delay < SENDING_TIMEOUT_MS + CLOCK_SKEW_MS && sizeOf(batch) === keys.length) found.push(batch)
    }
    return found
  }

  async #results({ id, results_url: url }: Batch, signal: AbortSignal): Promise<unknown[]> {
    const { baseUrl } = this.#endpoint
    // The SDK would take the key to wherever the results are said to be.
    if (url && URL.parse(url, baseUrl)?.origin !== new URL(baseUrl).origin) {
      throw new Fault('fatal', `The results of ${id} are said to be on another host, so they were not fetched.`)
    }
    return Array.fromAsync(await this.#batches.results(id, {}, { ...READING, signal }))
  }

  #forget(position: number): void {
    this.#job.context.workspace.run('DELETE FROM batches WHERE position = ?', position)
  }

  #explain(error: unknown): string {
    if (!(error instanceof Fault)) throw error
    return withoutKey(error.message, this.#endpoint.key)
  }
}
