import { sameMoment } from './dates'
import { type Figure, isYear } from './figures'
import { convert, isPercent } from './units'

/** The worth of the last digit that is not a trailing zero: 100 for 1,200. */
function roundStep({ value, step }: Figure): number {
  let round = step
  while (value !== 0 && step >= 1 && value % (round * 10) === 0) round *= 10
  return round
}

/** How many digits carry information: 2 for 1,200 and for 0.86. */
export const significantDigits = (figure: Figure): number =>
  String(Math.round(Math.abs(figure.value) / roundStep(figure))).length

/** The values, in the figure's own unit, that it is a fair way to state. "Over 7,000" covers 7,133, and not 70,000. */
export function coveredRange(figure: Figure): [low: number, high: number] {
  const { value, step, bound } = figure
  const size = Math.abs(value)
  const round = isYear(figure) ? step : roundStep(figure)
  const slack = size * 1e-12
  const reach = Math.max(step, Math.min(round, size / 2))
  if (bound === 'at_least') return [value - step / 2 - slack, value + reach]
  if (bound === 'at_most') return [value - reach, value + step / 2 + slack]
  const isRounded = round >= step * 100 && size >= round * 10
  const margin =
    bound === 'about' ? Math.max(step / 2, Math.min(round / 2, size / 8), size / 50) : (isRounded ? round : step) / 2
  return [value - margin - slack, value + margin + slack]
}

export function covers(figure: Figure, value: number): boolean {
  const [low, high] = coveredRange(figure)
  return value >= low && value <= high
}

/** Whether a figure in one text restates a figure in another, allowing for rounding, units, and percent against fraction. */
export function restates(stated: Figure, known: Pick<Figure, 'kind' | 'value' | 'alternative' | 'unit'>): boolean {
  if (known.kind !== 'number') {
    if (stated.kind !== 'number') return sameMoment({ ...stated, kind: stated.kind }, { ...known, kind: known.kind })
    return known.kind === 'date' && isYear(stated) && stated.value === Math.floor(known.value / 10_000)
  }
  if (stated.kind !== 'number') return false
  if (stated.unit && known.unit) {
    return (
      stated.unit.dimension === known.unit.dimension && covers(stated, convert(known.value, known.unit, stated.unit))
    )
  }
  if (covers(stated, known.value)) return true
  if (isPercent(stated.unit)) return Math.abs(known.value) < 1 && covers(stated, known.value / stated.unit!.factor)
  return isPercent(known.unit) && stated.step < 1 && covers(stated, known.value * known.unit!.factor)
}
