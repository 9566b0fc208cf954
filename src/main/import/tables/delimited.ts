import { basename } from 'node:path'
import Papa from 'papaparse'
import { UserError } from '../../../shared/errors'
import { unguarded } from '../../export/csv'
import { extensionOf, readBlocks } from '../files'
import { LIMITS, tooLarge } from '../limits'
import { findHeader, gridTable } from './grid'
import { best, HEAD_ROWS, type Recognise, repeatable, type Table } from './table'

interface Dialect {
  delimiter: string
  newline: '\n' | '\r'
  /** Tab-separated files are often written with no quoting, so that a quote mark is text like any other. */
  fastMode?: boolean
  /** Spaces follow some separators, as in a file that was typed. They are not part of the cells. */
  isSpaced?: boolean
}

const DELIMITERS = [',', ';', '\t', '|']

/** A cell's start, the spaces after that, and the cell if it is quoted, so that separators inside it are passed over. */
const cellStarts = (delimiter: string): RegExp => new RegExp(`(^|[${delimiter}\\r\\n])( *)((?:"[^"]*"?)*)`, 'g')

/** A space before a quoted cell would hide its quote marks from the parser. */
const unspaced = (text: string, { delimiter, isSpaced }: Dialect): string =>
  isSpaced ? text.replace(cellStarts(delimiter), '$1$3') : text

const parse = (text: string, dialect: Dialect, { more = false, preview = 0 }): Papa.ParseResult<string[]> =>
  new Papa.Parser({ ...dialect, preview }).parse(text, 0, more) as Papa.ParseResult<string[]>

/** The dialect under which the header has the most known names, and then under which the most rows fit it. */
function findDialect(path: string, recognise: Recognise): Dialect {
  const [start = ''] = readBlocks(path)
  const newline: Dialect['newline'] = /^[^\n"]*\r(?!\n)/.test(start) || !start.includes('\n') ? '\r' : '\n'
  function tryOut(dialect: Dialect) {
    const { data, errors } = parse(unspaced(start, dialect), dialect, { preview: HEAD_ROWS })
    const [header = [], ...rows] = data.slice(findHeader(data, recognise))
    const fitting = header.length > 1 ? 1 + rows.filter((row) => row.length === header.length).length : 0
    const isBroken = errors.some(({ code }) => code === 'InvalidQuotes')
    const hasSpace = (cells: string[]): boolean => cells.slice(1).some((cell) => cell.startsWith(' '))
    return {
      dialect: { ...dialect, fastMode: (isBroken && extensionOf(path) === 'tsv') || undefined } satisfies Dialect,
      isBroken,
      score: recognise(header) * (HEAD_ROWS + 1) + fitting,
      looksSpaced: hasSpace(header) && rows.some(hasSpace),
    }
  }
  const tried = DELIMITERS.map((delimiter) => tryOut({ delimiter, newline }))
  const plain = best(tried, ({ score }) => score)[0]!
  const { delimiter } = plain.dialect
  const hidesQuotes = start.matchAll(cellStarts(delimiter)).some(([, , spaces, quoted]) => spaces && quoted)
  const spaced = (plain.looksSpaced || hidesQuotes) && tryOut({ delimiter, newline, isSpaced: true })
  return (spaced && !spaced.isBroken && spaced.score >= plain.score ? spaced : plain).dialect
}

function* records(path: string, dialect: Dialect): Generator<string[]> {
  let done = 0
  let pending = ''
  const where = (row = 0): string => `${basename(path)}, row ${done + row + 1}`

  function take(more: boolean): string[][] {
    pending = unspaced(pending, dialect)
    const { data, errors, meta } = parse(pending, dialect, { more })
    if (errors[0]) {
      throw new UserError(
        `${where(errors[0].row)}: a quoted cell is not closed properly. A quote mark inside one is written twice.`,
      )
    }
    done += data.length
    pending = pending.slice(meta.cursor)
    if (pending.length > LIMITS.row) throw tooLarge(where(), LIMITS.row)
    // Rows are split at line feeds, so that Windows and Unix line ends may be mixed.
    for (const cells of data) if (cells.at(-1)?.endsWith('\r')) cells.push(cells.pop()!.slice(0, -1))
    return data.map((cells) => cells.map(unguarded))
  }

  let due = 0
  for (const block of readBlocks(path)) {
    pending += block
    // A row that spans blocks is parsed again only when it has doubled.
    if (pending.length < due) continue
    yield* take(true)
    due = Math.min(pending.length * 2, LIMITS.row)
  }
  yield* take(false)
}

export function openDelimited(path: string, recognise: Recognise): Table {
  const dialect = findDialect(path, recognise)
  const grid = repeatable(() => records(path, dialect))
  return { ...gridTable(grid, basename(path), recognise), separator: dialect.delimiter }
}
