import { capitalise, words } from '../../../shared/format'
import { isRecord } from '../json'
import { asText } from '../tables/cells'
import { type Cells, isBlank } from '../tables/table'
import { markdownTable } from './markdown-table'

const TITLE = /^(title|heading)$/i
const BODY = /^(text|content|body|markdown)$/i
const LONGEST_LINE = 200
const WIDEST_TABLE = 30

const isShort = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.length <= LONGEST_LINE && !value.includes('\n')
    : value === null || typeof value !== 'object'

const isFlat = (value: unknown): value is Cells =>
  isRecord(value) && Object.entries(value).every(([key, inner]) => isShort(inner) && !BODY.test(key))

const shown = (value: unknown): string => (isBlank(value) ? '' : asText(value))

const heading = (text: string, level: number): string => `${'#'.repeat(Math.min(level, 6))} ${text}`

function listBlocks(items: unknown[], level: number): string[] {
  if (items.every(isShort)) return [items.map((item) => `- ${shown(item)}`).join('\n')]
  if (items.every(isFlat)) {
    const keys = [...new Set(items.flatMap((item) => Object.keys(item)))]
    if (keys.length <= WIDEST_TABLE)
      return [markdownTable([keys, ...items.map((item) => keys.map((key) => shown(item[key])))])]
  }
  return items.flatMap((item) => blocks(item, level))
}

function blocks(value: unknown, level: number): string[] {
  if (Array.isArray(value)) return listBlocks(value, level)
  if (!isRecord(value)) return [shown(value)]
  const entries = Object.entries(value).filter(([, inner]) => !isBlank(inner))
  const title = entries.find(([key, inner]) => TITLE.test(key) && isShort(inner))
  const below = title ? level + 1 : level
  const rest = entries
    .filter((entry) => entry !== title)
    .flatMap(([key, inner]) => {
      if (BODY.test(key)) return blocks(inner, below)
      const label = capitalise(words(key))
      return isShort(inner) ? [`${label}: ${shown(inner)}`] : [heading(label, below), ...blocks(inner, below + 1)]
    })
  return title ? [heading(shown(title[1]), level), ...rest] : rest
}

/** JSON as a document: keys become headings or labels, lists of records become tables, and strings stay as they are. */
export const jsonToMarkdown = (value: unknown): string => blocks(value, 1).filter(Boolean).join('\n\n')
