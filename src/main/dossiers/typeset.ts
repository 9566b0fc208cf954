import type { Block, Piece, SetBlock } from '../../shared/markdown'
import type { Span } from '../../shared/quotes'
import { readStyles } from '../text/markdown'
import { firstWhere, textAt } from '../text/spans'

function piecesOf(text: string, span: Span, cuts: number[], isCode = false): Piece[] {
  const styles = isCode ? [] : readStyles(text, span)
  const inside = cuts.slice(
    firstWhere(cuts, (cut) => cut > span.start),
    firstWhere(cuts, (cut) => cut >= span.end),
  )
  const edges = [
    ...new Set([span.start, ...inside, ...styles.flatMap(({ start, end }) => [start, end]), span.end]),
  ].sort((a, b) => a - b)
  let [open, next] = [styles.slice(0, 0), 0]
  return edges.slice(1).flatMap((end, at) => {
    const start = edges[at]!
    while (styles[next] && styles[next]!.start <= start) open.push(styles[next++]!)
    open = open.filter((style) => style.end > start)
    const shown = open.flatMap(({ style }) => (style === 'syntax' ? [] : style))
    return shown.length < open.length ? [] : { start, text: textAt(text, { start, end }), styles: shown }
  })
}

function setBlock(text: string, block: Block, cuts: number[]): SetBlock {
  const { start, end } = block
  if (block.kind === 'table') {
    return {
      kind: 'table',
      start,
      end,
      rows: block.rows.map(({ cells }) => cells.map((cell) => piecesOf(text, cell, cuts))),
    }
  }
  const content = piecesOf(text, block, cuts, block.kind === 'code')
  if (block.kind === 'heading') return { ...block, content }
  return { kind: block.kind === 'paragraph' && block.quoted ? 'quote' : block.kind, start, end, content }
}

/** Sets blocks for drawing. No piece of their text runs across the edge of one of `marked`. */
export function typeset(text: string, blocks: Block[], marked: Span[] = []): SetBlock[] {
  const cuts = marked.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)
  const top: SetBlock[] = []
  for (const block of blocks) {
    const { depth, marker } = block.kind === 'paragraph' ? block : { depth: 0, marker: null }
    let siblings = top
    for (let level = 1; level <= depth; level++) {
      let list = siblings.at(-1)
      if (list?.kind !== 'list') siblings.push((list = { kind: 'list', start: block.start, end: block.end, items: [] }))
      if (list.items.length === 0 || (level === depth && marker)) list.items.push({ marker: marker ?? '-', blocks: [] })
      list.end = block.end
      siblings = list.items.at(-1)!.blocks
    }
    siblings.push(setBlock(text, block, cuts))
  }
  return top
}
