import { UserError } from '../../../shared/errors'
import type { Fragment } from '../../../shared/search'
import { isRecord, jsonOrText } from '../../import/json'
import { asText } from '../../import/tables/cells'
import { type Cells, isBlank } from '../../import/tables/table'
import type { SearchResult } from '../guards/evidence'
import { pythonToJson } from './python-literal'

const TEXT_KEYS = ['text', 'content', 'page_content', 'pageContent', 'snippet', 'passage', 'chunk', 'body']
const ID_KEYS = ['id', '_id', 'doc_id', 'document_id', 'article_id', 'source']
/** Fields of a passage that say nothing to a customer. */
const UNREAD_KEYS = ['score', 'rank', 'type', 'metadata', 'embedding', 'vector']

/** What a search calls its list of passages. */
const PASSAGES =
  /^(?:(?:search|retrieved|relevant|source|top)?_?(?:fragment|result|hit|doc|document|chunk|passage|article|snippet|source|context)s|matches)$/i
/** What anything may call a list. Beside other facts, such as an order's total, it is no list of passages. */
const ANY_LIST = /^(?:items|data|result|response)$/
const ENVELOPE = /^(?:query|q|status|success|ok|object|count|total_?(?:count|results)|took\w*|has_more|next\w*|page)$/i

/** How a table writes a missing value. */
const MISSING = /^(?:none|null|nan|n\/a|-)$/i
const FOUND_NOTHING = new RegExp(
  String.raw`^\W{0,4}(?:sorry,? )?(?:null|none|nothing (?:relevant )?(?:was )?found|` +
    String.raw`(?:(?:i |we )?(?:could not|couldn['’]t|did not|didn['’]t) find any|(?:found )?(?:no|0)) (?:\w+ ){0,2}` +
    String.raw`(?:results?|match(?:es)?|hits|documents?|articles?|passages?|information)` +
    String.raw`(?:(?: were| was)? (?:found|matched|returned|for)\b.{0,120})?)\W{0,4}$`,
  'i',
)
const FAILED = new RegExp(
  String.raw`^\s*(?:[\w.]*(?:error|exception)\s*:|traceback \(|error (?:executing|calling|while)\b|` +
    String.raw`(?:the )?(?:(?:search|request|tool|connection) (?:timed out|failed)\b.{0,120}|(?:search |request )?(?:timed out|timeout|failed)\W*)$|` +
    String.raw`(?:http )?5\d\d (?:internal server error|bad gateway|service unavailable|gateway time-?out))`,
  'i',
)

/** A cell that holds a list or an object, as JSON or as Python writes it. Other text stays as it is. */
export function structured(cell: unknown, where: string): unknown {
  if (typeof cell !== 'string' || !/^\s*[[{]/.test(cell)) return cell
  const json = jsonOrText(cell, where)
  const value = typeof json === 'string' ? jsonOrText(pythonToJson(cell), where) : json
  return typeof value === 'string' ? cell : value
}

const isMissing = (cell: unknown): boolean => isBlank(cell) || (typeof cell === 'string' && MISSING.test(cell.trim()))

const keyIn = (record: Cells, keys: string[]): string | undefined => keys.find((key) => key in record)

/** Null for an object that has no text. Its title and other fields are kept, since the bot saw those too. */
function asFragment(item: unknown): Fragment | null {
  if (!isRecord(item)) return { id: null, text: item === null ? '' : asText(item) }
  const [textKey, idKey] = [keyIn(item, TEXT_KEYS), keyIn(item, ID_KEYS)]
  if (!textKey) return null
  const id = idKey && !isBlank(item[idKey]) ? asText(item[idKey]) : null
  if (isBlank(item[textKey])) return { id, text: '' }
  const others = Object.entries(item).filter(
    ([key, value]) => ![textKey, idKey, ...UNREAD_KEYS].includes(key) && !isBlank(value),
  )
  return { id, text: [...others.map(([key, value]) => `${key}: ${asText(value)}`), asText(item[textKey])].join('\n') }
}

/** A log's `fragments`. A blank field says nothing about the search; an empty list says that it found nothing. */
export function readFragments(cell: unknown, where: string): Fragment[] | undefined {
  if (isMissing(cell)) return undefined
  if (typeof cell === 'string' && FOUND_NOTHING.test(cell.trim())) return []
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
  isMissing(cell) || /^(?:false|no|0)$/i.test(asText(cell).trim()) ? undefined : asText(cell)

const isFailure = ({ error, status, success, ok }: Cells): boolean =>
  readSearchError(error) !== undefined || status === 'error' || success === false || ok === false

/** The list of passages in a reply, however many objects it is wrapped in. */
function passagesIn(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.flat()
  if (!isRecord(value)) return undefined
  if (Object.keys(value).length === 0) return []
  const keys = Object.keys(value).filter((key) => !ENVELOPE.test(key))
  const lists = keys.map((key) => {
    if (PASSAGES.test(key)) return passagesIn(value[key])
    const list = ANY_LIST.test(key) ? passagesIn(value[key]) : undefined
    return keys.length === 1 || list?.length === 0 ? list : undefined
  })
  return lists.find((list) => list?.length) ?? lists.find(Boolean)
}

/** What a tool sent back, read as a search. A list of passages is taken apart, and anything else is one fragment. */
export function readToolResult(text: string, where: string): SearchResult {
  if (FAILED.test(text.trim())) return { error: text }
  if (FOUND_NOTHING.test(text.trim())) return { fragments: [] }
  const value = structured(text, where)
  if (isRecord(value) && isFailure(value)) return { error: text }
  const fragments = passagesIn(value)?.map(asFragment)
  return fragments?.every((fragment) => fragment !== null) ? { fragments } : { fragments: [{ id: null, text }] }
}
