/** Each character moves four bits along, so a hash of 32 bits covers the last eight. */
const GRAM = 8
const BITS_PER_CHARACTER = 16
/** Building the filter costs about as much as this many searches. */
const SEARCHES_BEFORE_FILTER = 6

const rolled = (hash: number, text: string, at: number): number => (hash << 4) ^ text.charCodeAt(at)

/**
 * A text that is searched many times, mostly in vain, as it is for invented quotes. A bit for each run of eight
 * characters rules out nearly all of those searches without reading the text.
 */
export class Haystack {
  readonly text: string
  readonly #shift: number
  #grams: Int32Array | undefined
  #searches = 0

  constructor(text: string) {
    this.text = text
    this.#shift = Math.clz32(Math.min(2 ** 28, Math.max(32, text.length * BITS_PER_CHARACTER)))
  }

  indexOf(part: string, from = 0): number {
    return this.mayHold(part) ? this.text.indexOf(part, from) : -1
  }

  /** False only where `part` is surely not in the text. */
  mayHold(part: string): boolean {
    if (++this.#searches <= SEARCHES_BEFORE_FILTER) return true
    const grams = (this.#grams ??= this.#index())
    for (let at = 0, hash = 0; at < part.length; at++) {
      const bit = this.#bitFor((hash = rolled(hash, part, at)))
      if (at >= GRAM - 1 && !(grams[bit >>> 5]! & (1 << bit))) return false
    }
    return true
  }

  #index(): Int32Array {
    const { text } = this
    const grams = new Int32Array(2 ** (27 - this.#shift))
    for (let at = 0, hash = 0; at < text.length; at++) {
      const bit = this.#bitFor((hash = rolled(hash, text, at)))
      grams[bit >>> 5]! |= 1 << bit
    }
    return grams
  }

  #bitFor(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift
  }
}
