import { isObject, isScalar, type JsonObject, pathTo } from './json'

export interface Field {
  key: string
  value: unknown
  path: string
}

/** One of several like things. An entry of a map has its key as `name`. */
export interface Member {
  name?: string
  value: unknown
  path: string
  /** Given where the member is a row whose cells lie in different places. */
  fields?: Field[]
}

const isFlatList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 1 && value.every(isScalar)
const isHeader = (value: unknown): value is string[] =>
  isFlatList(value) && value.every((cell) => typeof cell === 'string')

function areAlike(values: unknown[]): boolean {
  if (!values.every(isObject)) return false
  const keys = Object.keys(values[0]!)
  return (
    keys.length > 0 &&
    values.every(
      (value) => keys.filter((key) => key in value).length * 3 >= Math.max(keys.length, Object.keys(value).length) * 2,
    )
  )
}

/** The entries of an object that is keyed by name or by date, such as one entry for each ticker. */
export function mapMembers(object: JsonObject, path: string): Member[] | null {
  const entries = Object.entries(object)
  const isSeries = entries.every(([key, value]) => isScalar(value) && /^(?:FY|[QH]\d\W?)?\d{4}(?:\b|Q)|^Q\d$/.test(key))
  if (entries.length < 2 || !(isSeries || areAlike(Object.values(object)))) return null
  return entries.map(([name, value]) => ({ name, value, path: pathTo(path, name) }))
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
