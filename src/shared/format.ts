/** Written out because loading Intl would double the CLI's start-up time. */
export const number = (value: number): string => String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')

export const count = (n: number, noun: string, plural = `${noun}s`): string => `${number(n)} ${n === 1 ? noun : plural}`

/** A share that is not none or all is never rounded to 0% or 100%. */
export function percent(share: number | null): string {
  if (share === null) return 'unknown'
  if (share > 0 && share < 0.005) return '<1%'
  if (share < 1 && share >= 0.995) return '>99%'
  return `${Math.round(share * 100)}%`
}

/** `too_easy` becomes "too easy". */
export const words = (id: string): string => id.replaceAll('_', ' ')

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const list = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`

/** An amount in the analyst's own currency, so it has no sign. Small amounts keep two figures. */
export const money = (amount: number): string =>
  amount > 0 && amount < 0.1 ? amount.toPrecision(2) : amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',')

/** Control characters and direction overrides, which could move a cursor or disguise a line, and what XML forbids. */
const UNPRINTABLE = /[[\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]--[\n\t]]/gv

/** They are written as JSON would escape them, so JSON keeps its value. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const pValue = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p < 0.01 ? 3 : 2)}`)

/** "3 refused, 1 unparsed", leaving out the zeros. */
export const breakdown = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .filter(([, n]) => n > 0)
    .map(([name, n]) => `${number(n)} ${words(name)}`)
    .join(', ')
