/**
 * Lets attempts through, in order of arrival. The number in flight halves when a server says that it is busy, and
 * grows back by one for each round of answers.
 */
export class Throttle {
  readonly #widest: number
  readonly #waiting: (() => void)[] = []
  #width: number
  #inFlight = 0
  /** Counts the halvings. Attempts that were sent together, and refused together, halve the width once. */
  #epoch = 0
  #closedUntil = 0
  #timer: NodeJS.Timeout | undefined

  constructor(width: number) {
    this.#widest = width
    this.#width = width
  }

  /** How long a server has asked everyone to wait. */
  get closedForMs(): number {
    return Math.max(0, this.#closedUntil - performance.now())
  }

  /** Resolves to a ticket for `slowDown`. Each must be followed by `leave`. */
  enter(): Promise<number> {
    return new Promise((resolve) => {
      this.#waiting.push(() => resolve(this.#epoch))
      this.#admit()
    })
  }

  leave(): void {
    this.#inFlight--
    this.#admit()
  }

  speedUp(): void {
    this.#width = Math.min(this.#widest, this.#width + 1 / this.#width)
  }

  slowDown(ticket: number, waitMs = 0): void {
    this.#closedUntil = Math.max(this.#closedUntil, performance.now() + waitMs)
    if (ticket !== this.#epoch) return
    this.#epoch++
    this.#width = Math.max(1, this.#width / 2)
  }

  /** Ends any wait that a server asked for, so that those in line can see that the work is off. */
  reopen(): void {
    this.#closedUntil = 0
    this.#admit()
  }

  #admit(): void {
    clearTimeout(this.#timer)
    if (this.#waiting.length > 0 && this.closedForMs > 0) {
      this.#timer = setTimeout(() => this.#admit(), this.closedForMs)
      return
    }
    while (this.#waiting.length > 0 && this.#inFlight + 1 <= this.#width) {
      this.#inFlight++
      this.#waiting.shift()!()
    }
  }
}
