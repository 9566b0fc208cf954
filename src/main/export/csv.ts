import Papa from 'papaparse'

type CsvCell = string | number | boolean | null | undefined

/** Text that a spreadsheet would run as a formula, after any apostrophes, so that guarding it can be undone. */
const FORMULA = /^'*(?:\s*[=+\-@]|[\t\r])/

/**
 * The lines of a CSV file, with the byte-order mark that Excel needs to read UTF-8. A formula gets an apostrophe before
 * it; numbers are left alone.
 */
export function* csvLines(header: string[], rows: Iterable<CsvCell[]>, delimiter = ','): Generator<string> {
  const line = (cells: CsvCell[]): string => `${Papa.unparse([cells], { delimiter, escapeFormulae: FORMULA })}\r\n`
  yield `\ufeff${line(header)}`
  for (const row of rows) yield line(row)
}

export const toCsv = (header: string[], rows: Iterable<CsvCell[]>): string => [...csvLines(header, rows)].join('')

/** A cell as it was before it was guarded against being run as a formula. */
export const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)

export interface CsvTable {
  header: string[]
  lines: CsvCell[][]
}

/** The objects have the same keys, in the same order. */
export const tableOf = (objects: Record<string, CsvCell>[]): CsvTable => ({
  header: Object.keys(objects[0] ?? {}),
  lines: objects.map((object) => Object.values(object)),
})
