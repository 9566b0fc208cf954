import type { BatchImport } from '../../../shared/judges'
import { isAnswer } from '../../../shared/replies'
import type { Work } from '../../runs/kind'
import { getReply, saveReply } from '../../runs/replies'
import type { Job } from '../work/job'
import { customId, type Result } from './formats'

/** Stores batch results, in any order, and keeps count of what became of them. */
export class Intake {
  readonly report: Omit<BatchImport, 'missing'> = { stored: 0, known: 0, failed: 0, unknown: [], repeated: [] }
  readonly #job: Job
  readonly #keys: Map<string, string>
  readonly #seen = new Map<string, number>()
  changed = false

  constructor(job: Job, { calls }: Work) {
    this.#job = job
    this.#keys = new Map(calls.map(({ key }) => [customId(job.run, key), key]))
  }

  get recognisedAny(): boolean {
    return this.#seen.size > 0
  }

  add({ id, reply }: Result): void {
    const { context, run } = this.#job
    const key = this.#keys.get(id)
    if (key === undefined) return void this.report.unknown.push(id)
    const times = (this.#seen.get(id) ?? 0) + 1
    this.#seen.set(id, times)
    if (times === 2) this.report.repeated.push(id)

    const before = getReply(context.workspace, run, key)
    const isFailure = reply.status === 'failed'
    if (!isFailure || !before) this.changed = saveReply(context.workspace, run, key, reply) || this.changed
    this.report[isAnswer(before) ? 'known' : isFailure ? 'failed' : 'stored']++
  }
}
