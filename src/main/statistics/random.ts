/** Seeded random choices. The same seed gives the same sequence on every machine. */
export class Random {
  #state = 0x811c9dc5

  constructor(seed: string | number) {
    const text = String(seed)
    for (let at = 0; at < text.length; at++) this.#state = Math.imul(this.#state ^ text.charCodeAt(at), 0x01000193)
  }

  /** From 0 up to, and never, 1. A Weyl sequence through MurmurHash3's finaliser. */
  next(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit)
  }

  chance(probability: number): boolean {
    return this.next() < probability
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)]
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items]
    for (let at = result.length - 1; at > 0; at--) {
      const other = this.below(at + 1)
      ;[result[at], result[other]] = [result[other]!, result[at]!]
    }
    return result
  }
}
