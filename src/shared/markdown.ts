import type { Span } from './quotes'

export interface TableRow extends Span {
  /** Trimmed. An empty cell has an empty span. */
  cells: Span[]
}

/** A block's span is its content, without heading marks, list markers or fences. */
export type Block = Span &
  (
    | { kind: 'heading'; level: number }
    /** `depth` counts the lists around it. The first paragraph of an item has that item's `marker`. */
    | { kind: 'paragraph'; depth: number; marker: string | null; quoted: boolean }
    /** The first row is the header. */
    | { kind: 'table'; rows: TableRow[] }
    | { kind: 'code'; language: string }
    | { kind: 'rule' }
  )

/** A styled stretch of a block. `syntax` is punctuation of Markdown's own, which a reader is not shown. */
export interface InlineStyle extends Span {
  style: 'strong' | 'emphasis' | 'code' | 'syntax'
}

/** A run of text that is all in one style, and wholly inside or outside each figure and finding. */
export interface Piece {
  start: number
  text: string
  styles: Exclude<InlineStyle['style'], 'syntax'>[]
}

export interface ListItem {
  marker: string
  blocks: SetBlock[]
}

/** A block with its text cut into pieces, and its lists nested: all that is needed to draw it. */
export type SetBlock = Span &
  (
    | { kind: 'heading'; level: number; content: Piece[] }
    | { kind: 'paragraph' | 'quote' | 'code' | 'rule'; content: Piece[] }
    | { kind: 'list'; items: ListItem[] }
    | { kind: 'table'; rows: Piece[][][] }
  )
