import type { PairRow } from '../../shared/trial-results'
import type { Tests } from './tests'

/** Brings pairs to the tests in plan order, whatever order they arrive in, as far as the early stop. */
export class Count {
  readonly tests: Tests
  /** How many pairs have been counted. */
  pairs = 0
  /** Whether the early stop has rejected the judge. No pair after the deciding one is counted. */
  stopped = false
  readonly #stopsEarly: boolean
  readonly #waiting = new Map<number, () => void>()

  constructor(tests: Tests, stopsEarly: boolean) {
    this.tests = tests
    this.#stopsEarly = stopsEarly
  }

  /** Takes a pair whose calls are all in. */
  add(row: PairRow): void {
    this.#take(row.position, () => this.tests.add(row))
  }

  /** Takes a pair as if the judge had made no fault on it. */
  addFlawless(position: number, role: PairRow['control']): void {
    this.#take(position, () => this.tests.addFlawless(role))
  }

  #take(position: number, add: () => void): void {
    this.#waiting.set(position, add)
    for (let next; !this.stopped && (next = this.#waiting.get(this.pairs));) {
      this.#waiting.delete(this.pairs++)
      next()
      this.stopped = this.#stopsEarly && this.tests.rejects
    }
  }
}
