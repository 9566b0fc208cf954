export const STAKES = [0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9]
/** Evidence of 20 to 1 errs at most one time in twenty, whenever one chooses to look. */
export const EVIDENCE_NEEDED = 20
const FURTHEST_FORECAST = 100_000

function logMean(logs: number[]): number {
  const largest = Math.max(...logs)
  return largest + Math.log(logs.reduce((total, log) => total + Math.exp(log - largest), 0) / logs.length)
}

/**
 * An anytime-valid test that the mean of values between 0 and 1 is above, or below, a limit. It bets on each value at
 * several stakes, and its evidence is the mean of what those bets have made.
 */
export class SequentialTest {
  readonly #limit: number
  readonly #direction: 'above' | 'below'
  readonly #logWealth = STAKES.map(() => 0)
  #n = 0
  #total = 0

  constructor(direction: 'above' | 'below', limit: number) {
    this.#direction = direction
    this.#limit = limit
  }

  get n(): number {
    return this.#n
  }

  get total(): number {
    return this.#total
  }

  get log10Evidence(): number {
    return logMean(this.#logWealth) / Math.LN10
  }

  add(value: number): void {
    this.#n++
    this.#total += value
    for (const [at, gain] of this.#logGains(value).entries()) this.#logWealth[at]! += gain
  }

  reaches(evidence: number): boolean {
    return logMean(this.#logWealth) >= Math.log(evidence)
  }

  /** How many more values like those so far would reach `evidence`, or null if none would. With none so far: zeros. */
  valuesNeeded(evidence: number): number | null {
    const gains = this.#n === 0 ? this.#logGains(0) : this.#logWealth.map((log) => log / this.#n)
    for (let more = 0; more <= FURTHEST_FORECAST; more += 1 + Math.floor(more / 100)) {
      if (logMean(this.#logWealth.map((log, at) => log + more * gains[at]!)) >= Math.log(evidence)) return more
    }
    return null
  }

  /** No fewer further values could reach `evidence`, whatever they were. */
  fewestNeeded(evidence: number): number {
    const best = this.#logGains(this.#direction === 'above' ? 1 : 0)
    return Math.ceil(Math.min(...this.#logWealth.map((log, at) => (Math.log(evidence) - log) / best[at]!)))
  }

  #logGains(value: number): number[] {
    const limit = this.#limit
    const edge = this.#direction === 'above' ? (value - limit) / limit : (limit - value) / (1 - limit)
    return STAKES.map((stake) => Math.log1p(stake * edge))
  }
}
