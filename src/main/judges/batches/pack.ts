import { splitSpec } from '../../../shared/judge-spec'
import type { Tally } from '../work/job'
import { promptTokens } from '../work/meter'
import { customId, type Format } from './formats'

export interface Pack {
  keys: string[]
  /** Each request's JSON. */
  lines: string[]
}

interface Options {
  run: string
  format: Format
  model?: string
  /** Calls that are on their way already. They are left out, and count against the budget. */
  sent?: Set<string>
}

/** Packs a run's missing calls, in plan order, into batches that fit the format's service, while the budget lasts. */
export class Packer {
  /** Set where the budget cut the packing short. */
  overBudget: string | null = null
  readonly #tally: Tally
  readonly #options: Options

  constructor(tally: Tally, options: Options) {
    this.#tally = tally
    this.#options = options
  }

  *packs(): Generator<Pack> {
    const { work, missing, meter, request: requestFor } = this.#tally
    const { run, format, sent, model = splitSpec(work.judge.spec).name } = this.#options
    let pack: Pack = { keys: [], lines: [] }
    let bytes = 0
    let tokens = 0
    for (const [at, call] of missing.entries()) {
      const request = requestFor(call)
      tokens += promptTokens(request)
      if (sent?.has(call.key)) continue
      this.overBudget = meter.refusal(at + 1, tokens)
      if (this.overBudget) break
      const line = JSON.stringify({
        custom_id: customId(run, call.key),
        ...format.line({ model, config: work.judge }, request),
      })
      const size = Buffer.byteLength(line) + 1
      if (pack.keys.length === format.limits.requests || (bytes > 0 && bytes + size > format.limits.bytes)) {
        yield pack
        pack = { keys: [], lines: [] }
        bytes = 0
      }
      pack.keys.push(call.key)
      pack.lines.push(line)
      bytes += size
    }
    if (bytes > 0) yield pack
  }
}
