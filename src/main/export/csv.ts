import Papa from 'papaparse'

type CsvCell = string | number | boolean | null | undefined

/**
 * A CSV file's text, with the byte-order mark that Excel needs to read UTF-8. Text that a spreadsheet would run as a
 * formula gets an apostrophe before it; numbers are left alone.
 */
export const toCsv = (header: string[], rows: Iterable<CsvCell[]>): string =>
  `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ })}\r\n`

export interface CsvTable {
  header: string[]
  lines: CsvCell[][]
}

/** The objects have the same keys, in the same order. */
export const tableOf = (objects: Record<string, CsvCell>[]): CsvTable => ({
  header: Object.keys(objects[0] ?? {}),
  lines: objects.map((object) => Object.values(object)),
})
