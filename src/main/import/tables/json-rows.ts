import { basename } from 'node:path'
import { UserError } from '../../../shared/errors'
import { list } from '../../../shared/format'
import { extensionOf, readBlocks, readStart } from '../files'
import { isRecord, jsonOrText, parseJson, readJson } from '../json'
import {
  best,
  type Cells,
  headOf,
  isBlank,
  isCodeFence,
  type Recognise,
  repeatable,
  type Row,
  type Table,
} from './table'

const WRAPPER_DEPTH = 3

function* lines(path: string): Generator<Row<string>> {
  const name = basename(path)
  let line = 0
  for (const block of readBlocks(path)) {
    const texts = block.split(/\r\n?|\n/)
    if (texts.at(-1) === '') texts.pop()
    for (const text of texts) {
      line++
      if (!isBlank(text) && !isCodeFence(text)) yield { where: `${name}, line ${line}`, value: text }
    }
  }
}

/** Goes by the content, since `.json` and `.jsonl` are each used for the other. */
export function isJsonLines(path: string): boolean {
  const start = readStart(path).trim()
  const [first = '', second] = start.split(/[\r\n]+/, 2)
  if (start.startsWith('[')) return false
  if (second === undefined || !start.startsWith('{')) return extensionOf(path) !== 'json'
  return (extensionOf(path) !== 'json' && second.startsWith('{')) || isRecord(jsonOrText(first, basename(path)))
}

function asRow(where: string, value: unknown): Row<Cells> {
  if (!isRecord(value)) throw new UserError(`${where} is not a JSON object.`)
  return { where, value }
}

function tableOf(start: () => Iterator<Row<Cells>>): Table {
  const rows = repeatable(start)
  const head = headOf(rows)
  return { columns: [...new Set(head.flatMap(({ value }) => Object.keys(value)))], header: head[0]?.where ?? '', rows }
}

export const arrayTable = (items: unknown[], place: string): Table =>
  tableOf(() => items.values().map((item, index) => asRow(`${place}, row ${index + 1}`, item)))

interface Candidate {
  key: string
  items: unknown[]
}

function arraysIn(value: unknown, keys: string[] = []): Candidate[] {
  if (Array.isArray(value)) return isRecord(value[0]) ? [{ key: keys.join('.'), items: value }] : []
  if (!isRecord(value) || keys.length === WRAPPER_DEPTH) return []
  return Object.entries(value).flatMap(([key, inner]) => arraysIn(inner, [...keys, key]))
}

/** An object is one row, or a wrapper around the rows: whichever has more of the columns being looked for. */
function unwrap(value: Cells, name: string, recognise: Recognise): unknown[] {
  const known = ({ items }: Candidate): number => recognise(Object.keys(items[0] as Cells))
  const arrays = best(arraysIn(value), known)
  const [first] = arrays
  if (!first || recognise(Object.keys(value)) > known(first)) return [value]
  if (arrays.length > 1 && known(first) > 1)
    throw new UserError(`${name}: ${list(arrays.map(({ key }) => `“${key}”`))} could each be the rows. Keep one.`)
  return best(arrays, ({ items }) => items.length)[0]!.items
}

export function openJson(path: string, recognise: Recognise): Table {
  if (isJsonLines(path))
    return tableOf(() => lines(path).map(({ where, value }) => asRow(where, parseJson(value, where))))
  const name = basename(path)
  const value = readJson(path)
  if (Array.isArray(value)) return arrayTable(value, name)
  return arrayTable(unwrap(asRow(name, value).value, name, recognise), name)
}
