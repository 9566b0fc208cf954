import { isAnswer } from '../../shared/replies'
import type { PairRow } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import type { Material } from '../runs/kind'
import type { Assessor } from './assessor'
import type { Count } from './count'
import { callsOf } from './plan'

/** Follows a live trial's replies as they are stored, to tell how far along the plan calls are worth making. */
export class Watch {
  readonly #material: Material<TrialSpec>
  readonly #assessor: Assessor
  readonly #actual: Count
  /** A failed call holds the count up. This one goes on past it, giving the judge the benefit of the doubt. */
  readonly #atBest: Count
  readonly #assessed = new Set<number>()

  constructor(material: Material<TrialSpec>, assessor: Assessor) {
    this.#material = material
    this.#assessor = assessor
    this.#actual = assessor.startCount()
    this.#atBest = assessor.startCount()
    if (material.spec.policy.stop === 'early') for (const position of material.spec.plan.keys()) this.update(position)
  }

  get stopped(): boolean {
    return this.#actual.stopped
  }

  /** How many pairs, from the start of the plan, will be counted whatever the replies to come. */
  get sureToCount(): number {
    return this.#actual.pairs + this.#actual.tests.fewestToReject
  }

  /** No more pairs than this can be counted, whatever the failed calls turn out to say. */
  get mayCount(): number {
    return this.#atBest.stopped ? this.#atBest.pairs : Infinity
  }

  /** Looks at a pair's stored replies, and gives its row when they have just become complete. */
  update(position: number): PairRow[] {
    if (this.stopped || this.#assessed.has(position)) return []
    let hasFailed = false
    // The last calls are the likeliest to be missing.
    for (const { key } of callsOf(this.#material.spec, position).reverse()) {
      const reply = this.#material.reply(key)
      if (!reply) return []
      hasFailed ||= !isAnswer(reply)
    }
    if (hasFailed) {
      this.#atBest.addFlawless(position, this.#assessor.roles.controls[position]!)
      return []
    }
    const { row } = this.#assessor.assess(position)
    this.#assessed.add(position)
    this.#actual.add(row)
    this.#atBest.add(row)
    return [row]
  }
}
