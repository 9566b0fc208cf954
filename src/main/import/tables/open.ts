import { basename } from 'node:path'
import { UserError } from '../../../shared/errors'
import { extensionOf, readStart } from '../files'
import { openDelimited } from './delimited'
import { openJson } from './json-rows'
import type { Recognise, Table } from './table'
import { openWorkbook } from './workbook'

export function tableFormat(path: string): 'workbook' | 'json' | 'delimited' {
  const extension = extensionOf(path)
  if (['xlsx', 'xlsm'].includes(extension)) return 'workbook'
  if (['json', 'jsonl', 'ndjson'].includes(extension)) return 'json'
  if (['csv', 'tsv'].includes(extension)) return 'delimited'
  const start = readStart(path)
  if (start.includes('\0') || start.startsWith('%PDF'))
    throw new UserError(`${basename(path)} is not a table. Save it as CSV, TSV, XLSX, JSON or JSON Lines.`)
  return /^\s*[[{]/.test(start) ? 'json' : 'delimited'
}

/** Any table under its own column names. Cells of CSV and TSV are text; the other formats keep their types. */
export async function openTable(path: string, recognise: Recognise = () => 0): Promise<Table> {
  const open = { workbook: openWorkbook, json: openJson, delimited: openDelimited }[tableFormat(path)]
  const table = await open(path, recognise)
  const [first] = table.rows
  if (!first) throw new UserError(`${basename(path)} has no rows.`)
  return table
}
