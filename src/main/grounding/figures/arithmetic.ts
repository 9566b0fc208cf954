import { coveredRange } from '../../text/agreement'
import { isYear } from '../../text/figures'
import { convert, isMoney, isPercent } from '../../text/units'
import { type Amount, knownIn } from './amounts'
import { DAY, isShifted, spansBetween } from './calendar'
import { distinct, FEW, MOST_OPERANDS, pairs } from './operands'

/** Up to this many prices, a bill may be built of any of them and a quantity that the chat names. */
const SEVERAL = 16
const CUE_REACH = 60

/** Multipliers that a chat can name without a figure. */
const IMPLIED: [cue: RegExp, factor: number][] = [
  [/year|annual/i, 12],
  [/month/i, 1 / 12],
  [/quarter/i, 3],
  [/\b(?:both|twice|double|pair|round[- ]trip)\b/i, 2],
  [/\bhalf\b/i, 1 / 2],
  [/\b(?:per|an) hour|hourly/i, 60],
  [/\b(?:per|a) day|daily/i, 1 / 30],
  [/\b(?:per|a) week|weekly/i, 7],
]

const WORKS_OUT =
  /=|\b(?:total|sum|in all|altogether|together|combined|differ|more|less|cheaper|extra|additional|sav(?:e|ing)|remain|left|balance|refund of|back|comes? to|works? out|would|discount|each|plus|including|months? free|layover|duration)/i

interface Givens {
  answer: string
  question: string
  /** The figures of the sources. */
  known: Amount[]
  /** The answer's other figures that are accounted for, in its order. */
  beside: Amount[]
}

interface Setting {
  all: Amount[]
  /** The figures of the answer and of the question. */
  shown: Amount[]
  /** The words around the target say that it is worked out. */
  saysSo: boolean
}

/** A value in the target's unit. The two ends of "3 to 5 days" are alternatives, and are never added up. */
type Term = Pick<Amount, 'value' | 'otherEnd'>

interface Operands {
  terms: Term[]
  /** What a term may be multiplied by. */
  factors: number[]
  shares: number[]
}

function termsFor(target: Amount, amounts: Amount[]): Term[] {
  const terms = new Map<number, Term>()
  for (const { kind, value, otherEnd, unit, counts } of amounts) {
    const fits = unit ? unit.dimension === target.unit?.dimension : !(target.unit && counts)
    if (kind !== 'number' || !fits || terms.size === MOST_OPERANDS) continue
    const converted = (own: number): number => (unit ? convert(own, unit, target.unit!) : own)
    const term = { value: converted(value), otherEnd: otherEnd && converted(otherEnd) }
    if (!terms.get(term.value)?.otherEnd) terms.set(term.value, term)
  }
  return [...terms.values()]
}

/** Seats and months multiply a price. Only a count multiplies anything else: days times days are nothing. */
const multiplies = (target: Amount, amount: Amount): boolean =>
  amount.kind === 'number' &&
  amount.value > 1 &&
  !isYear(amount) &&
  (!amount.unit || (isMoney(target.unit) && !isMoney(amount.unit) && !isPercent(amount.unit)))

const factorsFor = (target: Amount, amounts: Amount[]): number[] =>
  distinct(amounts.filter((amount) => multiplies(target, amount)).map(({ value }) => value))

const sharesIn = (amounts: Amount[]): number[] =>
  distinct(amounts.filter(({ unit }) => isPercent(unit)).map(({ value, unit }) => value * unit!.factor))

const withInverses = (factors: number[]): number[] => factors.flatMap((factor) => [factor, 1 / factor])

const partsOf = (whole: number, share: number): number[] => [whole * share, whole * (1 - share), whole * (1 + share)]

function* sums(some: Term[], others: Term[]): Generator<number> {
  for (const [a, b] of pairs(some, others))
    if (a.value !== b.value && a.otherEnd !== b.value) yield* [a.value + b.value, Math.abs(a.value - b.value)]
}

/** Figures that stand together in a source, such as the fares of a journey's two flights. */
function* sumsOfNeighbours(terms: Term[], reach: number): Generator<number> {
  for (const [at, term] of terms.entries()) yield* sums([term], terms.slice(at + 1, at + 1 + reach))
}

function* scaled({ terms, factors, shares }: Operands): Generator<number> {
  for (const [{ value }, factor] of pairs(terms, factors)) yield value * factor
  for (const [{ value }, share] of pairs(terms, shares)) yield* partsOf(value, share)
}

/** What bills are made of: seats for a year, a discount or a fee on top, a yearly saving. */
function* bills({ terms, factors, shares }: Operands): Generator<number> {
  const values = terms.map(({ value }) => value)
  const quantities = factors.filter((factor) => factor > 1)
  for (const [a, quantity] of pairs(values, quantities)) {
    const product = a * quantity
    for (const other of quantities) if (other !== quantity) yield product * other
    for (const share of shares) yield* partsOf(product, share)
    for (const b of values) if (b !== a) yield* [product + b, (a + b) * quantity, Math.abs(a - b) * quantity]
    if (quantity === 12) for (const b of values) if (b > a * 6) yield Math.abs(product - b)
  }
}

function* threeItems(terms: Term[]): Generator<number> {
  const values = terms.map(({ value }) => value)
  for (const [a, b] of pairs(values, values)) for (const c of values) if (a > b && b > c) yield a + b + c
}

/** The totals of each run of neighbours in a list. */
function* totals(amounts: Amount[]): Generator<number> {
  const values = amounts.filter(({ otherEnd }) => otherEnd === undefined).map(({ value }) => value)
  for (const start of values.keys()) {
    let total = values[start]!
    for (const value of values.slice(start + 1)) yield (total += value)
  }
}

/** A monthly price and a yearly one give a saving, as a share of the year's cost. */
function* yearlySavings(amounts: Amount[]): Generator<number> {
  const prices = distinct(amounts.filter(({ unit }) => isMoney(unit)).map(({ value }) => value))
  for (const [monthly, yearly] of pairs(prices, prices))
    if (yearly > 6 * monthly && yearly < 12 * monthly) yield 1 - yearly / (12 * monthly)
}

/** One amount as a share of another of its kind. */
function* percentages(amounts: Amount[]): Generator<number> {
  const numbers = amounts.filter(({ kind, unit }) => kind === 'number' && !isPercent(unit))
  for (const alike of Map.groupBy(numbers, ({ unit }) => unit?.symbol).values()) {
    const values = distinct(alike.map(({ value }) => value))
    for (const [a, b] of pairs(values, values)) if (a < b) yield* [a / b, 1 - a / b, b / a - 1]
  }
}

const impliedBy = (chat: string): number[] => IMPLIED.filter(([cue]) => cue.test(chat)).map(([, factor]) => factor)

/** The quantities that the customer or the answer names: "3 seats", "for two", the nights from one date to another. */
function quantitiesFor(target: Amount, { answer, question }: Givens): number[] {
  const inChat = [...knownIn(answer).filter(({ start }) => start !== target.start), ...knownIn(question)]
  const counts = inChat.filter(({ counts, unit, form }) => counts || unit || form === 'words')
  const dates = inChat.filter(({ kind }) => kind === 'date')
  return [...factorsFor(target, counts), ...spansBetween(dates, false).map((seconds) => seconds / DAY)]
}

/**
 * Among a few figures, any of them may have gone into a sum. Among dozens, some pair gives nearly any number, so the
 * operands must then stand together in a source, or be shown in the chat.
 */
function* sumsAndProducts(target: Amount, givens: Givens, { all, shown, saysSo }: Setting): Generator<number> {
  const terms = termsFor(target, all)
  const [isFew, isSeveral] = [terms.length <= FEW, terms.length <= SEVERAL]
  const named = distinct([...quantitiesFor(target, givens), ...(isFew || saysSo ? factorsFor(target, shown) : [])])
  const operands = {
    terms,
    factors: [...impliedBy(`${givens.question}\n${givens.answer}`), ...withInverses(named.slice(0, SEVERAL))],
    shares: sharesIn(isSeveral ? all : shown).slice(0, SEVERAL),
  }
  const unnamed = factorsFor(
    target,
    givens.known.filter(({ counts, unit, otherEnd }) => (isFew || counts || unit) && otherEnd === undefined),
  )
  const isPlainPrice = isFew && isMoney(target.unit) && unnamed.length <= FEW

  yield* scaled(operands)
  if (isFew || (saysSo && isSeveral)) yield* sums(terms, terms)
  if (isSeveral || saysSo) yield* sumsOfNeighbours(termsFor(target, givens.known), saysSo ? FEW : 1)
  if (isSeveral) yield* bills(operands)
  if (isPlainPrice) yield* threeItems(terms)
  if (isPlainPrice || saysSo) yield* scaled({ terms, factors: withInverses(unnamed), shares: [] })
  if (!saysSo) return
  if (isPlainPrice) yield* bills({ ...operands, factors: [...operands.factors, ...unnamed] })
  yield* sums(termsFor(target, shown), terms)
  yield* bills({ ...operands, terms: termsFor(target, shown).slice(0, FEW) })
  yield* totals(givens.beside.filter(({ unit }) => unit?.dimension === target.unit?.dimension).slice(-MOST_OPERANDS))
}

/** What only a percentage or a duration can be: a ratio, a yearly saving, or the time from one moment to another. */
function* ratiosAndSpans({ unit }: Amount, { all, shown, saysSo }: Setting): Generator<number> {
  if (unit?.dimension === 'percent') {
    const rests = saysSo ? sharesIn(all).map((share) => 1 - share) : []
    const compared = saysSo && all.length <= SEVERAL ? all : shown
    const savings = saysSo ? yearlySavings(all) : []
    yield* [...savings, ...rests, ...percentages(compared)].map((share) => share / unit.factor)
  }
  if (unit?.symbol === 'month' && saysSo) yield* yearlySavings(all).flatMap((share) => [12 * share, 12 * (1 - share)])
  if (unit?.dimension === 'time') yield* spansBetween(all, saysSo).map((seconds) => seconds / unit.factor)
}

function isAmong(target: Amount, values: IteratorObject<number>): boolean {
  const isRounded = target.bound === 'about' || isPercent(target.unit)
  const [low, high] = coveredRange(isRounded ? target : { ...target, bound: 'exact', step: 0.01 })
  return values.some((value) => value >= low && value <= high)
}

/** Whether a figure follows from others by simple arithmetic. */
export function follows(target: Amount, givens: Givens): boolean {
  const { answer, question, known, beside } = givens
  const all = [...beside, ...knownIn(question), ...known]
  if (target.kind !== 'number') return isShifted(target, all)
  const setting = {
    all,
    shown: [...beside.slice(-SEVERAL), ...knownIn(question)],
    saysSo: WORKS_OUT.test(answer.slice(Math.max(0, target.start - CUE_REACH), target.end + CUE_REACH / 2)),
  }
  return isAmong(target, sumsAndProducts(target, givens, setting)) || isAmong(target, ratiosAndSpans(target, setting))
}

/** Whether a price is a known one times a quantity of the answer's own choosing, as in "six months would be $174". */
export function isWorkedExample(quantity: Amount, price: Amount, known: Amount[]): boolean {
  if (!isMoney(price.unit) || Math.abs(quantity.start - price.start) > CUE_REACH) return false
  const inMonths = quantity.unit?.symbol === 'year' ? { ...quantity, value: 12 * quantity.value } : []
  const operands = {
    terms: termsFor(price, known),
    factors: factorsFor(price, [quantity, inMonths].flat()),
    shares: [],
  }
  return isAmong(price, scaled(operands)) || (operands.terms.length <= SEVERAL && isAmong(price, bills(operands)))
}
