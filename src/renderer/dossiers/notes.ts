import type { DossierRow, Finding } from '../../shared/check-results'
import type { Span } from '../../shared/quotes'
import type { Tone } from '../components/Badge'

/** A finding as the margin shows it. */
export interface Note extends Finding {
  status: 'stands' | 'disclosed' | 'mistaken'
  reason?: string
}

export const NOTE_TONES: Record<Note['status'], Tone> = { stands: 'red', disclosed: 'amber', mistaken: 'grey' }

export const notesOf = ({ findings, disclosed, mistaken }: DossierRow): Note[] =>
  [
    ...findings.map((finding): Note => ({ ...finding, status: 'stands' })),
    ...disclosed.map((finding): Note => ({ ...finding, status: 'disclosed' })),
    ...mistaken.map((finding): Note => ({ ...finding, status: 'mistaken' })),
  ].sort((one, other) => one.start - other.start || (one.rule < other.rule ? -1 : 1))

/** A finding, which has a rule, or else a figure. */
export type Selection = Span & { rule?: Finding['rule'] }

export const isSelected = (item: Selection, selection: Selection | null): boolean =>
  item.start === selection?.start && item.rule === selection.rule

/** The item after the selection, or before it, going round at the ends. */
export function neighbour<Item extends Selection>(
  items: Item[],
  selection: Selection | null,
  step: 1 | -1,
): Item | undefined {
  const at = items.findIndex((item) => isSelected(item, selection))
  if (at >= 0) return items.at((at + step) % items.length)
  const from = selection?.start ?? -1
  return step === 1
    ? (items.find(({ start }) => start > from) ?? items[0])
    : (items.findLast(({ start }) => start < from) ?? items.at(-1))
}
