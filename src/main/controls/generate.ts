import { BAIT_KINDS, FLAW_KINDS, type GeneratedKind, KIND_NOTES, NULL_KINDS } from '../../shared/control-kinds'
import type { Generated, Recipe, Skipped } from '../../shared/controls'
import { UserError } from '../../shared/errors'
import { FAMILIES, type Family, otherSide, type Side, SIDES } from '../../shared/pairs'
import { Random } from '../statistics/random'
import { Balance } from './balance'
import { makeBait } from './bait'
import { type Control, hasFlaw, idOf, measure, type Measured, type Source } from './control'
import { NULLS } from './nulls'
import { type Reading, readSource } from './reading/reading'
import { Stock } from './stock'
import { gutted } from './wreck'

/** The shares of the families that are asked for. */
const MIX: Record<Family, number> = { flaw: 6, bait: 2, null: 2, wreck: 1 }
/** A family can be made where one kind of each of its lists is chosen. */
const KINDS_NEEDED: Record<Family, (readonly GeneratedKind[])[]> = {
  flaw: [FLAW_KINDS],
  bait: [FLAW_KINDS, BAIT_KINDS],
  null: [NULL_KINDS],
  wreck: [['gutted']],
}
const VARIANTS = { ...NULLS, gutted }

/** A document that gives nothing new this many times running has no more to give. */
const MOST_MISSES = 60
/** After this many it lets another go first, whose flaw may leave room in the balance for its own. */
const MISSES_PER_TURN = 6
/** How many flaws may be passed over for one that keeps the baselines at chance. */
const MOST_PASSED_OVER = 6
/** The most that one document gives of the flaws, while the others have anything left. A trial allows a third. */
const LARGEST_SHARE = 0.3
const LAST = 1e9
/** With more documents than controls, at least this many are still read, for replacements to come from. */
const SMALLEST_CORPUS = 20

type Body = Omit<Control, 'source' | 'family' | 'original' | 'author'>

interface Supplier {
  reading: Reading
  stock: Stock
  /** How many it has given, baited or not. */
  flaws: number
}

interface Turn {
  supplier: Supplier
  /** In this family. */
  given: number
  misses: number
}

/**
 * The document with the least load gives the next flaw. One whose facts have all been used gives way to those with fresh
 * ones, and one that has had its share comes last.
 */
function flawLoad({ supplier, given, misses }: Turn, documents: number, made: number): number {
  if (documents > 1 / LARGEST_SHARE && supplier.flaws > LARGEST_SHARE * made + 1) return LAST + supplier.flaws
  return (
    (given + 1 + misses / MISSES_PER_TURN) * (supplier.stock.round > 0 ? Math.max(1, LARGEST_SHARE * documents) : 1)
  )
}

function quotas(count: number, families: Family[]): Map<Family, number> {
  const whole = families.reduce((total, family) => total + MIX[family], 0)
  let [shares, given] = [0, 0]
  return new Map(
    families.map((family) => {
      const quota = Math.round((count * (shares += MIX[family])) / whole) - given
      given += quota
      return [family, quota]
    }),
  )
}

class Generator {
  readonly made: Measured[] = []
  reused = 0
  readonly #random: Random
  readonly #kinds: Set<GeneratedKind>
  readonly #ids: Set<string>
  readonly #suppliers: Supplier[]
  readonly #balance = new Balance()
  readonly #drawn = new Map<string, number>()

  constructor(sources: Source[], { seed, count, families, kinds }: Recipe, taken: Iterable<string>) {
    this.#random = new Random(seed)
    this.#kinds = new Set(kinds)
    this.#ids = new Set(taken)
    const byHash = sources.toSorted((a, b) => (a.id < b.id ? -1 : 1))
    const flaws = families.some(hasFlaw) ? this.#chosen(FLAW_KINDS) : []
    const corpus = this.#random
      .shuffled(byHash)
      .slice(0, Math.max(count, SMALLEST_CORPUS))
      // Tracing is the dearest part of reading, and only flaws need it.
      .map((source) => readSource(flaws.length > 0 ? source : { ...source, evidence: undefined }))
    this.#suppliers = corpus.map((reading) => ({
      reading,
      stock: new Stock(reading, corpus, flaws, this.#random),
      flaws: 0,
    }))
  }

  /** Makes up to `quota` controls, evenly from the documents, and returns how many it could not. */
  fill(family: Family, quota: number): number {
    const turns = this.#random.shuffled(this.#suppliers).map((supplier) => ({ supplier, given: 0, misses: 0 }))
    const load = (turn: Turn): number => (hasFlaw(family) ? flawLoad(turn, turns.length, this.made.length) : turn.given)
    let [made, passedOver] = [0, 0]
    let side: Side = this.#random.pick(SIDES)!
    while (made < quota && turns.length > 0) {
      const turn = turns.reduce((a, b) => (load(b) < load(a) ? b : a))
      const candidate = this.#candidate(family, turn.supplier, side, made)
      const { stock } = turn.supplier
      const tips = candidate && hasFlaw(family) && this.#balance.isTippedBy(candidate)
      if (tips && stock.round === 0 && passedOver++ < MOST_PASSED_OVER) {
        stock.putBack()
        turn.misses++
        continue
      }
      // A fresh flaw is worth some imbalance. A fact that is used again is not.
      if (!candidate || (tips && stock.round > 0)) {
        if (++turn.misses >= MOST_MISSES) turns.splice(turns.indexOf(turn), 1)
        continue
      }
      if (hasFlaw(family)) {
        this.#balance.add(candidate.measure)
        turn.supplier.flaws++
        if (stock.round > 0) this.reused++
      }
      this.made.push(candidate)
      this.#ids.add(candidate.id)
      Object.assign(turn, { given: turn.given + 1, misses: 0 })
      passedOver = 0
      side = ++made % 2 === 0 ? this.#random.pick(SIDES)! : otherSide(side)
    }
    return quota - made
  }

  skipped(families: Family[]): Skipped[] {
    const kinds = new Set(families.flatMap((family) => this.#chosen(KINDS_NEEDED[family][0]!)))
    return [...kinds].flatMap((kind) => {
      const unfit = this.#suppliers.filter((supplier) => !this.#fits(kind, supplier))
      const documents = unfit.map(({ reading }) => reading.source.name).sort()
      return documents.length > 0 ? { kind, needs: KIND_NOTES[kind].needs, documents } : []
    })
  }

  #fits(kind: GeneratedKind, { reading, stock }: Supplier): boolean {
    const flaw = FLAW_KINDS.find((each) => each === kind)
    if (flaw) return stock.fits(flaw)
    const make = VARIANTS[kind as keyof typeof VARIANTS]
    for (let attempt = 0; attempt < MOST_MISSES; attempt++) if (make(reading, this.#random)) return true
    return false
  }

  #chosen<Kind extends GeneratedKind>(kinds: readonly Kind[]): Kind[] {
    return kinds.filter((kind) => this.#kinds.has(kind))
  }

  /** The chosen kinds, those drawn least often first. */
  #rarestFirst<Kind extends GeneratedKind>(kinds: readonly Kind[]): Kind[] {
    return this.#random
      .shuffled(this.#chosen(kinds))
      .sort((a, b) => (this.#drawn.get(a) ?? 0) - (this.#drawn.get(b) ?? 0))
  }

  #candidate(family: Family, supplier: Supplier, original: Side, index: number): Measured | null {
    const { source } = supplier.reading
    const body = this.#body(family, supplier, index)
    if (!body) return null
    this.#drawn.set(body.kind, (this.#drawn.get(body.kind) ?? 0) + 1)
    const control: Control = { source: source.id, family, original, author: 'generator', ...body }
    const id = idOf(control, source)
    return this.#ids.has(id) ? null : { id, control, measure: measure(control, source) }
  }

  #body(family: Family, { reading, stock }: Supplier, index: number): Body | null {
    if (!hasFlaw(family)) {
      const kind = family === 'wreck' ? 'gutted' : this.#random.pick(this.#chosen(NULL_KINDS))!
      const variant = VARIANTS[kind](reading, this.#random)
      return variant && { kind, ...variant }
    }
    const flaw = stock.draw(this.#rarestFirst(FLAW_KINDS))
    if (!flaw || family === 'flaw') return flaw
    // Each kind of bait goes once on the flawed copy, then once on an original.
    const kinds = this.#chosen(BAIT_KINDS)
    const kind = kinds[Math.floor(index / 2) % kinds.length]!
    const bait = makeBait(kind, index % 2 === 0 ? 'copy' : 'original', reading, flaw.edits, this.#random)
    return bait && { ...flaw, bait }
  }
}

/**
 * Controls from documents. The same documents and recipe give the same controls, in whatever order the documents come.
 * None has an id in `taken`. There are fewer than asked for where the documents have no more to give.
 */
export function generate(
  sources: Source[],
  recipe: Recipe,
  taken: Iterable<string> = [],
): { controls: Measured[] } & Omit<Generated, 'made'> {
  const families = FAMILIES.filter(
    (family) =>
      recipe.families.includes(family) &&
      KINDS_NEEDED[family].every((kinds) => kinds.some((kind) => recipe.kinds.includes(kind))),
  )
  if (families.length === 0)
    throw new UserError('None of these kinds belongs to these families. Bait also needs a kind of flaw.')
  const generator = new Generator(sources, recipe, taken)
  let missingFlaws = 0
  for (const [family, quota] of quotas(recipe.count, families)) {
    // Bait can carry a flaw that is in the set already, so it makes up for flaws that short documents lack.
    const missing = generator.fill(family, quota + (family === 'bait' ? missingFlaws : 0))
    if (family === 'flaw') missingFlaws = missing
  }
  return {
    controls: generator.made,
    reused: generator.reused,
    skipped: generator.skipped(families),
  }
}
