import { basename } from 'node:path'
import { UserError } from '../../shared/errors'
import { inspect, readText } from './files'
import { jsonOrText, parseJson } from './json'
import { LIMITS, tooLarge } from './limits'
import { isJsonLines } from './tables/json-rows'
import { openTable, tableFormat } from './tables/open'
import { type Cells, isBlank, type Table } from './tables/table'
import { openSheets } from './tables/workbook'

export interface Evidence {
  name: string
  /** JSON, whatever file it came from: a table becomes an array of rows, and several sheets an object of arrays. */
  text: string
}

/** Leading zeros and long runs of digits mark an identifier. */
const NUMBER = /^[+-]?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d{1,2})?$/i
const WITH_COMMA = { pattern: /^[+-]?(\d+|\d{1,3}([.\s]\d{3})+)(,\d+)?$/, thousands: /[.\s]/g }
const WITH_POINT = { pattern: /^[+-]?\d{1,3}([,\s]\d{3})+(\.\d+)?$/, thousands: /[,\s]/g }
/** `12,5` and `0,125` have a decimal comma. `1,250` may not. */
const DECIMAL_COMMA = /^[+-]?(0,\d+|[\d.\s]+,(\d\d?|\d{4,})|\d+[.\s]\d{3},\d+)$/

function typed(cell: unknown, where: string, hasDecimalComma: boolean): unknown {
  if (typeof cell !== 'string') return cell
  const text = cell.trim()
  const { pattern, thousands } = hasDecimalComma ? WITH_COMMA : WITH_POINT
  const figure = pattern.test(text) ? text.replace(thousands, '').replace(',', '.') : text
  if (NUMBER.test(figure)) return Number(figure)
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : jsonOrText(text, where)
}

/** Cells get the types that they would have in JSON, so that a table is the same evidence however it was saved. */
function recordsOf(table: Table): Cells[] {
  const rows = [...table.rows]
  const withDecimalComma = new Set(
    table.columns.filter((column) =>
      rows.some(({ value }) => typeof value[column] === 'string' && DECIMAL_COMMA.test(value[column].trim())),
    ),
  )
  return rows.map(({ where, value }) =>
    Object.fromEntries(
      Object.entries(value)
        .filter(([, cell]) => !isBlank(cell))
        .map(([column, cell]) => [column, typed(cell, where, withDecimalComma.has(column))]),
    ),
  )
}

async function readTables(path: string): Promise<unknown> {
  if (tableFormat(path) !== 'workbook') return recordsOf(await openTable(path))
  const sheets = await openSheets(path, () => 0)
  if (sheets.length === 0) throw new UserError(`${basename(path)} has no rows.`)
  if (sheets.length === 1) return recordsOf(sheets[0]!)
  return Object.fromEntries(sheets.map((sheet) => [sheet.name, recordsOf(sheet)]))
}

export async function readEvidence(path: string): Promise<Evidence> {
  const name = basename(path)
  if (inspect(path).size > LIMITS.evidenceFile) throw tooLarge(name, LIMITS.evidenceFile)
  if (tableFormat(path) !== 'json' || isJsonLines(path))
    return { name, text: JSON.stringify(await readTables(path), null, 2) }
  const text = readText(path)
  parseJson(text, name)
  return { name, text }
}
