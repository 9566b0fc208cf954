import { z } from 'zod'
import { UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import type { Columns, Mapping } from '../../shared/tables'
import { converterFor } from './tables/cells'
import { ColumnFinder } from './tables/columns'
import { openTable } from './tables/open'
import { type Cells, isBlank, repeatable, type Row, type Table } from './tables/table'

interface RowFormat<Schema extends z.ZodObject> {
  /** Cells are brought to its types first, whatever the file's format. A blank cell is an absent field. */
  schema: Schema
  /** Other spellings of the fields. Letter case, spaces and punctuation never matter. */
  columns?: Columns
  mapping?: Mapping
  /** Fields in which a blank cell is text like any other. */
  keepBlank?: string[]
}

const SHOWN_COLUMNS = 20
const SHOWN_CHARACTERS = 60

const quoted = (names: string[]): string[] => names.map((name) => `“${name.slice(0, SHOWN_CHARACTERS)}”`)

export function finderFor({ schema, columns = {}, mapping = {} }: RowFormat<z.ZodObject>): ColumnFinder {
  const fields = Object.keys(schema.shape)
  const unknown = Object.keys(mapping).find((field) => !fields.includes(field))
  if (unknown) throw new UserError(`There is no field “${unknown}” to map. The fields are ${list(fields)}.`)
  return new ColumnFinder(Object.fromEntries(fields.map((field) => [field, columns[field] ?? []])), mapping)
}

function checkColumns(table: Table, format: RowFormat<z.ZodObject>, found: Mapping): void {
  const { schema, mapping = {} } = format
  const missing = Object.keys(schema.shape).filter(
    (field) => !(field in found) && (mapping[field] || !z.safeParse(schema.shape[field]!, undefined).success),
  )
  // JSON may bring a key only in later rows.
  const comesLater = (field: string): boolean =>
    Boolean(mapping[field]) && Iterator.from(table.rows).some(({ value }) => mapping[field]! in value)
  if (missing.every(comesLater)) return
  throw new UserError(
    `${table.header} has no column ${quoted(missing.map((field) => mapping[field] || field)).join(' or ')}. ` +
      `Its columns are ${list(quoted(table.columns.slice(0, SHOWN_COLUMNS)))}. ` +
      `Rename one, or map it: --map ${missing[0]}=COLUMN.`,
  )
}

function explain(issue: z.core.$ZodIssue, cells: Cells): string {
  const field = `“${issue.path.join('.')}”`
  const value = issue.path.reduce<unknown>((inner, key) => (inner as Cells | undefined)?.[key as string], cells)
  if (issue.path.length === 0) return issue.message
  if (value === undefined) return `${field} is empty or missing.`
  const found = `${field} is ${JSON.stringify(value).slice(0, SHOWN_CHARACTERS)}`
  if (issue.code === 'invalid_value') return `${found}. It must be one of ${issue.values.join(', ')}.`
  if (issue.code === 'invalid_type') return `${found}. It must be of the type ${issue.expected}.`
  return `${found}. ${issue.message}`
}

/** An open table's rows under the fields of a schema. */
export function typedRows<Schema extends z.ZodObject>(
  table: Table,
  format: RowFormat<Schema>,
): Iterable<Row<z.output<Schema>>> {
  const { schema, keepBlank = [] } = format
  const finder = finderFor(format)
  checkColumns(table, format, finder.find(table.columns))
  const converters = new Map(Object.entries(schema.shape).map(([field, type]) => [field, converterFor(type, field)]))

  return repeatable(function* () {
    // JSON rows may differ in their keys, but seldom do from one row to the next.
    let shape = ''
    let found: [field: string, column: string][] = []
    for (const { where, value } of table.rows) {
      const keys = Object.keys(value)
      if (keys.join('\n') !== shape) [shape, found] = [keys.join('\n'), Object.entries(finder.find(keys))]
      const cells: Cells = {}
      for (const [field, column] of found) {
        const cell = value[column]
        if (!isBlank(cell)) cells[field] = converters.get(field)!(cell, where)
        else if (keepBlank.includes(field)) cells[field] = cell ?? ''
      }
      const parsed = schema.safeParse(cells)
      if (!parsed.success) throw new UserError(`${where}: ${explain(parsed.error.issues[0]!, cells)}`)
      yield { where, value: parsed.data }
    }
  })
}

/**
 * The rows of a CSV, TSV, XLSX, JSON or JSON Lines file. A missing column is refused at once, and a bad row when it
 * is reached. The iterable is synchronous, so that a transaction can consume it.
 */
export const readRows = async <Schema extends z.ZodObject>(
  path: string,
  format: RowFormat<Schema>,
): Promise<Iterable<Row<z.output<Schema>>>> => typedRows(await openTable(path, finderFor(format).recognise), format)

/** An id as text. `7`, `"7"`, `" 7 "` and the `7.0` of a data frame are one id, and so are the two spellings of é. */
export const idSchema = z.string().transform((id) =>
  id
    .trim()
    .normalize()
    .replace(/^(\d+)\.0$/, '$1'),
)

/** Refuses a row whose id an earlier row had. */
export function* withUniqueIds<Value extends { id: string }>(rows: Iterable<Row<Value>>): Generator<Row<Value>> {
  const seen = new Map<string, string>()
  for (const row of rows) {
    const earlier = seen.get(row.value.id)
    if (earlier)
      throw new UserError(`${row.where}: the id “${row.value.id}” is repeated. It was first used at ${earlier}.`)
    seen.set(row.value.id, row.where)
    yield row
  }
}
