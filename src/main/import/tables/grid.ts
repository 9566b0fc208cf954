import { UserError } from '../../../shared/errors'
import { best, headOf, isBlank, isCodeFence, type Recognise, repeatable, type Table } from './table'

type Grid = Iterable<unknown[]>

const filled = (cells: unknown[]): number => cells.filter((cell) => !isBlank(cell)).length

/**
 * The header is the row with the most known names. Without such a row it is the first that is as wide as most
 * rows are, which titles and export notes are not. An index column, as pandas writes one, has no name.
 */
export function findHeader(head: unknown[][], recognise: Recognise): number {
  const [named] = best(head, recognise)
  if (named && recognise(named) > 1) return head.indexOf(named)
  const widths = head.map(filled).filter((width) => width > 1)
  const usual = Math.max(1, ...best(widths, (width) => widths.filter((other) => other === width).length))
  return head.findIndex((cells) => filled(cells) > 0 && filled(cells) + Number(isBlank(cells[0])) >= usual)
}

function columnNames(header: unknown[], place: string, recognise: Recognise): string[] {
  const names = new Set<string>()
  for (const [index, cell] of header.entries()) {
    const name = isBlank(cell) ? `Column ${index + 1}` : String(cell).trim()
    if (names.has(name) && recognise([name])) throw new UserError(`${place} has two columns named “${name}”.`)
    names.add(names.has(name) ? `${name} (column ${index + 1})` : name)
  }
  return [...names]
}

/** Rows are numbered as a spreadsheet numbers them. */
export function gridTable(grid: Grid, place: string, recognise: Recognise): Table {
  const head = headOf(grid)
  const headerAt = findHeader(head, recognise)
  const columns = columnNames(head[headerAt] ?? [], place, recognise)
  const rows = repeatable(function* () {
    let row = 0
    for (const cells of grid) {
      if (row++ <= headerAt || cells.every((cell) => isBlank(cell) || isCodeFence(cell))) continue
      const where = `${place}, row ${row}`
      if (!cells.slice(columns.length).every(isBlank)) {
        throw new UserError(
          `${where} has ${cells.length} cells and the header has ${columns.length}. Put quotes around text that holds the separator.`,
        )
      }
      yield { where, value: Object.fromEntries(columns.map((name, index) => [name, cells[index]])) }
    }
  })
  return { columns, header: `${place}, row ${headerAt + 1}`, rows }
}
