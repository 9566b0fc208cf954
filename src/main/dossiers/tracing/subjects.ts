import type { Span } from '../../../shared/quotes'
import { firstWhere, overlapping, overlaps, textAt, within } from '../../text/spans'
import { getOrAdd } from '../evidence/model'
import type { Mention, Name } from '../evidence/names'
import type { Passage } from '../passages'
import type { Reading } from './reading'
import type { Statement, Vicinity } from './statement'
import { namesStranger } from './strangers'

/** Names at one distance from a figure. */
export interface Tier {
  /** They say which record is meant. */
  names: Name[]
  /** They may be what is meant, so they can keep a record in and never put one out. */
  asides: Name[]
  /** In a row, the record that agrees with most cells wins. In prose, one must have all the names that another has. */
  byVote?: boolean
  /** Set where the names are values, such as "phase 2". */
  byValue?: boolean
}

/** Which records the text around a figure is about. */
export interface Subjects {
  /** Nearest first. The first `near` of them are in the figure's own sentence or row. */
  tiers: Tier[]
  near: number
  /** The names that closely follow it: "recruiting" in "two recruiting trials". */
  qualifiers: Name[]
  /** True for what another figure is set against, as in "up from 5". The names before it are not its own. */
  isBaseline: boolean
  /** Whether its subject has a name, such as VX-303, that the evidence does not know. */
  namesStranger: () => boolean
}

const MOST_NAMES = 30
const MOST_CELLS = 40
const COMPARED =
  /\b(?:than|unlike|like|versus|vs\.?|against|over|behind|ahead of|compared (?:to|with)|relative to|as with|beat(?:s|ing)?|outperform\w*|after|before|since|from) (?:the |that of )?\W{0,2}$/i
const SET_ASIDE = /\b(?:unlike|like|as with|in contrast (?:to|with)) (?:the )?\W{0,2}$/i
const BASELINE = /\b(?:(?:up|down) from|compared (?:to|with)|versus|vs\.?|against) (?:just |only |about )?\W{0,2}$/i
const REFERS_BACK = /^\W*(?:It|Its|He|His|She|Her|They|Their|This)\b/

const namesOf = (mentions: Mention[]): Name[] =>
  mentions
    .slice(0, MOST_NAMES)
    .map(({ name }) => name)
    .filter((name, at, all) => all.indexOf(name) === at)
const isUsed = ({ names, asides }: Tier): boolean => names.length + asides.length > 0
export const asAsides = ({ names, asides }: Tier): Tier => ({ names: [], asides: [...names, ...asides] })

/** What is only compared with, as in "unlike VX-202", is an aside. With a comma after it, it is not meant at all. */
function tierOf(reading: Reading, mentions: Mention[]): Tier {
  const compared = mentions.filter((mention) => reading.follows(COMPARED, mention))
  const isSetAside = (mention: Mention): boolean =>
    reading.text[mention.end] === ',' && reading.follows(SET_ASIDE, mention)
  return {
    names: namesOf(mentions.filter((mention) => !compared.includes(mention) && !isSetAside(mention))),
    asides: namesOf(compared.filter((mention) => !isSetAside(mention))),
  }
}

/** A record's own name counts before its values, or two figures taken from one wrong record would vouch for each other. */
function namesFirst(tier: Tier): Tier[] {
  if (!tier.names.some(({ isValue }) => isValue)) return [tier]
  return [
    { ...tier, names: tier.names.filter(({ isValue }) => !isValue) },
    { ...tier, names: tier.names.filter(({ isValue }) => isValue), asides: [], byValue: true },
  ]
}

/** For each cell of a row, the name that its number gives its record: 12 under "Week". */
const numberings = new WeakMap<Passage, (Name | undefined)[]>()

function rowTiers({ reading, passage, column }: Statement): Tier[] {
  if (!passage.table || passage.table.row === 0) return []
  const { header } = passage.table
  const cells = passage.table.cells.slice(0, MOST_CELLS)
  const numbered = getOrAdd(numberings, passage, () =>
    cells.map((cell, at) => {
      const [label, digits] = [
        header[at] && reading.tokens(header[at])[0],
        /^\d+(?= \S+$|$)/.exec(textAt(reading.text, cell)),
      ]
      return label && digits ? reading.evidence.names.named([label.lower, digits[0]]) : undefined
    }),
  )
  const others = [...header.slice(column, column + 1), ...cells.toSpliced(column, 1)]
  return [
    { names: namesOf(others.flatMap((cell) => reading.mentions(cell))), asides: [], byVote: true },
    { names: numbered.toSpliced(column, 1).filter((name) => name !== undefined), asides: [], byVote: true },
  ]
}

/** Headings say what a passage is about. So does the sentence before, where this one starts with "It". */
function outerTiers({ reading, passage }: Statement): Tier[] {
  const before = passage.table
    ? []
    : passage.earlier.map((span) => tierOf(reading, reading.mentions(span).slice(0, MOST_NAMES)).names)
  const headings = passage.outer.map((span) => ({ names: namesOf(reading.mentions(span)), asides: before.flat() }))
  if (!REFERS_BACK.test(reading.text.slice(passage.start, passage.start + 12))) return headings
  return [{ names: before.find((names) => names.length > 0) ?? [], asides: headings[0]?.names ?? [] }, ...headings]
}

/** The name that a figure is fixed to: "liver (212 TPM)", "212 TPM for liver", "With 212 TPM, liver leads". */
function attachedTier({ reading, span, numbers }: Statement, figure: Span, mentions: Mention[]): Tier {
  const between = (start: number, end: number): string =>
    start <= end && end - start < 30 ? reading.text.slice(start, end) : ''
  const next = numbers[firstWhere(numbers, ({ start }) => start >= figure.end)]
  const isAloneInBrackets = !next || /[);]/.test(reading.text.slice(figure.end, Math.min(next.start, figure.end + 30)))
  const isFronted = numbers[0] === figure && reading.text.startsWith('With ', span.start)
  const isAttached = ({ start, end }: Span): boolean =>
    /^ (?:[\w%]+ )?for (?:the )?$/.test(between(figure.end, start)) ||
    (isFronted && between(figure.end, start) === ', ') ||
    (isAloneInBrackets && /^\W{0,3}\([^\d();]*$/.test(between(end, figure.start)))
  return { names: namesOf(mentions.filter(isAttached)), asides: [] }
}

/** In "A and B have 1 and 2, respectively", the name that goes with a figure. */
function respectiveTier({ reading, span, numbers }: Statement, figure: Span, mentions: Mention[]): Tier[] {
  if (numbers.length < 2 || numbers.length > 8 || !reading.stems(span).has('respectively')) return []
  const peers = Map.groupBy(
    mentions.filter(({ name }) => !name.isValue),
    ({ name }) => name.owners.values().next().value?.collection,
  )
  const lists = [...peers.values()].filter((list) => list.length === numbers.length)
  const at = numbers.findIndex(({ start }) => start === figure.start)
  return [{ names: lists.flatMap((list) => list[at]?.name ?? []), asides: [] }]
}

/** The names that the first words of a clause or row may be short for: "muscle" for "skeletal muscle". */
function hintedNames({ reading, passage, span }: Statement, opening: Span): Name[] {
  const part = passage.table?.cells[0] ?? span
  return overlapping(reading.tokens(part), passage.table ? part : opening)
    .slice(0, 4)
    .filter((token) => !reading.isFieldWord(token) && overlapping(reading.mentions(part), token).length === 0)
    .flatMap(({ lower }) => reading.evidence.names.hintedBy(lower) ?? [])
}

/** Names within `ignored`, like the figure itself, say nothing of it. A longer name around it does: it is being quoted. */
export function subjectsOf(
  statement: Statement,
  figure: Span,
  { window, clause, earlier }: Vicinity,
  ignored: Span[],
): Subjects {
  const { reading, span } = statement
  const isItself = (mention: Span): boolean =>
    overlaps(mention, figure) && mention.end - mention.start < figure.end - figure.start + 16
  const mentions = overlapping(reading.mentions(span), window).filter(
    (mention) => !isItself(mention) && !ignored.some((other) => within(mention, other)),
  )
  const startingIn = ({ start, end }: Span): Mention[] =>
    mentions.filter((mention) => mention.start >= start && mention.start < end)
  const tierIn = (part: Span): Tier => tierOf(reading, startingIn(part))

  const isBaseline = earlier.length > 0 && reading.follows(BASELINE, figure)
  const before = earlier.map(tierIn).map((tier) => (isBaseline ? asAsides(tier) : tier))
  const opening = { start: clause.start, end: figure.start }
  const hinted = { names: hintedNames(statement, opening), asides: [] }
  const near = [
    ...respectiveTier(statement, figure, mentions),
    attachedTier(statement, figure, mentions),
    tierIn(clause),
    asAsides(hinted),
    ...before,
    ...rowTiers(statement),
  ]
    .flatMap(namesFirst)
    .filter(isUsed)
  const later = tierIn({ start: clause.end, end: window.end })
  return {
    tiers: [...near, asAsides(later), ...outerTiers(statement), later, hinted].filter(isUsed),
    near: near.length,
    qualifiers: namesOf(startingIn({ start: figure.end, end: Math.min(clause.end, figure.end + 40) })),
    isBaseline,
    namesStranger: () => namesStranger(statement, opening),
  }
}
