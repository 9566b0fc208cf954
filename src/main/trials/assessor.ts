import { CHECK_IDS, type CheckId } from '../../shared/policy'
import { isAnswer } from '../../shared/replies'
import type { PairRow } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import { Count } from './count'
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

/** A stored answer never changes, so a pair that was assessed as its replies came in is not assessed again at the end. */
const completePairs = new WeakMap<Material<TrialSpec>, AssessedPair[]>()

/** Assesses a trial pair by pair. A live trial feeds it as replies arrive, and a finished one all at once. */
export class Assessor {
  readonly roles: Roles
  readonly #show: ReturnType<typeof pairShower>
  readonly #spec: TrialSpec
  readonly #complete: AssessedPair[]
  readonly #read: ReturnType<typeof callReader>

  constructor(material: Material<TrialSpec>, show = pairShower(material)) {
    this.#spec = material.spec
    this.#complete = completePairs.get(material) ?? []
    if (!material.spec.recorded) completePairs.set(material, this.#complete)
    this.roles = assignRoles(material)
    this.#show = show
    this.#read = callReader(material)
  }

  /** The trial's planned tests, with no pair counted yet. */
  startCount(): Count {
    const spec = this.#spec
    const judged = this.roles.controls.filter((_, position) => !spec.recorded || callsOf(spec, position).length > 0)
    const untested: Partial<Record<CheckId, boolean>> = {
      discards: spec.recorded?.quoted === false,
      unusable: Boolean(spec.recorded?.needs_pattern),
    }
    const checks = CHECK_IDS.filter((id) => !untested[id])
    return new Count(new Tests(spec.policy.limits, judged, checks), spec.policy.stop === 'early')
  }

  assess(position: number): AssessedPair {
    const pair = this.#complete[position] ?? this.#assessAfresh(position)
    if (pair.outstanding === 0) this.#complete[position] = pair
    return pair
  }

  #assessAfresh(position: number): AssessedPair {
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
}
