export interface Row<Value> {
  /** The file and the row, to begin a message with: `pairs.csv, row 3`. */
  where: string
  value: Value
}

export type Cells = Record<string, unknown>

export interface Table {
  /** The header, or for JSON the keys of the first rows. */
  columns: string[]
  /** Where the names of the columns stand. */
  header: string
  /** Of a CSV or TSV file. */
  separator?: string
  /** Each pass reads the file again. */
  rows: Iterable<Row<Cells>>
}

/** How many of these names are columns that the caller is looking for. It tells a header from a title. */
export type Recognise = (names: unknown[]) => number

/** How many rows are looked at to learn a file's shape. */
export const HEAD_ROWS = 50

export const isBlank = (cell: unknown): boolean =>
  cell === undefined || cell === null || (typeof cell === 'string' && !/\S/.test(cell))

/** What a table that was copied from a chat has above and below it. */
export const isCodeFence = (line: unknown): boolean => typeof line === 'string' && /^```\w*$/.test(line)

/** An iterable that can be gone through more than once. */
export const repeatable = <Item>(start: () => Iterator<Item>): Iterable<Item> => ({ [Symbol.iterator]: start })

export const headOf = <Item>(items: Iterable<Item>): Item[] => Iterator.from(items).take(HEAD_ROWS).toArray()

/** All the items that share the highest score, in their order. */
export function best<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score)
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity)
  return items.filter((_, index) => scores[index] === highest)
}
