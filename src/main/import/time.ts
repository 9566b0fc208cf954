import { UserError } from '../../shared/errors'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const ZONE_HOURS: Record<string, number> = { est: -5, edt: -4, mst: -7, mdt: -6, pst: -8, pdt: -7, cet: 1, cest: 2 }

const DAY_MS = 86_400_000
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30)

const CLOCK = new RegExp(
  String.raw`(?:t|,? (?:at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?<half>[ap]m)? ?` +
    String.raw`(?:z|utc|gmt|(?<zone>${Object.keys(ZONE_HOURS).join('|')}))? ?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?$`,
)

const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3})[a-z]*[.,]?[ -](?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/,
]

type Parts = Record<string, string | undefined>

function dateParts(text: string): Parts | undefined {
  const [, first, second, year] = /^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)$/.exec(text) ?? []
  if (!year) return DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean)
  if (Number(first) > 12 || Number(first) === Number(second)) return { day: first, month: second, year }
  if (Number(second) > 12) return { day: second, month: first, year }
  throw new UserError(`In “${text}” either number could be the month. Write dates as 2026-12-31.`)
}

function midnight({ year = '', month = '', day }: Parts = {}): number {
  const monthIndex = MONTHS.includes(month) ? MONTHS.indexOf(month) : Number(month) - 1
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(day)))
  return date.getUTCMonth() === monthIndex ? date.getTime() : NaN
}

function sinceMidnight({
  hour = '0',
  minute = '0',
  second = '0',
  half,
  zone,
  sign,
  hours,
  minutes,
}: Parts = {}): number {
  if (Number(hour) > 24 || Number(minute) > 59) return NaN
  const clockHour = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)
  const offset = sign
    ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes ?? 0))
    : (ZONE_HOURS[zone ?? ''] ?? 0) * 60
  return ((clockHour * 60 + Number(minute) - offset) * 60 + Number(second.replace(',', '.'))) * 1000
}

function instant(text: string): number {
  if (/^\d{5}(\.\d+)?$/.test(text)) return SPREADSHEET_EPOCH + Math.round(Number(text) * 86_400) * 1000
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return Number(text) * 1000
  if (/^\d{12,13}$/.test(text)) return Number(text)
  const clock = CLOCK.exec(text)
  const date = text.slice(0, clock?.index).replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '')
  const time = sinceMidnight(clock?.groups)
  return Math.abs(time) < 2 * DAY_MS ? midnight(dateParts(date)) + time : NaN
}

/**
 * A date or time as people and programs write it, as an ISO time in UTC. One with no zone is taken as UTC, so that a
 * file means the same on every machine. Throws where it is no time, or where day and month could be either way round.
 */
export function parseTime(text: string | number): string {
  const time = instant(String(text).trim().toLowerCase().replace(/\s+/g, ' '))
  if (Number.isNaN(time)) throw new UserError(`“${text}” is not a date or time. Write it as 2026-12-31T09:30:00Z.`)
  return new Date(Math.round(time)).toISOString()
}
