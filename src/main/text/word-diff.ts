import type { DiffPart } from '../../shared/quotes'

/** Past this many changed words a diff is no easier to read than the two texts. */
const MOST_EDITS = 2000

export async function wordDiff(before: string, after: string): Promise<DiffPart[]> {
  const { diffWordsWithSpace } = await import('diff')
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS })
  if (!changes) {
    return [
      { change: 'removed', text: before },
      { change: 'added', text: after },
    ]
  }
  return changes.map(({ added, removed, value }) => ({
    change: added ? 'added' : removed ? 'removed' : 'same',
    text: value,
  }))
}
