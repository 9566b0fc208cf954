import { isAnswer } from '../../shared/replies'
import type { PairRow } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import { pairRow } from './pair-row'
import { callsOf } from './plan'
import { callReader } from './read-calls'
import { assignRoles, type Roles } from './roles'
import { pairShower } from './shown'
import { Tests } from './tests'

export interface AssessedPair {
  row: PairRow
  /** Calls of a live trial that have no answer yet. */
  outstanding: number
  models: string[]
}

/** Assesses a trial pair by pair. A live trial feeds it as replies arrive, and a finished one all at once. */
export class Assessor {
  readonly roles: Roles
  readonly tests: Tests
  readonly #show: ReturnType<typeof pairShower>
  readonly #spec: TrialSpec
  readonly #read: ReturnType<typeof callReader>
  readonly #waiting = new Map<number, PairRow>()
  #next = 0
  #stopped = false

  constructor(material: Material<TrialSpec>, show = pairShower(material)) {
    const { spec } = material
    this.#spec = spec
    this.roles = assignRoles(material)
    const judged = this.roles.controls.filter((_, position) => !spec.recorded || callsOf(spec, position).length > 0)
    this.tests = new Tests(spec.policy.limits, judged, spec.recorded?.quoted ?? true)
    this.#show = show
    this.#read = callReader(material)
  }

  /** Whether the early stop has rejected the judge. No pair after the deciding one is counted. */
  get stopped(): boolean {
    return this.#stopped
  }

  /** How many pairs, from the start of the plan, will be counted whatever the replies to come. */
  get sureToCount(): number {
    return this.#next + this.tests.fewestToReject
  }

  assess(position: number): AssessedPair {
    const shown = this.#show(position)
    const calls = this.#read(position, shown)
    const answered = calls.filter(({ reply }) => isAnswer(reply)).length
    const row = pairRow(position, this.roles.controls[position]!, shown, calls)
    // In a live trial a missing orientation is only a call still to come.
    if (this.#spec.recorded && Object.values(row.orientations).includes(null)) row.tags.push('one_way')
    return {
      row,
      outstanding: this.#spec.recorded ? 0 : 2 * this.#spec.policy.runs - answered,
      models: calls.flatMap(({ reply }) => reply.model ?? []),
    }
  }

  /** Takes a pair whose calls are all in. Pairs reach the tests in plan order, whatever order they arrive in. */
  count(row: PairRow): void {
    this.#waiting.set(row.position, row)
    for (let next; !this.#stopped && (next = this.#waiting.get(this.#next));) {
      this.#waiting.delete(this.#next++)
      this.tests.add(next)
      this.#stopped = this.#spec.policy.stop === 'early' && this.tests.rejects
    }
  }
}
