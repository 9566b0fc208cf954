import { isRecord } from '../../import/json'
import { isScalar, type JsonObject, pathTo } from './json'

export interface Field {
  key: string
  value: unknown
  path: string
}

/** One of several like things. An entry of a map has a `key`. */
export interface Member {
  key?: string
  value: unknown
  path: string
  /** Given where the member is a row whose cells lie in different places. */
  fields?: Field[]
}

const isFlatList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 1 && value.every(isScalar)
const isHeader = (value: unknown): value is string[] =>
  isFlatList(value) && value.every((cell) => typeof cell === 'string')

function areAlike(one: JsonObject, other: JsonObject): boolean {
  const [keys, others] = [Object.keys(one), Object.keys(other)]
  return keys.length > 0 && keys.filter((key) => key in other).length * 3 >= Math.max(keys.length, others.length) * 2
}

const PERIOD = /^(?:FY|[QH]\d\W?)?\d{4}(?:\b|Q)|^Q\d$/
const KINDS_TRIED = 4

/** The entries of an object that are like things under different names: each ticker, each year, `home` and `away`. */
export function mapMembers(fields: Field[]): Field[] {
  const periods = fields.filter(({ key, value }) => isScalar(value) && PERIOD.test(key))
  const objects = fields.filter((field): field is Field & { value: JsonObject } => isRecord(field.value))
  const groups = objects
    .slice(0, KINDS_TRIED)
    .map((first) => objects.filter(({ value }) => areAlike(first.value, value)))
  const largest = [periods, ...groups].reduce((one, other) => (other.length > one.length ? other : one))
  return largest.length > 1 ? largest : []
}

/** The rows of a table that is stored as one list for each column. */
export function columnMembers(object: JsonObject, path: string): Member[] | null {
  const lists = Object.entries(object).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]))
  const length = lists[0]?.[1].length
  const hasNumbers = lists.some(([, list]) => typeof list[0] === 'number')
  if (lists.length < 2 || !hasNumbers || !lists.every(([, list]) => isFlatList(list) && list.length === length))
    return null
  return lists[0]![1].map((_, row) => ({
    value: null,
    path,
    fields: lists.map(([key, list]) => ({ key, value: list[row], path: pathTo(pathTo(path, key), row) })),
  }))
}

/** The elements of a list. Rows that are lists take their names from a header: the first row, or a list beside them. */
export function listMembers(list: unknown[], path: string, siblings: unknown[]): Member[] {
  const members = list.map((value, at) => ({ value, path: pathTo(path, at) }))
  const width = Array.isArray(list[0]) ? list[0].length : 0
  const header =
    width > 0 && [...siblings, list[0]].find((value): value is string[] => isHeader(value) && value.length === width)
  if (!header || !list.every(Array.isArray)) return members
  return members.slice(header === list[0] ? 1 : 0).map((row) => ({
    ...row,
    fields: header.map((key, at) => ({ key, value: (row.value as unknown[])[at] ?? null, path: pathTo(row.path, at) })),
  }))
}
