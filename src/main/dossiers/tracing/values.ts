import { coveredRange, restates } from '../../text/agreement'
import { type Figure, isYear } from '../../text/figures'
import { convert, isMoney, isPercent, type Unit } from '../../text/units'
import type { Range } from '../evidence/evidence'
import type { Measure } from '../evidence/measures'
import { type Fact, getOrAdd } from '../evidence/model'
import type { Context } from './context'
import type { Reading } from './reading'

/** Words that carry a number's minus sign for it. */
const FALLS =
  /\b(?:f[ae]ll\w*|down|drop\w*|declin\w+|decreas\w+|reduc\w+|lower\w*|loss(?:es)?|lost|los[ei]\w*|shr[aiu]nk\w*|slip\w*|slid\w*|dip\w*|contract\w+|deficit|outflows?|minus|negative|below|less|fewer|cut)\b/i
const FELL_BY = /\b(?:fell|down|dropped|declined|decreased|shrank|slipped)(?: by)?(?: about| nearly)? \W{0,2}$/i

const times = ([low, high]: Range, factor: number): Range =>
  factor > 0 ? [low * factor, high * factor] : [high * factor, low * factor]

/** Tells which values of the evidence a figure could be stating. */
export class Values {
  readonly figure: Figure
  /** The figure's own, or else its column's. */
  readonly units: Unit[]
  readonly #stated: Range[]
  readonly #isLabelled: boolean
  readonly #saysFell: boolean
  /** Scores are often given out of 100 with no sign: an accuracy of 87.1, or 4.1 points. */
  readonly #mayBePercent: boolean
  readonly #ranges = new Map<Measure, Range[]>()

  constructor(figure: Figure, context: Context, reading: Reading) {
    this.figure = figure
    this.units = figure.unit ? [figure.unit] : context.measure.units
    this.#isLabelled = context.isLabelled

    const isOutOf100 = this.units.length === 0 && figure.step < 1 && figure.value > 1 && figure.value < 100
    this.#mayBePercent = isOutOf100 && (figure.value >= 10 || reading.text.startsWith(' point', figure.end))
    this.#saysFell = figure.value > 0 && reading.follows(FELL_BY, figure)
    const range = times(coveredRange(figure), figure.scale === 1 ? context.measure.scale : 1)
    const isBracketed = context.isLabelled && reading.follows(/\| *\($/, figure) && reading.text[figure.end] === ')'
    const mayBeNegative =
      figure.value > 0 && !figure.text.startsWith('+') && (isBracketed || FALLS.test(context.wording))
    this.#stated = mayBeNegative ? [range, times(range, -1)] : [range]
  }

  #inTermsOf({ units, scale, kind }: Measure, range: Range): Range[] {
    const { figure } = this
    if (this.units.length > 0 && units.length > 0) {
      return this.units.flatMap((from) =>
        units
          .filter((to) => to.dimension === from.dimension)
          .map((to): Range => times([convert(range[0], from, to), convert(range[1], from, to)], 1 / scale)),
      )
    }
    const percent = this.units.find(isPercent)
    if (percent) {
      const fraction = Math.abs(range[0] * percent.factor) <= 5 ? [times(range, percent.factor)] : []
      return kind === 'count' ? [] : kind === 'fraction' ? fraction : [range, ...fraction]
    }
    const ranges = [times(range, 1 / scale)]
    if (units.some(isPercent) && figure.step < 1) ranges.push(times(range, 100))
    if (this.#mayBePercent && units.length === 0 && kind !== 'count') ranges.push(times(range, 0.01))
    if (scale > 1 && figure.scale === 1 && this.#isLabelled) ranges.push(range)
    // Accounts are often kept in millions, or in the scale that they are reported in, without saying so.
    if (scale === 1 && kind === 'plain' && Math.abs(range[0]) >= 1e6 && (figure.scale > 1 || this.#isLabelled)) {
      ranges.push(
        ...[1e6, ...(figure.scale === 1e9 ? [1e9] : [])]
          .map((unstated) => times(range, 1 / unstated))
          .filter(([low]) => Math.abs(low) < 1e6),
      )
    }
    return ranges
  }

  /** The stored values, of one measure, that the figure covers. */
  ranges(measure: Measure): Range[] {
    return getOrAdd(this.#ranges, measure, () => this.#stated.flatMap((range) => this.#inTermsOf(measure, range)))
  }

  covers(value: number, measure: Measure): boolean {
    return this.ranges(measure).some(([low, high]) => value >= low && value <= high)
  }

  agrees({ reading, measure, column }: Fact): boolean {
    if (!reading) return false
    if (reading.kind !== 'number' || this.figure.kind !== 'number')
      return restates(this.figure, { ...reading, unit: null })
    if (
      this.#saysFell &&
      reading.value > 0 &&
      column.words.some((word) => /^(?:chang|growth|delta|return|yoy)/.test(word))
    )
      return false
    return this.covers(reading.value, measure)
  }

  /** For a figure such as "under 100", whether a fact is on that side of it. */
  isPassedBy({ reading, measure }: Fact): boolean {
    const { bound, value, step } = this.figure
    const ranges = reading?.kind === 'number' ? this.#inTermsOf(measure, [value - step / 1e6, value + step / 1e6]) : []
    return (
      ranges.length > 0 &&
      ranges.every(([low, high]) => (bound === 'at_most' ? reading!.value <= high : reading!.value >= low))
    )
  }

  /** Whether a number in a string is written in the figure's kind of unit, or like it in none. */
  isInUnitOf({ reading, measure: { units } }: Fact): boolean {
    return reading?.kind === this.figure.kind && units[0]?.dimension === this.units[0]?.dimension
  }

  /** Whether a fact is the kind of thing that the figure states, whatever its value. */
  couldBe({ reading, measure, shown }: Fact): boolean {
    if (!reading) return shown === 'null'
    if (reading.kind !== this.figure.kind) return reading.kind === 'date' && isYear(this.figure)
    if (isYear(this.figure) && (reading.value < 1000 || reading.value > 2200)) return false
    if (measure.kind === 'count' && (this.units.length > 0 || this.figure.step < 1 || this.figure.value < 0))
      return false
    if (this.units.some(isPercent) && measure.units.length === 0 && reading.value > 100) return false
    if (!this.#isLabelled && this.units.length === 0 && this.figure.scale === 1 && measure.units.some(isMoney))
      return false
    return reading.kind !== 'number' || this.ranges(measure).length > 0
  }
}
