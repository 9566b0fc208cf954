import type { DiffPart } from '../../shared/quotes'

/** Past this many changed words a diff is no easier to read than the two texts. */
const MOST_EDITS = 2000

/** A figure or an identifier is one word, so that 2.35 → 1.46 shows as one change. */
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+(?:[-.,:]\d[\p{L}\p{N}]*)*|\s+|./gsu) ?? []

export async function wordDiff(before: string, after: string): Promise<DiffPart[]> {
  const { diffArrays } = await import('diff')
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS })
  if (!changes) {
    return [
      { change: 'removed', text: before },
      { change: 'added', text: after },
    ]
  }
  return changes.map(({ added, removed, value }) => ({
    change: added ? 'added' : removed ? 'removed' : 'same',
    text: value.join(''),
  }))
}
