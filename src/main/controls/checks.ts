import type { Edit, Flaw } from '../../shared/controls'
import { textAt } from '../text/spans'
import type { Source } from './control'
import { inOrder, wholeLines, widened } from './edits'

/** Web addresses, the numbers of headings and lists, Markdown's marks, and blank lines. */
const MARKUP =
  /https?:\/\/[^\s)|>]+|\]\([^)\n]{0,500}\)|^[ \t]*(?:#+[ \t]*[\d.]*|[-*+] |\d+[.)] |>)|[*|`[\]]|\n(?=\s*\n)/gm
const MOST_GROWTH = 120
const MOST_SHARE_OF_DOCUMENT = 0.2

const markupOf = (text: string): string => (text.match(MARKUP) ?? []).join(' ')
const wordsOf = (text: string): string => text.toLowerCase().replace(/\s+/g, '')

function areDisjoint(edits: Edit[], length: number): boolean {
  const bounds = [0, ...inOrder(edits).flatMap(({ start, end }) => [start, end]), length]
  return bounds.every((bound, at) => at === 0 || bounds[at - 1]! <= bound)
}

/** Why these edits make no control at all. */
export function fault({ edits, decidable_from }: Flaw, { text, evidence }: Source): string | null {
  if (!areDisjoint(edits, text.length)) return 'Its edits overlap, or lie outside the document.'
  if (edits.every((edit) => wordsOf(textAt(text, edit)) === wordsOf(edit.text))) return 'It changes no word.'
  if (decidable_from === 'evidence' && evidence === undefined) return 'It needs evidence, and the document has none.'
  return null
}

/** Why a flaw could be spotted without reading it. The generator and models are held to this; an analyst is warned. */
export function giveaway({ edits }: Pick<Flaw, 'edits'>, { text }: Source): string | null {
  if (widened(text, edits, wholeLines).some((lines) => markupOf(textAt(text, lines)) !== markupOf(lines.text))) {
    return 'It changes markup, a web address, or the number of a heading or list item.'
  }
  const growth = edits.reduce((total, edit) => total + edit.text.length - (edit.end - edit.start), 0)
  if (Math.abs(growth) > Math.min(MOST_GROWTH, text.length * MOST_SHARE_OF_DOCUMENT)) {
    return 'It is not about as long as what it replaces.'
  }
  return null
}
