import { dateParts } from '../../text/dates'
import type { Amount } from './amounts'
import { distinct, FEW, MOST_OPERANDS, pairs } from './operands'

export const DAY = 86_400
/** A leap year and a common one, for where no year is known. */
const SOME_YEARS = [2000, 2001]

/** Seconds since midnight, or since 1970. A date with no year is put in each of `years`. */
function secondsOf({ kind, value }: Amount, years: number[]): number[] {
  if (kind === 'time') return [value * 60]
  const [year, month, day] = dateParts(value)
  return (year ? [year] : years).map((inYear) => Date.UTC(inYear, month - 1, day) / 1000)
}

const momentsOf = (kind: Amount['kind'], amounts: Amount[], years: number[]): number[] =>
  distinct(amounts.filter((amount) => amount.kind === kind).flatMap((amount) => secondsOf(amount, years)))

/** A stay or a trial may run over New Year, so the years on either side count too. */
function yearsAround(amounts: Amount[]): number[] {
  const year = amounts.map(({ kind, value }) => (kind === 'date' ? dateParts(value)[0] : 0)).find(Boolean)
  return year ? [year - 1, year, year + 1] : SOME_YEARS
}

/** The seconds between two times or two dates. Many of them are only compared where the answer says that it does so. */
export function* spansBetween(amounts: Amount[], isAnnounced: boolean): Generator<number> {
  for (const kind of ['time', 'date'] as const) {
    const written = distinct(amounts.filter((amount) => amount.kind === kind).map(({ value }) => value))
    if (written.length > FEW && !isAnnounced) continue
    const moments = momentsOf(kind, amounts, yearsAround(amounts))
    for (const [a, b] of pairs(moments, moments)) if (a > b) yield a - b
  }
}

/** How far a duration moves a date or time. Months differ in length, and working days skip weekends. */
function reachOf({ value, unit }: Amount): [least: number, most: number] {
  const { factor, symbol } = unit!
  const seconds = value * factor
  if (/business|working/.test(symbol)) return [seconds, seconds + 2 * DAY * Math.ceil(value / 5)]
  const slack = factor > 28 * DAY ? 3 * DAY : 0
  return [seconds - slack, seconds + slack]
}

/** Whether a date or time is a known one, moved by a known duration. */
export function isShifted(target: Amount, amounts: Amount[]): boolean {
  const reaches = amounts
    .filter(({ unit }) => unit?.dimension === 'time')
    .slice(0, MOST_OPERANDS)
    .map(reachOf)
  const years = yearsAround([target, ...amounts])
  return pairs(secondsOf(target, years), momentsOf(target.kind, amounts, years)).some(([to, from]) =>
    reaches.some(([least, most]) => least <= Math.abs(to - from) && Math.abs(to - from) <= most),
  )
}
