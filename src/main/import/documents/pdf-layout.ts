import type { StructuredTextItem as Item } from 'unpdf'
import { markdownTable } from './markdown-table'
import { superscript } from './superscript'

interface Cell {
  text: string
  left: number
  right: number
}

interface Line {
  cells: Cell[]
  y: number
  size: number
}

/** Distances and sizes, as multiples of the font size. */
const WORD_GAP = 0.15
const CELL_GAP = 0.9
const NUMBER_GAP = 1.1
const RAISE = 0.2
const LINE_SHIFT = 0.6
const PARAGRAPH_GAP = 1.65
const ROW_GAP = 3.5
const HEADING_SIZE = 1.15

const LONGEST_HEADING = 160
const LIST_MARKER = /^([•◦▪●–*-]|\(?\d{1,3}[.)]|\[\d+\])$/
const SECTION_NUMBER = /^\d+(\.\d+)*$/

/** The gap that starts a new cell. List markers and section numbers stand apart from their text, and are no cells. */
function cellGap({ cells: [first, second] }: Line): number {
  if (second) return CELL_GAP
  return LIST_MARKER.test(first!.text) ? Infinity : SECTION_NUMBER.test(first!.text) ? NUMBER_GAP : CELL_GAP
}

/** Items come in the order in which they were drawn, which is reading order even where a page has columns. */
function linesOf(page: Item[]): Line[] {
  const lines: Line[] = []
  let isSpaced = false
  for (const { str, x, y, width, fontSize } of page) {
    if (!str.trim()) {
      isSpaced ||= str !== ''
      continue
    }
    const line = lines.at(-1)
    const fresh = { text: str, left: x, right: x + width }
    if (!line || Math.abs(y - line.y) > LINE_SHIFT * Math.max(line.size, fontSize)) {
      lines.push({ cells: [fresh], y, size: fontSize })
    } else {
      const cell = line.cells.at(-1)!
      const gap = (x - cell.right) / line.size
      if (gap > cellGap(line)) line.cells.push(fresh)
      else {
        const isRaised = fontSize < line.size && y - line.y > RAISE * line.size
        cell.text += (isSpaced || gap > WORD_GAP ? ' ' : '') + (isRaised ? superscript(str) : str)
        cell.right = fresh.right
      }
      if (fontSize > line.size) Object.assign(line, { y, size: fontSize })
    }
    isSpaced = false
  }
  return lines
}

const textOf = ({ cells }: Line): string => cells.map(({ text }) => text).join(' | ')

/** The size that most of the text is set in. */
function bodySize(lines: Line[]): number {
  const amounts = new Map<number, number>()
  for (const line of lines) amounts.set(line.size, (amounts.get(line.size) ?? 0) + textOf(line).length)
  return [...amounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0
}

const overlaps = (a: Cell, b: Cell): boolean => a.left < b.right && b.left < a.right

/** The line's text under each of the header's cells, or nothing where it does not keep to those columns. */
function rowUnder(header: Line, line: Line): string[] | undefined {
  if (Math.abs(line.size - header.size) > 1.5) return undefined
  if (line.cells.length === header.cells.length) return line.cells.map(({ text }) => text)
  const columns = header.cells.map((title) => line.cells.filter((cell) => overlaps(title, cell)))
  const placed = columns.flat()
  if (placed.length !== line.cells.length || new Set(placed).size !== placed.length) return undefined
  return columns.map((cells) => cells.map(({ text }) => text).join(' '))
}

/** How far a line stands below the one before it. A new column starts above, and is infinitely far. */
const drop = (above: Line, line: Line): number => (above.y > line.y ? (above.y - line.y) / line.size : Infinity)

/** The table whose header is at `start`, and the line after it. A line with no first cell continues its row. */
function tableAt(lines: Line[], start: number): { rows: string[][]; end: number } | undefined {
  const header = lines[start]!
  const rows = [header.cells.map(({ text }) => text)]
  let end = start + 1
  for (; header.cells.length > 1 && end < lines.length; end++) {
    const row = drop(lines[end - 1]!, lines[end]!) < ROW_GAP && rowUnder(header, lines[end]!)
    if (!row) break
    const isWrapped = !row[0] && drop(lines[end - 1]!, lines[end]!) < PARAGRAPH_GAP
    if (isWrapped) rows.push(rows.pop()!.map((text, column) => `${text} ${row[column]}`))
    else if (lines[end]!.cells.length > 1) rows.push(row)
    else break
  }
  return rows.length > 1 ? { rows, end } : undefined
}

function blocksOf(lines: Line[], body: number): string[] {
  const blocks: string[] = []
  for (let at = 0; at < lines.length;) {
    const table = tableAt(lines, at)
    if (table) {
      blocks.push(markdownTable(table.rows))
      at = table.end
      continue
    }
    const { size } = lines[at]!
    const texts = [textOf(lines[at++]!)]
    const continues = (line: Line): boolean =>
      Math.abs(line.size - size) < 0.5 && drop(lines[at - 1]!, line) < PARAGRAPH_GAP && !tableAt(lines, at)
    while (at < lines.length && continues(lines[at]!)) texts.push(textOf(lines[at++]!))
    const title = texts.join(' ').replaceAll(' | ', ' ')
    const isHeading = size > body * HEADING_SIZE && title.length < LONGEST_HEADING && /\p{L}{2}/u.test(title)
    blocks.push(isHeading ? `${size > body * 1.5 ? '#' : '##'} ${title}` : texts.join('\n'))
  }
  return blocks
}

/** A PDF holds only placed text. Paragraphs, headings and tables are inferred from gaps and font sizes. */
export function layOut(items: Item[][]): string {
  const pages = items.map(linesOf)
  const body = bodySize(pages.flat())
  return pages.flatMap((lines) => blocksOf(lines, body)).join('\n\n')
}
