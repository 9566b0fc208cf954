import type { Span } from '../../../shared/quotes'
import { isYear } from '../../text/figures'
import { firstWhere, overlapping, overlaps, textAt, within } from '../../text/spans'
import { type Measure, PLAIN } from '../evidence/measures'
import type { Mention, Name } from '../evidence/names'
import type { Passage } from '../passages'
import { setOf, type Token } from '../words'
import type { Reading } from './reading'

/** Names at one distance from a figure. */
export interface Tier {
  /** They say which record is meant. */
  names: Name[]
  /** They may be what is meant, so they can keep a record in and never put one out. */
  asides: Name[]
  /** In a row, the record that agrees with most cells wins. In prose, one must have all the names that another has. */
  byVote?: boolean
}

/** What the text around a figure says that it is. */
export interface Context {
  /** Nearest first. The first `near` of them are in the figure's own sentence or row. */
  tiers: Tier[]
  near: number
  /** The words that say what the figure measures, each as the stems that it may stand for. */
  label: string[][]
  /** The part of the label that follows the figure: "cell lines" in "210 cell lines". */
  noun: string[][]
  /** True under a column's header or after a colon, where the label is all that is said. */
  isLabelled: boolean
  isInRow: boolean
  /** The names that closely follow it: "recruiting" in "two recruiting trials". */
  qualifiers: Name[]
  /** True where no word of its sentence comes before it. */
  opens: boolean
  /** The stems of its clause, and of its whole passage and all that it stands under. */
  clause: Set<string>
  surroundings: Set<string>[]
  /** The clause as written, after the header where there is one. */
  wording: string
  measure: Measure
}

/** How far to read on either side of a figure, so that one endless sentence costs no more than many short ones. */
const REACH = 600
const BREAK = /[([]|[)\]]|[,;](?= )|\b(?:and|but|while|whereas|versus|vs|compared|followed|against)\b|\n/g
const COMPARED =
  /\b(?:than|unlike|like|versus|vs\.?|against|over|behind|ahead of|compared (?:to|with)|relative to|as with|beat(?:ing)?|after|before|since|from) (?:the |that of )?\W{0,2}$/i
const REFERS_BACK = /^\W*(?:It|Its|He|His|She|Her|They|Their|This)\b/
const LABEL_ENDS = setOf('and or but while with in on at for from to than versus vs compared across by')

const isUsed = ({ names, asides }: Tier): boolean => names.length + asides.length > 0

/** Cuts a sentence into clauses. Brackets stay with what they follow, and a stretch with no figure joins the next. */
function clausesOf(text: string, span: Span, figures: Span[]): Span[] {
  const clauses: Span[] = []
  let [start, depth] = [span.start, 0]
  for (const { 0: mark, index } of textAt(text, span).matchAll(BREAK)) {
    const end = span.start + index
    if ('(['.includes(mark)) depth++
    else if (')]'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (depth === 0 && (figures[firstWhere(figures, (figure) => figure.start >= start)]?.end ?? Infinity) <= end) {
      clauses.push({ start, end })
      start = end
    }
  }
  return [...clauses, { start, end: span.end }]
}

/** The words between a figure and the one before it, and the noun that follows it. */
function wordsAround(text: string, tokens: Token[], figure: Span, others: Span[]): [before: Token[], after: Token[]] {
  const previous = others.findLast((other) => other.end <= figure.start)
  const next = others.find((other) => other.start >= figure.end)
  const nounAfter = ({ end }: Span, limit: number): Token[] => {
    const noun: Token[] = []
    for (const token of tokens.slice(firstWhere(tokens, ({ start }) => start >= end))) {
      const gap = text.slice(noun.at(-1)?.end ?? end, token.start)
      if (noun.length === 4 || token.start >= limit || LABEL_ENDS.has(token.lower) || !/^[ *_-]+$/.test(gap)) break
      noun.push(token)
    }
    return noun
  }
  const from = previous ? (nounAfter(previous, figure.start).slice(0, 2).at(-1) ?? previous).end : 0
  const before = tokens.filter(({ start, end }) => start >= from && end <= figure.start).slice(-10)
  return [before, nounAfter(figure, next?.start ?? Infinity)]
}

/** Works out the context of each figure in one sentence, heading or cell. */
export class Contexts {
  readonly #reading: Reading
  readonly #passage: Passage
  readonly #span: Span
  readonly #column: number
  /** Years are left out: "In 2024, revenue was…" is one clause. */
  readonly #figures: Span[]
  readonly #clauses: Span[]
  #outer: Tier[] | undefined

  constructor(reading: Reading, passage: Passage, column: number) {
    this.#reading = reading
    this.#passage = passage
    this.#column = column
    this.#span = passage.table?.cells[column] ?? passage
    this.#figures = overlapping(reading.figures, this.#span).filter(
      (figure) => figure.kind === 'number' && !isYear(figure),
    )
    this.#clauses = clausesOf(reading.text, this.#span, this.#figures)
  }

  #namesIn(spans: Span[]): Name[] {
    return [
      ...new Set(
        spans.flatMap((span) =>
          this.#reading
            .mentions(span)
            .slice(0, 30)
            .map(({ name }) => name),
        ),
      ),
    ]
  }

  #tier(mentions: Mention[]): Tier {
    const isAside = ({ start }: Span): boolean =>
      COMPARED.test(this.#reading.text.slice(Math.max(0, start - 24), start))
    const namesOf = (some: Mention[]): Name[] => [...new Set(some.map(({ name }) => name))]
    return {
      names: namesOf(mentions.filter((mention) => !isAside(mention))),
      asides: namesOf(mentions.filter(isAside)),
    }
  }

  #rowTiers(): Tier[] {
    const { table } = this.#passage
    if (!table) return []
    const { cells, header } = table
    const others = cells.slice(0, 40).filter((_, at) => at !== this.#column)
    const reading = this.#reading
    const numbered = cells.slice(0, 40).flatMap((cell, at) => {
      const [label, value] = [header[at], cell].map((span) => (span ? reading.tokens(span) : []))
      const isNumber = at !== this.#column && label![0] && /^\d+$/.test(value![0]?.text ?? '') && value!.length < 3
      return (
        (isNumber && reading.evidence.names.named([label![0]!.lower, textAt(reading.text, cell).split(' ')[0]!])) || []
      )
    })
    return [
      {
        names: this.#namesIn([...others, ...header.slice(this.#column, this.#column + 1)]),
        asides: [],
        byVote: true,
      },
      { names: numbered, asides: [], byVote: true },
    ]
  }

  #outerTiers(): Tier[] {
    const { outer, earlier } = this.#passage
    const subjects = earlier.map((span) => this.#tier(this.#reading.mentions(span).slice(0, 30)).names)
    const asides = subjects.flat()
    const last = { names: subjects.find((names) => names.length > 0) ?? [], asides: [] }
    const headings = outer.map((span) => ({ names: this.#namesIn([span]), asides: this.#passage.table ? [] : asides }))
    if (this.#passage.table) return headings
    return REFERS_BACK.test(textAt(this.#reading.text, this.#span))
      ? [{ ...last, asides: this.#namesIn(outer.slice(0, 1)) }, ...headings]
      : headings
  }

  /** In "A and B have 1 and 2, respectively", the name that goes with a figure. */
  #respective(figure: Span, mentions: Mention[]): Tier[] {
    if (
      this.#figures.length < 2 ||
      this.#figures.length > 8 ||
      !/\brespectively\b/.test(textAt(this.#reading.text, this.#span))
    )
      return []
    const peers = Map.groupBy(mentions, ({ name }) => name.owners.values().next().value?.collection)
    const lists = [...peers.values()].filter((list) => list.length === this.#figures.length)
    return [{ names: lists.flatMap((list) => list[this.#figures.indexOf(figure)]?.name ?? []), asides: [] }]
  }

  /** `ignored` are spans, besides the figure's own, whose names say nothing of it. */
  of(figure: Span, ignored: Span[] = []): Context {
    const reading = this.#reading
    const { table, outer } = this.#passage
    const window = { start: figure.start - REACH, end: figure.end + REACH }
    const clip = ({ start, end }: Span): Span => ({
      start: Math.max(start, window.start),
      end: Math.min(end, window.end),
    })
    const clauses = overlapping(this.#clauses, window).map(clip)
    const own = Math.max(
      0,
      clauses.findIndex((clause) => clause.end > figure.start),
    )
    const clause = clauses[own]!
    const mentions = overlapping(reading.mentions(this.#span), window).filter(
      (mention) =>
        !(overlaps(mention, figure) && mention.end - mention.start < figure.end - figure.start + 16) &&
        !ignored.some((span) => within(mention, span)),
    )
    const tierOf = (span: Span): Tier =>
      this.#tier(mentions.filter(({ start }) => start >= span.start && start < span.end))
    const ownTier = tierOf(clause)
    const earlier = clauses
      .slice(Math.max(0, own - 8), own)
      .toReversed()
      .map(tierOf)
    const later = tierOf({ start: clause.end, end: window.end })
    const near = [...this.#respective(figure, mentions), ownTier, ...earlier, ...this.#rowTiers()]
    const after = { names: [], asides: [...later.names, ...later.asides] }

    const tokens = overlapping(reading.tokens(this.#span), clause)
    const [before, noun] = wordsAround(reading.text, tokens, figure, overlapping(this.#figures, clause))
    const heads = table ? [table.header[this.#column], this.#column > 0 ? table.cells[0] : undefined] : []
    const headers = heads.filter((cell): cell is Span => cell !== undefined && reading.tokens(cell).length <= 8)
    const headerTokens = headers.toReversed().flatMap((cell) => reading.tokens(cell))
    const isBare = table !== undefined && before.length === 0 && noun.length === 0
    const years = tokens.filter(
      (token) => /^(?:19|20)\d\d$/.test(token.text) && !overlaps(token, figure) && !before.includes(token),
    )
    const isNoName = (token: Token): boolean =>
      reading.isFieldWord(token) || !mentions.some((mention) => overlaps(mention, token))
    return {
      tiers: [...near, after, ...(this.#outer ??= this.#outerTiers()), later].filter(isUsed),
      near: near.filter(isUsed).length,
      label: reading.meanings(isBare ? headerTokens : [...years, ...before, ...noun].filter(isNoName)).slice(-30),
      noun: reading.meanings(noun),
      isInRow: table !== undefined,
      qualifiers: mentions
        .filter(({ start }) => start >= figure.end && start < Math.min(clause.end, figure.end + 40))
        .map(({ name }) => name),
      opens: !table && reading.tokens(this.#span)[0]?.start === figure.start,
      isLabelled:
        (isBare && this.#figures.length <= 1) ||
        (noun.length === 0 &&
          before.length <= 5 &&
          /[:=][ *_]{0,4}$/.test(reading.text.slice(Math.max(0, figure.start - 5), figure.start))),
      clause: new Set(reading.meanings([...headerTokens, ...tokens]).flat()),
      surroundings: [this.#span, ...headers, ...outer].map((span) => reading.stems(span)),
      wording: [...headers, clause].map((span) => textAt(reading.text, span)).join(' '),
      measure:
        headers.map((cell) => reading.measure(cell)).find(({ units, scale }) => units.length > 0 || scale > 1) ?? PLAIN,
    }
  }
}
