import type { Block } from '../../shared/markdown'
import type { Span } from '../../shared/quotes'
import { findSentences } from '../text/sentences'
import { textAt, trimmed } from '../text/spans'

/** What the rules read at one time: a sentence, a heading or a table's row. */
export interface Passage extends Span {
  kind: 'sentence' | 'heading' | 'row'
  /** For a row: its cells, the header's (none for the header itself), and its number in the table, from 1. */
  table?: { cells: Span[]; header: Span[]; row: number }
  /** What it stands under, nearest first: the items around it, a lead-in, then headings. */
  outer: Span[]
  /** The sentences just before it, nearest first. */
  earlier: Span[]
}

const REMEMBERED = 4
const DEEPEST = 8
const LONGEST_CONTEXT = 500
/** A line that works as a heading without being marked as one: all in bold, or short and with no full stop. */
const TITLE = /^(?:\*\*[^*\n]{1,100}\*\*:?|[^\n.:|]{1,60})$/
const TITLE_LEVEL = 7

/** Every passage under a heading, a header or a lead-in reads it again, so only its beginning is kept. */
const beginning = (span: Span): Span =>
  span.end - span.start > LONGEST_CONTEXT ? { start: span.start, end: span.start + LONGEST_CONTEXT } : span

function linesOf(text: string, block: Span): Span[] {
  return Array.from(textAt(text, block).matchAll(/[^\n]+/g), ({ 0: line, index }) =>
    trimmed(text, { start: block.start + index, end: block.start + index + line.length }),
  )
}

export function readPassages(text: string, blocks: Block[]): Passage[] {
  const passages: Passage[] = []
  let headings: (Span & { level: number })[] = []
  /** The paragraph that leads into a list or table, then the open item at each depth. */
  let leads: (Span | undefined)[] = []
  let earlier: Span[] = []

  const add = (kind: Passage['kind'], { start, end }: Span, depth: number, table?: Passage['table']): Passage => {
    const outer = [
      ...leads
        .slice(0, depth)
        .filter((lead) => lead !== undefined)
        .toReversed(),
      ...headings,
    ]
    passages.push({ kind, start, end, table, outer, earlier })
    return passages.at(-1)!
  }
  const addHeading = (span: Span, level: number): void => {
    ;[headings, leads, earlier] = [headings.filter((heading) => heading.level < level), [], []]
    add('heading', span, 0)
    headings = [{ ...beginning(span), level }, ...headings]
  }

  for (const block of blocks) {
    if (block.kind === 'heading') addHeading(block, block.level)
    else if (block.kind === 'table') {
      const header = block.rows[0]!.cells.map(beginning)
      for (const [row, span] of block.rows.entries()) {
        add('row', span, 1, { cells: span.cells, header: header.slice(0, row > 0 ? span.cells.length : 0), row })
      }
    } else if (block.kind === 'code') {
      if (/^(?:text|txt|md|markdown)?$/.test(block.language))
        for (const line of linesOf(text, block)) add('sentence', line, 1)
    } else if (block.kind === 'paragraph') {
      const content = textAt(text, block)
      if (block.depth === 0 && TITLE.test(content) && block !== blocks.at(-1)) {
        addHeading(block, TITLE_LEVEL)
        continue
      }
      const depth = Math.min(block.depth, DEEPEST)
      const sentences = findSentences(text, block).map((span) => {
        const sentence = beginning(add('sentence', span, depth))
        earlier = [sentence, ...earlier.slice(0, REMEMBERED - 1)]
        return sentence
      })
      leads = leads.slice(0, depth)
      leads[depth] = depth > 0 ? sentences[0] : /:\W{0,3}$/.test(content) ? sentences.at(-1) : undefined
    }
  }
  return passages
}
