import { coveredRange } from '../../text/agreement'
import { dateParts } from '../../text/dates'
import { isYear } from '../../text/figures'
import { convert, isMoney, isPercent } from '../../text/units'
import { type Amount, knownIn } from './found'

const FEW = 6
/** Beyond this many, operands are passed over. The fragments come first. */
const MOST_OPERANDS = 300
const DAY_SECONDS = 86_400

/** Multipliers that an answer can name without a figure. */
const IMPLIED: [cue: RegExp, factor: number][] = [
  [/year|annual|month/i, 12],
  [/quarter/i, 3],
  [/\b(?:both|twice|double|half|two|pair|round[- ]trip)\b/i, 2],
]

const WORKS_OUT =
  /=|\b(?:total|sum|in all|altogether|together|combined|differ|more|less|cheaper|extra|sav(?:e|ing)|remain|left|balance|refund of|comes? to|works? out|would|discount|each|layover|duration)/i
const CUE_REACH = 60

const distinct = (values: number[]): number[] => [...new Set(values)].slice(0, MOST_OPERANDS)

function* pairs<A, B>(first: A[], second: B[]): Generator<[A, B]> {
  for (const a of first) for (const b of second) yield [a, b]
}

/** The values, in the target's unit, of the amounts that could be added up to it. */
function alike(target: Amount, amounts: Amount[]): number[] {
  const values = amounts.flatMap(({ kind, value, unit, counts }) => {
    if (kind !== 'number') return []
    if (!unit) return target.unit && counts ? [] : value
    return target.unit?.dimension === unit.dimension ? convert(value, unit, target.unit) : []
  })
  return distinct(values)
}

const isMultiplier = (amount: Amount): boolean =>
  amount.kind === 'number' && amount.value > 1 && !isMoney(amount.unit) && !isPercent(amount.unit) && !isYear(amount)

interface Operands {
  terms: number[]
  factors: number[]
  shares: number[]
}

const operandsFor = (target: Amount, amounts: Amount[], implied: number[]): Operands => ({
  terms: alike(target, amounts),
  factors: distinct([...implied, ...amounts.filter(isMultiplier).map(({ value }) => value)]),
  shares: distinct(amounts.filter(({ unit }) => isPercent(unit)).map(({ value, unit }) => value * unit!.factor)),
})

function* scaled({ terms, factors, shares }: Operands): Generator<number> {
  for (const [a, factor] of pairs(terms, factors)) yield* [a * factor, a / factor]
  for (const [a, share] of pairs(terms, shares)) yield* [a * share, a * (1 - share), a * (1 + share)]
}

function* oneStep(operands: Operands): Generator<number> {
  for (const [a, b] of pairs(operands.terms, operands.terms)) if (a > b) yield* [a + b, a - b]
  yield* scaled(operands)
}

/** The sums that bills are made of: seats for a year, a discount or a fee on top, a yearly saving, three items. */
function* twoSteps({ terms, factors, shares }: Operands): Generator<number> {
  for (const [a, factor] of pairs(terms, factors)) {
    const product = a * factor
    for (const other of factors) if (other !== factor) yield product * other
    for (const share of shares) yield* [product * share, product * (1 - share), product * (1 + share)]
    for (const b of terms) if (b !== a) yield* [product + b, (a + b) * factor, Math.abs(a - b) * factor]
    if (factor === 12) for (const b of terms) if (b > a * 6) yield Math.abs(product - b)
  }
  for (const [a, b] of pairs(terms, terms)) for (const c of terms) if (a > b && b > c) yield a + b + c
}

/** The totals of each run of neighbours in a list. */
function* totals(amounts: Amount[]): Generator<number> {
  const values = amounts.map(({ value }) => value)
  for (const start of values.keys()) {
    let total = values[start]!
    for (const value of values.slice(start + 1)) yield (total += value)
  }
}

/** Seconds since midnight, or since 1970. A date with no year is given one. */
function secondsOf({ kind, value }: Amount, year = 2000): number {
  if (kind === 'time') return value * 60
  const [ownYear, month, day] = dateParts(value)
  return Date.UTC(ownYear || year, month - 1, day) / 1000
}

const ofKind = (kind: Amount['kind'], amounts: Amount[], year?: number): number[] =>
  distinct(amounts.filter((amount) => amount.kind === kind).map((amount) => secondsOf(amount, year)))

function* ratiosAndSpans(target: Amount, amounts: Amount[]): Generator<number> {
  if (isPercent(target.unit)) {
    const values = distinct(
      amounts.filter(({ kind, unit }) => kind === 'number' && !isPercent(unit)).map(({ value }) => value),
    )
    for (const [a, b] of pairs(values, values))
      if (a < b) yield* [a / b, 1 - a / b, b / a - 1].map((share) => share * 100)
  }
  if (target.unit?.dimension !== 'time') return
  for (const moments of [ofKind('time', amounts), ofKind('date', amounts)]) {
    for (const [a, b] of pairs(moments, moments)) if (a > b) yield (a - b) / target.unit.factor
  }
}

/** A known date or time, moved by a known duration. Months differ in length, so a move by months may miss by days. */
function isShifted(target: Amount, amounts: Amount[]): boolean {
  const durations = distinct(
    amounts.flatMap(({ value, unit }) => (unit?.dimension === 'time' ? value * unit.factor : [])),
  )
  const year =
    dateParts(target.value)[0] || dateParts(amounts.find(({ kind }) => kind === 'date')?.value ?? 0)[0] || undefined
  return pairs(ofKind(target.kind, amounts, year), durations).some(([moment, duration]) => {
    const miss = Math.abs(Math.abs(secondsOf(target, year) - moment) - duration)
    return miss <= (duration % DAY_SECONDS !== 0 && duration > 28 * DAY_SECONDS ? 3 * DAY_SECONDS : 0)
  })
}

export interface Givens {
  answer: string
  /** The figures of the sources. */
  known: Amount[]
  /** The answer's other figures that are accounted for, in its order. */
  beside: Amount[]
}

/**
 * Among a few figures, any of them may have gone into a sum. Among hundreds, some pair gives nearly any number, so the
 * answer must then show its operands, or at least say that it is working something out.
 */
function* results(target: Amount, { answer, known, beside }: Givens): Generator<number> {
  const implied = IMPLIED.filter(([cue]) => cue.test(answer)).map(([, factor]) => factor)
  const all = operandsFor(target, [...beside, ...known], implied)
  const inAnswer = knownIn(answer).filter(({ start, counts }) => counts && start !== target.start)
  const shown = operandsFor(target, [...beside.slice(-3 * FEW), ...inAnswer], implied)
  const isFew = Math.max(all.terms.length, all.factors.length) <= FEW
  const saysSo = WORKS_OUT.test(answer.slice(Math.max(0, target.start - CUE_REACH), target.end + CUE_REACH / 2))
  const counted = known.filter(({ counts, unit }) => counts || unit).filter(isMultiplier)

  for (const operands of isFew ? [all, shown] : [shown]) {
    yield* oneStep(operands)
    yield* twoSteps(operands)
  }
  yield* totals(beside.filter(({ unit }) => unit?.dimension === target.unit?.dimension).slice(-MOST_OPERANDS))
  yield* ratiosAndSpans(target, isFew || saysSo ? [...beside, ...known] : beside)
  if (saysSo) yield* oneStep({ ...all, factors: distinct([...shown.factors, ...counted.map(({ value }) => value)]) })
  else yield* scaled({ ...shown, terms: all.terms })
}

function isAmong(target: Amount, values: IteratorObject<number>): boolean {
  const isRounded = target.bound === 'about' || isPercent(target.unit)
  const [low, high] = coveredRange(isRounded ? target : { ...target, bound: 'exact', step: 0.01 })
  return values.some((value) => value >= low && value <= high)
}

/** Whether a figure follows from others by simple arithmetic. */
export const follows = (target: Amount, givens: Givens): boolean =>
  target.kind === 'number'
    ? isAmong(target, results(target, givens))
    : isShifted(target, [...givens.beside, ...givens.known])

/** Whether a price is a known one times a quantity of the answer's own choosing, as in "six months would be $174". */
export function isWorkedExample(quantity: Amount, price: Amount, known: Amount[]): boolean {
  if (!isMultiplier(quantity) || !isMoney(price.unit) || Math.abs(quantity.start - price.start) > CUE_REACH)
    return false
  const terms = alike(price, known)
  const onTop = terms.length <= FEW ? [0, ...terms] : [0]
  return isAmong(
    price,
    pairs(terms, onTop).map(([term, base]) => term * quantity.value + base),
  )
}
