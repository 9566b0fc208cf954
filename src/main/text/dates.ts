import type { Span } from '../../shared/quotes'
import { allMatches } from './spans'

/** A date is the number YYYYMMDD, with zeros for the parts left out. A time of day is in minutes since midnight. */
export interface Moment extends Span {
  kind: 'date' | 'time'
  value: number
  /** The other reading of 01/02/2024, or of 5:30 with no am or pm. */
  alternative?: number
}

export const MONTHS = 'January February March April May June July August September October November December'.split(' ')

const MONTH = `(?:${MONTHS.join('|')}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\b\\.?)`
const DAY = String.raw`(?:3[01]|[12]\d|0?[1-9])`
const NTH = '(?:st|nd|rd|th)?'
const YEAR = String.raw`(?:1[6-9]|2[01])\d\d`
const END = String.raw`(?![\p{LC}\d%]|[.,]\d)`

const MOMENT = new RegExp(
  String.raw`(?<![A-Za-z\d_.\/]|[A-Za-z\d]-(?!\d\d?(?::|\s?[ap]m)))(?:` +
    [
      String.raw`(?<y1>${YEAR})[-\/](?<m1>0[1-9]|1[0-2])(?:[-\/](?<d1>${DAY})(?!\d)(?:T[\d:.]+(?:Z|[-+]\d\d:?\d\d)?)?|(?![\d-]))`,
      String.raw`(?<first>${DAY})[\/.-](?<second>${DAY})[\/.-](?<y2>${YEAR})${END}`,
      String.raw`(?<d3>${DAY})${NTH}(?: of |[ -])(?<m3>${MONTH})(?:,?[ -](?<y3>${YEAR}))?${END}`,
      String.raw`(?<m4>${MONTH}) (?:(?<d4>${DAY})${NTH}(?:,? (?<y4>${YEAR}))?|(?<y5>${YEAR}))${END}`,
      String.raw`(?<hour>1[0-2]|0?[1-9])(?:[:.](?<minute>[0-5]\d))?\s?(?<half>[aApP])(?:\.[mM]\.|m\b|(?<=[AP])M\b)`,
      String.raw`(?<hour24>2[0-3]|[01]?\d):(?<minute24>[0-5]\d)(?::[0-5]\d)?(?![\d:])`,
    ].join('|') +
    ')',
  'gu',
)

const monthNumber = (month: string): number =>
  Number(month) || MONTHS.findIndex((name) => name.startsWith(month.slice(0, 3))) + 1
const dateValue = (year = '0', month = '0', day = '0'): number =>
  Number(year) * 10_000 + monthNumber(month) * 100 + Number(day)

function read(parts: Record<string, string | undefined>): Omit<Moment, keyof Span> {
  const { hour, hour24, first, second } = parts
  if (hour) {
    const hours = (Number(hour) % 12) + (parts.half!.toLowerCase() === 'p' ? 12 : 0)
    return { kind: 'time', value: hours * 60 + Number(parts.minute ?? 0) }
  }
  if (hour24) {
    const value = Number(hour24) * 60 + Number(parts.minute24)
    return { kind: 'time', value, alternative: value < 720 && !hour24.startsWith('0') ? value + 720 : undefined }
  }
  if (first) {
    const [value, alternative] = [dateValue(parts.y2, second, first), dateValue(parts.y2, first, second)]
    if (Number(second) > 12) return { kind: 'date', value: alternative }
    return { kind: 'date', value, alternative: Number(first) > 12 ? undefined : alternative }
  }
  const year = parts.y1 ?? parts.y3 ?? parts.y4 ?? parts.y5
  return { kind: 'date', value: dateValue(year, parts.m1 ?? parts.m3 ?? parts.m4, parts.d1 ?? parts.d3 ?? parts.d4) }
}

export const findMoments = (text: string): Moment[] =>
  allMatches(text, MOMENT).map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    ...read(match.groups!),
  }))

export const dateParts = (value: number): [year: number, month: number, day: number] => [
  Math.floor(value / 10_000),
  Math.floor(value / 100) % 100,
  value % 100,
]

type Reading = Pick<Moment, 'kind' | 'value' | 'alternative'>

/** Whether `known` gives every part that `stated` does: 5 March 2026 bears out "March 2026". */
export function sameMoment(stated: Reading, known: Reading): boolean {
  const readings = ({ value, alternative }: Reading): number[] =>
    alternative === undefined ? [value] : [value, alternative]
  const agree = (one: number, other: number): boolean =>
    stated.kind === 'time'
      ? one === other
      : dateParts(one).every((part, at) => part === 0 || part === dateParts(other)[at])
  return (
    stated.kind === known.kind && readings(stated).some((one) => readings(known).some((other) => agree(one, other)))
  )
}
