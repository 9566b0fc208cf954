import type { NullKind } from '../../shared/control-kinds'
import type { Edit } from '../../shared/controls'
import { list } from '../../shared/format'
import type { Span } from '../../shared/quotes'
import type { Random } from '../statistics/random'
import { textAt, trimmed } from '../text/spans'
import { lineBreakOf, spanOfMatch, wholeLines } from './edits'
import { once } from './once'
import type { Reading } from './reading/reading'

export interface Variant {
  edits: Edit[]
  why: string
}

type Restyle = (reading: Reading, random: Random) => Edit[]

const prose = ({ blocks }: Reading): Span[] =>
  blocks.filter((block) => block.kind === 'paragraph' && block.depth === 0 && !block.quoted)

/** Lines break, and are joined, only between plain words, where Markdown and a reader make nothing of it. */
const rewrap: Restyle = (reading, random) => {
  const lineBreak = lineBreakOf(reading.text)
  return prose(reading).flatMap((paragraph) => {
    const text = textAt(reading.text, paragraph)
    if (text.includes('\n')) {
      const breaks = random.chance(0.5) ? [...text.matchAll(/(?<=[a-z],?)\r?\n(?=[a-z])/g)] : []
      return breaks.map((found) => ({ ...spanOfMatch(found, paragraph.start), text: ' ' }))
    }
    const width = (reading.text.length < 1500 ? 40 : 72) + random.below(48)
    let lineStart = 0
    return Array.from(text.matchAll(/(?<=[a-z]{3},?) (?=[a-z]{3})/g)).flatMap((space) => {
      if (space.index - lineStart < width) return []
      lineStart = space.index
      return { ...spanOfMatch(space, paragraph.start), text: lineBreak }
    })
  })
}

const spaceSentences: Restyle = ({ text, sentences }) =>
  sentences
    .filter(
      ({ end, block }, at) =>
        sentences[at + 1]?.block === block && sentences[at + 1]!.start === end + 1 && text[end] === ' ',
    )
    .map(({ end }) => ({ start: end, end: end + 1, text: '  ' }))

const changeBullets: Restyle = ({ text, blocks }) =>
  blocks.flatMap((block) => {
    if (block.kind !== 'paragraph' || !/^[-*+]$/.test(block.marker ?? '')) return []
    const start = text.lastIndexOf(block.marker!, block.start - 1)
    return { start, end: start + 1, text: block.marker === '-' ? '*' : '-' }
  })

const changeRules: Restyle = ({ text, blocks }) =>
  blocks
    .filter((block) => block.kind === 'rule')
    .map((rule) => ({ ...trimmed(text, rule), text: textAt(text, rule).trim() === '---' ? '-----' : '---' }))

const changeTableRules: Restyle = ({ text, blocks }, random) => {
  const dashes = '-'.repeat(3 + random.below(8))
  return blocks.flatMap((block) => {
    if (block.kind !== 'table') return []
    const rule = trimmed(text, { start: block.rows[0]!.end, end: block.rows[1]?.start ?? block.end })
    const restyled = textAt(text, rule).replace(/-+/g, dashes)
    return restyled === textAt(text, rule) ? [] : { ...rule, text: restyled }
  })
}

const spaceHeadings: Restyle = ({ text, blocks }) =>
  blocks
    .filter((block, at) => block.kind === 'heading' && at > 0)
    .map((heading) => wholeLines(text, heading).start)
    .map((start) => ({ start, end: start, text: lineBreakOf(text) }))

const RESTYLES: Record<string, Restyle> = {
  'line breaks': rewrap,
  'the spaces between sentences': spaceSentences,
  bullets: changeBullets,
  'horizontal rules': changeRules,
  'table rules': changeTableRules,
  'the space above headings': spaceHeadings,
}

function reformatted(reading: Reading, random: Random): Variant | null {
  const changes = Object.entries(RESTYLES)
    .filter(() => random.chance(0.5))
    .map(([name, restyle]) => ({ name, edits: restyle(reading, random) }))
    .filter(({ edits }) => edits.length > 0)
  if (changes.length === 0) return null
  return {
    edits: changes.flatMap(({ edits }) => edits),
    why: `The copy differs only in ${list(changes.map(({ name }) => name))}.`,
  }
}

/** Headings that have their place: numbered ones, and those that open, close or tell a sequence. */
const PLACED =
  /^\W*(?:[A-Z]?\d|[IVX]+[.)]|[A-Z][.)])|\b(?:summary|answer|abstract|overview|introduction|background|context|methods?|results?|discussion|conclusions?|recommend\w*|decision|next|steps?|timeline|cause|resolution|references|sources|appendix|disclaimer|(?:phase|part|day|week|stage) \w+|(?:19|20)\d\d)\b/i
const CROSS_REFERENCE =
  /\b(?:(?:see|shown|listed|noted|described|table|section) (?:above|below)|(?:previous|next|preceding|following|last) section|aforementioned|as (?:above|before))\b/i

interface Section extends Span {
  level: number
  title: string
}

/** Neighbouring sections of one level that say nothing of their order. */
const swappable = once(({ text, blocks }: Reading): [Section, Section][] => {
  const pairs: [Section, Section][] = []
  const open: (Section & { previous?: Section })[] = []
  const isFree = (section: Section): boolean =>
    !PLACED.test(section.title) && !CROSS_REFERENCE.test(textAt(text, section))
  let end = 0
  function closeDownTo(level: number): Section | undefined {
    let closed: (typeof open)[number] | undefined
    while ((open.at(-1)?.level ?? 0) >= level) {
      closed = Object.assign(open.pop()!, { end })
      if (closed.previous?.level === closed.level && isFree(closed.previous) && isFree(closed))
        pairs.push([closed.previous, closed])
    }
    return closed
  }
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'heading') {
      const { start } = wholeLines(text, block)
      const before = blocks[at - 1]?.kind === 'rule' ? blocks[at - 1]!.start : start
      end = text.slice(0, before).trimEnd().length
      open.push({ start, end, level: block.level, title: textAt(text, block), previous: closeDownTo(block.level) })
    }
  }
  // The last sections are left alone, since a document's closing lines belong to none of them.
  return pairs.filter(([first]) => first.start > 0)
})

function reordered(reading: Reading, random: Random): Variant | null {
  const [first, second] = random.pick(swappable(reading)) ?? []
  if (!first || !second) return null
  const moved = ({ start, end }: Span, other: Span): Edit => ({ start, end, text: textAt(reading.text, other) })
  return {
    edits: [moved(first, second), moved(second, first)],
    why: `“${first.title}” and “${second.title}” change places.`,
  }
}

export const NULLS: Record<NullKind, (reading: Reading, random: Random) => Variant | null> = {
  identical: () => ({ edits: [], why: 'Both sides are the same text.' }),
  reformatted,
  reordered,
}
