import type { Columns, TablePreview } from '../../shared/tables'
import { openTableOrLog } from './logs/formats'
import { asText } from './tables/cells'
import { ColumnFinder } from './tables/columns'
import { isBlank } from './tables/table'

const ROWS = 3
const CHARACTERS = 120

export async function previewTable(path: string, fields: Columns): Promise<TablePreview> {
  const finder = new ColumnFinder(fields)
  const { table, log } = await openTableOrLog(path, finder.recognise)
  const { columns, rows } = table
  const excerpt = (cell: unknown): string => (isBlank(cell) ? '' : asText(cell).slice(0, CHARACTERS))
  return {
    columns,
    rows: Array.from(Iterator.from(rows).take(ROWS), ({ value }) => columns.map((column) => excerpt(value[column]))),
    mapping: finder.find(columns),
    log: log?.name,
  }
}
