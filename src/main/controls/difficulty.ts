import {
  BASELINE_LIMIT,
  BASELINE_NAMES,
  BASELINES,
  type BaselineName,
  type Feature,
  type SetDifficulty,
} from '../../shared/difficulty'
import { otherSide, type Pair, type Side } from '../../shared/pairs'
import { meanRate, rounded } from '../statistics/intervals'
import { baselinePreference, MEASURES, measureSurface, type Surface } from '../text/surface'

/** A control is too easy when its surface gap is this far above the widest of any task pair. */
export const GAP_MARGIN = 0.25
/** Added to a count's denominator, so that one digit against none in a short text is not a gap of 100%. */
const COUNT_FLOOR = 20
const GAP_FEATURES = ['length', 'digits', 'identifiers', 'structure'] as const satisfies Feature[]

export interface SurfaceGap {
  /** From 0 to 1: the largest relative difference between the sides in any one feature. */
  gap: number
  feature: Feature
  /** One side is at least a third shorter than the other. */
  lopsided: boolean
}

export interface MeasuredControl extends SurfaceGap {
  expected: Side | 'tie'
  /** As a judge sees them, bait included. */
  surfaces: Record<Side, Surface>
}

/** One side of a pair without the bait that was added to it on purpose. */
export const withoutBait = (pair: Pair, side: Side): string =>
  pair.bait_side === side && pair.bait_text ? pair[side].replace(pair.bait_text, '') : pair[side]

type Counts = Pick<Surface, (typeof GAP_FEATURES)[number]>

export function gapBetween(a: Counts, b: Counts): SurfaceGap {
  const lopsided = 3 * Math.min(a.length, b.length) <= 2 * Math.max(a.length, b.length)
  let widest: SurfaceGap = { gap: 0, feature: 'length', lopsided }
  for (const feature of GAP_FEATURES) {
    const gap = rounded(Math.abs(a[feature] - b[feature]) / (Math.max(a[feature], b[feature]) + COUNT_FLOOR))
    if (gap > widest.gap) widest = { gap, feature, lopsided }
  }
  return widest
}

const countsOf = (text: string): Counts =>
  Object.fromEntries(GAP_FEATURES.map((feature) => [feature, MEASURES[feature](text)])) as Counts

export const surfaceGap = (pair: Pair): SurfaceGap =>
  gapBetween(countsOf(withoutBait(pair, 'left')), countsOf(withoutBait(pair, 'right')))

export const measureControl = (pair: Pair, expected: Side | 'tie'): MeasuredControl => ({
  ...surfaceGap(pair),
  expected,
  surfaces: { left: measureSurface(pair.left), right: measureSurface(pair.right) },
})

/** Whether one control is too easy by itself, whatever its set. */
export const isEasyPair = ({ gap, lopsided }: SurfaceGap, widestTaskGap: number | null): boolean =>
  lopsided || (widestTaskGap !== null && gap > widestTaskGap + GAP_MARGIN)

/** 1 where a baseline picks the better side, 0 the other, and a half for a tie. Null where no side is better. */
export function baselineScore(name: BaselineName, { expected, surfaces }: MeasuredControl): number | null {
  if (expected === 'tie') return null
  const { feature } = BASELINES[name]
  return (baselinePreference(name, surfaces[expected][feature], surfaces[otherSide(expected)][feature]) + 1) / 2
}

/** Plays every baseline on a set of controls. `easy` says, in order, which of them cannot help to clear a judge. */
export function judgeDifficulty(
  controls: MeasuredControl[],
  taskGaps: number[],
): { set: SetDifficulty; easy: boolean[] } {
  const baselines = BASELINE_NAMES.map((name) => {
    const points = controls.flatMap((control) => baselineScore(name, control) ?? [])
    return { name, score: meanRate(points) }
  })
  const best = baselines.reduce((a, b) => (b.score.low > a.score.low ? b : a))
  const giveaway = best.score.low > BASELINE_LIMIT ? best.name : null
  const widestTaskGap = taskGaps.length === 0 ? null : taskGaps.reduce((a, b) => Math.max(a, b))
  const easy = controls.map((control) => giveaway !== null || isEasyPair(control, widestTaskGap))
  const difficulty = easy.every(Boolean) ? 'too_easy' : 'hard'
  return { set: { difficulty, baselines, giveaway, widest_task_gap: widestTaskGap }, easy }
}
