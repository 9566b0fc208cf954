import type { FlawKind } from '../../shared/control-kinds'
import type { Flaw } from '../../shared/controls'
import type { Random } from '../statistics/random'
import { plantAt, SITES } from './flaws'
import type { Site } from './flaws/site'
import type { Reading } from './reading/reading'

/** One document's sites, handed out so that each fact is used once before any is used again. */
export class Stock {
  /** The kinds that have given a flaw. */
  readonly #fitting = new Set<FlawKind>()
  /** How many times the sites have all been used. */
  round = 0
  readonly #reading: Reading
  readonly #random: Random
  readonly #waiting = new Map<FlawKind, Site[]>()
  readonly #later = new Map<FlawKind, Site[]>()
  readonly #usedFacts = new Set<string>()
  #last: { kind: FlawKind; fact: string } | undefined

  constructor(reading: Reading, corpus: Reading[], kinds: FlawKind[], random: Random) {
    this.#reading = reading
    this.#random = random
    for (const kind of kinds) {
      const sites = random.shuffled(SITES[kind](reading, corpus))
      this.#waiting.set(
        kind,
        sites.filter((site) => !site.lastResort),
      )
      this.#later.set(
        kind,
        sites.filter((site) => site.lastResort),
      )
    }
  }

  /** A flaw of the first of these kinds that has one left. Null ends the round. */
  draw(kinds: FlawKind[]): Flaw | null {
    const flaw = this.#first(kinds)
    if (flaw) return flaw
    this.round++
    this.#usedFacts.clear()
    for (const [kind, sites] of this.#later) this.#waiting.set(kind, this.#random.shuffled(sites.splice(0)))
    return null
  }

  /** The last flaw was not wanted. Its site goes to the back of this round. */
  putBack(): void {
    const { kind, fact } = this.#last!
    this.#usedFacts.delete(fact)
    this.#waiting.get(kind)!.unshift(this.#later.get(kind)!.pop()!)
  }

  /** Whether a kind fits the document, even if none was drawn. */
  fits(kind: FlawKind): boolean {
    const sites = [...this.#waiting.get(kind)!, ...this.#later.get(kind)!]
    return this.#fitting.has(kind) || sites.some((site) => plantAt(site, kind, this.#reading, this.#random))
  }

  #first(kinds: FlawKind[]): Flaw | null {
    for (const kind of kinds) {
      for (let site; (site = this.#waiting.get(kind)!.pop());) {
        const fact = `${kind} ${site.fact ?? site.start}`
        const isUsed = this.#usedFacts.has(fact)
        const flaw = isUsed ? null : plantAt(site, kind, this.#reading, this.#random)
        if (isUsed || flaw) this.#later.get(kind)!.push(site)
        if (!flaw) continue
        this.#usedFacts.add(fact)
        this.#last = { kind, fact }
        this.#fitting.add(kind)
        return flaw
      }
    }
    return null
  }
}
