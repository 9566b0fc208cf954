import { basename } from 'node:path'
import type { Unzipped } from 'fflate'
import { UserError } from '../../../shared/errors'
import { list } from '../../../shared/format'
import { LIMITS, tooMany } from '../limits'
import { readOffice } from '../office'
import { gridTable } from './grid'
import { best, type Recognise, type Table } from './table'

export interface Sheet extends Table {
  name: string
}

/** A sheet is read as a full rectangle, so one far-off cell can ask for billions. */
function checkExtent(path: string, parts: Unzipped): void {
  let cells = 0
  for (const bytes of Object.values(parts)) {
    const xml = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
    let rows = 0
    let columns = 1
    for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
      let column = 0
      for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9
      columns = Math.max(columns, column)
      rows = Math.max(rows, Number(row))
    }
    cells += rows * columns
  }
  if (cells > LIMITS.sheetCells) throw tooMany(basename(path), LIMITS.sheetCells, 'cells')
}

/** Every sheet that has anything on it. Dates become ISO text. */
export async function openSheets(path: string, recognise: Recognise): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/node')
  const sheets = await readOffice(path, LIMITS.workbookXml, (zip, parts) => {
    checkExtent(path, parts)
    return readWorkbook(zip, { trim: false })
  })
  return sheets
    .map(({ sheet, data }) => {
      const grid = data.map((cells) =>
        cells.map((cell) => (cell instanceof Date ? cell.toJSON().replace('T00:00:00.000Z', '') : cell)),
      )
      const place = sheets.length > 1 ? `${basename(path)}, sheet “${sheet}”` : basename(path)
      return { name: sheet, ...gridTable(grid, place, recognise) }
    })
    .filter(({ columns }) => columns.length > 0)
}

/** The sheet that has the columns being looked for. */
export async function openWorkbook(path: string, recognise: Recognise): Promise<Table> {
  const sheets = best(await openSheets(path, recognise), ({ columns }) => recognise(columns))
  if (sheets.length > 1 && recognise(sheets[0]!.columns) > 1) {
    const names = list(sheets.map(({ name }) => `“${name}”`))
    throw new UserError(
      `${basename(path)}: the sheets ${names} could each be the table. Save one to a file of its own.`,
    )
  }
  return sheets[0] ?? gridTable([], basename(path), recognise)
}
