import { UserError } from '../../../shared/errors'
import type { Fragment } from '../../../shared/search'
import { isRecord, jsonOrText } from '../../import/json'
import { asText } from '../../import/tables/cells'
import { isBlank } from '../../import/tables/table'
import type { SearchResult } from '../guards/evidence'
import { pythonToJson } from './python-literal'

const TEXT_KEYS = ['text', 'content', 'page_content', 'pageContent', 'snippet', 'passage', 'chunk', 'body']
const ID_KEYS = ['id', '_id', 'doc_id', 'document_id', 'article_id', 'source']
const LIST_KEYS = [
  'fragments',
  'results',
  'hits',
  'documents',
  'matches',
  'chunks',
  'passages',
  'articles',
  'items',
  'data',
]

const FOUND_NOTHING =
  /^\W{0,4}(?:null|none|nothing (?:was )?found|no (?:\w+ ){0,2}(?:results?|match(?:es)?|documents?|articles?)(?:(?: were| was)? (?:found|matched)\b.{0,120})?)\W{0,4}$/i
const FAILED = /^\s*(?:\w*(?:error|exception)\s*:|traceback \(|(?:search |request )?(?:timed out|timeout|failed)\W*$)/i

/** A cell that holds a list or an object, as JSON or as Python writes it. Other text stays as it is. */
export function structured(cell: unknown, where: string): unknown {
  if (typeof cell !== 'string' || !/^\s*[[{]/.test(cell)) return cell
  const json = jsonOrText(cell, where)
  const value = typeof json === 'string' ? jsonOrText(pythonToJson(cell), where) : json
  return typeof value === 'string' ? cell : value
}

const keyIn = (record: Record<string, unknown>, keys: string[]): string | undefined => keys.find((key) => key in record)

/** Null for an object that has no text. Its title and other plain fields are kept, since the bot saw those too. */
function asFragment(item: unknown): Fragment | null {
  if (!isRecord(item)) return { id: null, text: item === null ? '' : asText(item) }
  const [textKey, idKey] = [keyIn(item, TEXT_KEYS), keyIn(item, ID_KEYS)]
  if (!textKey) return null
  const id = idKey && !isBlank(item[idKey]) ? asText(item[idKey]) : null
  if (isBlank(item[textKey])) return { id, text: '' }
  const others = Object.entries(item).filter(
    ([key, value]) =>
      ![textKey, idKey, 'score', 'rank', 'type'].includes(key) && !isBlank(value) && typeof value !== 'object',
  )
  return { id, text: [...others.map(([key, value]) => `${key}: ${asText(value)}`), asText(item[textKey])].join('\n') }
}

/** A log's `fragments`. A blank field says nothing about the search; an empty list says that it found nothing. */
export function readFragments(cell: unknown, where: string): Fragment[] | undefined {
  if (isBlank(cell)) return undefined
  return [structured(cell, where)].flat().map((item) => {
    const fragment = asFragment(item)
    if (!fragment)
      throw new UserError(
        `${where}: a fragment has no “text”. Give each as a string, or as an object with “id” and “text”.`,
      )
    return fragment
  })
}

export const readSearchError = (cell: unknown): string | undefined =>
  isBlank(cell) || /^(?:false|no|none|null|0|n\/a|-)$/i.test(asText(cell).trim()) ? undefined : asText(cell)

/** What a tool sent back, read as a search. A list of passages is taken apart, and anything else is one fragment. */
export function readToolResult(text: string, where: string): SearchResult {
  if (FAILED.test(text)) return { error: text }
  if (FOUND_NOTHING.test(text.trim())) return { fragments: [] }
  const value = structured(text, where)
  const whole = { fragments: [{ id: null, text }] }
  if (isRecord(value) && readSearchError(value.error) !== undefined) return { error: text }
  if (isRecord(value) && Object.keys(value).length === 0) return { fragments: [] }
  const items = isRecord(value) ? value[keyIn(value, LIST_KEYS) ?? ''] : value
  if (!Array.isArray(items)) return whole
  const fragments = items.map(asFragment)
  return fragments.every((fragment) => fragment !== null) ? { fragments } : whole
}
