import { UserError } from '../../../shared/errors'
import { jsonOrText } from '../json'
import { asText } from './cells'
import { type Cells, isBlank, type Row, type Table } from './table'

/** Leading zeros and long runs of digits mark an identifier. */
const NUMBER = /^[+-]?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d{1,2})?$/i
const UNIT = /^\D{1,12}$/
const TOTAL = /^(grand )?totals?:?$/i

const NOTATIONS = {
  point: { pattern: /^[+-]?(\d+|[1-9]\d{0,2}([,\s]\d{3})+)(\.\d+)?$/, thousands: /[,\s]/g },
  comma: { pattern: /^[+-]?(\d+|[1-9]\d{0,2}([.\s]\d{3})+)(,\d+)?$/, thousands: /[.\s]/g },
}
type Notation = typeof NOTATIONS.point

/** `12,5` can only have a decimal comma, and `12.5` only a point. They settle how the table's `1,250` is read. */
function notationOf(rows: Row<Cells>[], separator?: string): Notation {
  let hasComma = false
  let doubt: string | undefined
  for (const { where, value } of rows) {
    for (const cell of Object.values(value)) {
      const text = typeof cell === 'string' ? cell.trim() : ''
      const [isPoint, isComma] = [NOTATIONS.point.pattern.test(text), NOTATIONS.comma.pattern.test(text)]
      if (isPoint && !isComma) return NOTATIONS.point
      hasComma ||= isComma && !isPoint
      if (isPoint && text.includes(',')) doubt ??= `${where}: “${text}”`
    }
  }
  if (hasComma) return NOTATIONS.comma
  if (doubt && separator === ';')
    throw new UserError(
      `${doubt} could have a decimal comma or a thousands comma. Save the table as XLSX, or with decimal points.`,
    )
  return NOTATIONS.point
}

function typed(cell: unknown, where: string, { pattern, thousands }: Notation): unknown {
  if (typeof cell !== 'string') return cell
  const text = cell.trim()
  const figure = pattern.test(text) ? text.replace(thousands, '').replace(',', '.') : text
  if (NUMBER.test(figure)) return Number(figure)
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : jsonOrText(text, where)
}

/** A first row of short labels over columns that otherwise hold numbers gives their units, and is no record. */
function foldUnits(records: Cells[]): Cells[] {
  const [first = {}, ...rest] = records
  const isUnit = ([column, cell]: [string, unknown]): boolean =>
    typeof cell === 'string' && UNIT.test(cell) && rest.every((record) => typeof (record[column] ?? 0) === 'number')
  if (rest.length === 0 || !Object.entries(first).every(isUnit)) return records
  const named = (column: string): string =>
    /[\p{L}%]/u.test(asText(first[column] ?? '')) ? `${column} (${asText(first[column])})` : column
  return rest.map((record) => Object.fromEntries(Object.entries(record).map(([column, cell]) => [named(column), cell])))
}

/**
 * Rows whose cells have the types that JSON would give them, so that a table is the same however it was saved.
 * A row of totals stands apart, or it would be counted as one more record.
 */
export function recordsOf(table: Table): Cells[] | { records: Cells[]; total: Cells } {
  const rows = [...table.rows]
  const notation = notationOf(rows, table.separator)
  const records = foldUnits(
    rows.map(({ where, value }) =>
      Object.fromEntries(
        Object.entries(value)
          .filter(([, cell]) => !isBlank(cell))
          .map(([column, cell]) => [column, typed(cell, where, notation)]),
      ),
    ),
  )
  const last = records.at(-1) ?? {}
  return TOTAL.test(asText(Object.values(last)[0] ?? '')) ? { records: records.slice(0, -1), total: last } : records
}
