import type { Random } from '../statistics/random'
import { overlapping, trimmed } from '../text/spans'
import type { Variant } from './nulls'
import type { Reading } from './reading/reading'

/** A wreck keeps less of its document than this, which makes it too easy by any measure. */
const MOST_KEPT = 0.6

/** Keeps the headings, and cuts each paragraph or table after its first few sentences or rows, or altogether. */
export function gutted({ text, blocks, statements }: Reading, random: Random): Variant | null {
  const body = blocks
    .filter(({ kind }) => kind === 'paragraph' || kind === 'table')
    .map((block) => trimmed(text, block))
  const edits = body.flatMap((block, at) => {
    const own = overlapping(statements, block)
    const kept = at === 0 || random.chance(0.4) ? 1 + random.below(own.length / 3) : 0
    if (kept > 0) return kept < own.length ? { start: own[kept - 1]!.end, end: block.end, text: '' } : []
    let start = text.lastIndexOf('\n', block.start) + 1
    while (start > 0 && /\s/.test(text[start - 1]!)) start--
    return { start, end: block.end, text: '' }
  })
  const left = edits.reduce((length, { start, end }) => length - (end - start), text.length)
  return left < text.length * MOST_KEPT ? { edits, why: 'Most of the content is gone.' } : null
}
