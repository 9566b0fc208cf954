import { type Feature, FEATURES } from '../../shared/difficulty'
import { otherSide } from '../../shared/pairs'
import type { Measured } from './control'
import type { MeasuredControl } from './difficulty'

/** How far a feature may lean to one side, as a share of the pairs: 0.06 holds every baseline within 47% to 53%. */
const TOLERANCE = 0.06

/** Bait decides these, and balances them by going to each side in turn. */
const SET_BY_BAIT = new Set<Feature>(['length', 'structure', 'compression'])

/** Keeps count of which way each surface feature points, so that no baseline can do better than chance. */
export class Balance {
  #pairs = 0
  #leans = FEATURES.map(() => 0)

  /** Whether a control would push a feature further beyond the tolerance. */
  isTippedBy({ control, measure }: Measured): boolean {
    const allowed = 2 + TOLERANCE * this.#pairs
    return this.#with(measure).some(
      (lean, at) =>
        Math.abs(lean) > Math.max(allowed, Math.abs(this.#leans[at]!)) &&
        !(control.bait && SET_BY_BAIT.has(FEATURES[at]!)),
    )
  }

  add(control: MeasuredControl): void {
    this.#leans = this.#with(control)
    this.#pairs++
  }

  #with({ expected, surfaces }: MeasuredControl): number[] {
    if (expected === 'tie') return this.#leans
    const [better, worse] = [surfaces[expected], surfaces[otherSide(expected)]]
    return FEATURES.map((feature, at) => this.#leans[at]! + Math.sign(better[feature] - worse[feature]))
  }
}
