/** Among this many figures or fewer, a sum that comes out right is seldom a coincidence. */
export const FEW = 6
/** Beyond this many, operands are passed over. The fragments come first. */
export const MOST_OPERANDS = 300

export const distinct = (values: number[]): number[] => [...new Set(values)].slice(0, MOST_OPERANDS)

export function* pairs<A, B>(first: A[], second: B[]): Generator<[A, B]> {
  for (const a of first) for (const b of second) yield [a, b]
}
