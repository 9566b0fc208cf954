import type { PlannedCall } from '../../runs/kind'

interface Options {
  /** The place in the plan before which calls may be made, given the place of the first that is still open. */
  horizon: (firstOpen: number) => number
  /** Leave a slot idle rather than send a repeated prompt before its first run is answered. */
  waitsForCache: boolean
}

/** Hands out calls in plan order, except that a repeated prompt lets others go first until its first run is back. */
export class Schedule {
  readonly #plan: PlannedCall[]
  readonly #options: Options
  /** The calls that have not come back, whether or not they have gone out. */
  readonly #open: Set<string>
  /** Passed over for now, in plan order. */
  readonly #held: PlannedCall[] = []
  #firstOpen = 0
  #next = 0

  constructor(plan: PlannedCall[], missing: PlannedCall[], options: Options) {
    this.#plan = plan
    this.#options = options
    this.#open = new Set(missing.map(({ key }) => key))
  }

  /** Undefined where nothing can go out until another call has come back. */
  take(): PlannedCall | undefined {
    const ready = this.#held.findIndex((call) => this.#isWarm(call))
    if (ready >= 0) return this.#held.splice(ready, 1)[0]
    while (this.#firstOpen < this.#plan.length && !this.#open.has(this.#plan[this.#firstOpen]!.key)) this.#firstOpen++
    const end = Math.min(this.#plan.length, this.#options.horizon(this.#firstOpen))
    while (this.#next < end) {
      const call = this.#plan[this.#next++]!
      if (!this.#open.has(call.key)) continue
      if (this.#isWarm(call)) return call
      this.#held.push(call)
    }
    return this.#options.waitsForCache ? undefined : this.#held.shift()
  }

  close({ key }: PlannedCall): void {
    this.#open.delete(key)
  }

  #isWarm({ repeats }: PlannedCall): boolean {
    return repeats === undefined || !this.#open.has(repeats)
  }
}
