import type { Edit } from '../../shared/controls'
import type { Span } from '../../shared/quotes'
import { findSentences } from '../text/sentences'
import { textAt, within } from '../text/spans'

export const inOrder = <Item extends Span>(spans: Item[]): Item[] =>
  spans.toSorted((a, b) => a.start - b.start || a.end - b.end)

/** Where a match stands, for a pattern that was run on the part of a text that begins at `offset`. */
export const spanOfMatch = (match: RegExpExecArray, offset = 0): Span => ({
  start: offset + match.index,
  end: offset + match.index + match[0].length,
})

/** One part of a text, by default all of it, with the edits that lie in that part made. */
export function applyEdits(text: string, edits: Edit[], part: Span = { start: 0, end: text.length }): string {
  let result = ''
  let at = part.start
  for (const edit of inOrder(edits.filter((each) => within(each, part)))) {
    result += text.slice(at, edit.start) + edit.text
    at = edit.end
  }
  return result + text.slice(at, part.end)
}

export function wholeLines(text: string, { start, end }: Span): Span {
  const lineEnd = text.indexOf('\n', end)
  return { start: start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, end: lineEnd < 0 ? text.length : lineEnd }
}

/** How far to look, either way, for the ends of a sentence. */
const SENTENCE_REACH = 400

export function wholeSentences(text: string, span: Span): Span {
  const lines = wholeLines(text, span)
  const near = {
    start: Math.max(lines.start, span.start - SENTENCE_REACH),
    end: Math.min(lines.end, span.end + SENTENCE_REACH),
  }
  const own = findSentences(text, near).filter(({ start, end }) => start <= span.end && span.start < end)
  return { start: Math.min(span.start, own[0]?.start ?? span.start), end: Math.max(span.end, own.at(-1)?.end ?? 0) }
}

/** The same change, as one edit for each run of whole lines, or sentences, that it touches. */
export function widened(text: string, edits: Edit[], widen: (text: string, span: Span) => Span): Edit[] {
  const runs: (Span & { edits: Edit[] })[] = []
  for (const edit of inOrder(edits)) {
    const last = runs.at(-1)
    const wide = last && edit.end < last.end ? last : widen(text, edit)
    if (last && wide.start <= last.end) {
      last.end = Math.max(last.end, wide.end)
      last.edits.push(edit)
    } else runs.push({ ...wide, edits: [edit] })
  }
  return runs.map((run) => ({ start: run.start, end: run.end, text: applyEdits(text, run.edits, run) }))
}

/** The same change, without the words at either end that it leaves as they were. Null where it changes nothing. */
export function narrowed(text: string, edit: Edit): Edit | null {
  const [before, after] = [textAt(text, edit).split(/(\s+)/), edit.text.split(/(\s+)/)]
  let { start, end } = edit
  while (before.length > 0 && before.at(-1) === after.at(-1)) {
    end -= before.pop()!.length
    after.pop()
  }
  let same = 0
  while (same < before.length && before[same] === after[same]) start += before[same++]!.length
  return same === before.length && same === after.length ? null : { start, end, text: after.slice(same).join('') }
}

export const lineBreakOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')
