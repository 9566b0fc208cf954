export const QUOTE_CLASSES = ['verified', 'typography', 'wrong_document', 'altered', 'absent', 'too_short'] as const
export type QuoteClass = (typeof QUOTE_CLASSES)[number]

/** UTF-16 positions in a text; `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

export interface DiffPart {
  change: 'same' | 'added' | 'removed'
  text: string
}
