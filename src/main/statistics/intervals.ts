import type { Rate } from '../../shared/rate'

const Z_95 = 1.959964
export const SIGNIFICANT = 0.05

/** Six decimals, so that results recompute alike wherever `Math.log` differs in its last bit. */
export const rounded = (value: number): number => Math.round(value * 1e6) / 1e6

/** A share with its 95% Wilson interval. `hits` may be fractional, as when ties count half. */
export function rate(hits: number, n: number): Rate {
  if (n === 0) return { hits, n, rate: null, low: 0, high: 1 }
  const share = hits / n
  const pull = Z_95 ** 2 / n
  const centre = (share + pull / 2) / (1 + pull)
  const margin = (Z_95 * Math.sqrt(Math.max(0, share * (1 - share) + pull / 4) / n)) / (1 + pull)
  return {
    hits: rounded(hits),
    n,
    rate: rounded(share),
    low: rounded(Math.max(0, centre - margin)),
    high: rounded(Math.min(1, centre + margin)),
  }
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** The mean of values between 0 and 1. Treating them as coin tosses can only widen the interval. */
export const meanRate = (values: number[]): Rate => rate(sum(values), values.length)

/** The exact two-sided p-value that `a` against `b` came from a fair coin. Also McNemar's exact test. */
export function signTest(a: number, b: number): number {
  const n = a + b
  let logTerm = -n * Math.LN2
  let tail = 0
  for (let k = 0; k <= Math.min(a, b); k++) {
    tail += Math.exp(logTerm)
    logTerm += Math.log((n - k) / (k + 1))
  }
  return Number(Math.min(1, 2 * tail).toPrecision(6))
}
