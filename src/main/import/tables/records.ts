import { UserError } from '../../../shared/errors'
import { jsonOrText } from '../json'
import { type Cells, isBlank, type Row, type Table } from './table'

/** Leading zeros and long runs of digits mark an identifier. */
const NUMBER = /^[+-]?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d{1,2})?$/i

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

/** Rows whose cells have the types that JSON would give them, so that a table is the same however it was saved. */
export function recordsOf(table: Table): Cells[] {
  const rows = [...table.rows]
  const notation = notationOf(rows, table.separator)
  return rows.map(({ where, value }) =>
    Object.fromEntries(
      Object.entries(value)
        .filter(([, cell]) => !isBlank(cell))
        .map(([column, cell]) => [column, typed(cell, where, notation)]),
    ),
  )
}
