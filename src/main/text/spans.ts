import type { Span } from '../../shared/quotes'

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end

export const within = (inner: Span, outer: Span): boolean => inner.start >= outer.start && inner.end <= outer.end

export const byStart = (one: Span, other: Span): number => one.start - other.start

export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end)

/** The index of the first item that passes a test which, along the list, only ever turns from false to true. */
export function firstWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (passes(items[middle]!)) high = middle
    else low = middle + 1
  }
  return low
}

/** Of spans that are in order and apart, those that overlap `span`. */
export const overlapping = <Item extends Span>(items: readonly Item[], span: Span): Item[] =>
  items.slice(
    firstWhere(items, (item) => item.end > span.start),
    firstWhere(items, (item) => item.start >= span.end),
  )

/** As `matchAll`, which would copy a large pattern for each of a thousand short strings. The pattern must be global. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match; (match = pattern.exec(text));) matches.push(match)
  return matches
}

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index
  return pattern.exec(text)
}

/** The span without the white space at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  const inner = text.slice(start, end).trimStart()
  return { start: end - inner.length, end: end - inner.length + inner.trimEnd().length }
}
