import { basename } from 'node:path'
import { UserError } from '../../shared/errors'
import { inspect, readText } from './files'
import { parseJson } from './json'
import { LIMITS, tooLarge } from './limits'
import { isJsonLines } from './tables/json-rows'
import { openTable, tableFormat } from './tables/open'
import { recordsOf } from './tables/records'
import { openSheets } from './tables/workbook'

export interface Evidence {
  name: string
  /** JSON, whatever file it came from: a table becomes an array of rows, and several sheets an object of arrays. */
  text: string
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
