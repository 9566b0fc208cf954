import { basename } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import { ARTICLE_LAYOUT } from '../../../shared/grounding-tables'
import { type Mapping, TABLE_EXTENSIONS } from '../../../shared/tables'
import { readDocuments } from '../../import/documents'
import { isEvidenceFile, namesUnder } from '../../import/documents/find'
import { extensionOf, inspect, withoutExtension } from '../../import/files'
import { idSchema, readRows, withUniqueIds } from '../../import/rows'
import { asText } from '../../import/tables/cells'

export interface Article {
  id: string
  title: string
  text: string
  scopes: string[]
}

const rowSchema = z.object({
  id: idSchema.optional(),
  title: z.string().default(''),
  text: z.string(),
  scope: z.unknown().optional(),
})

const HTML = /^\s*<(?:p|div|h[1-6]|ul|ol|table|html|section|article)[\s>]/i

const isTable = (path: string): boolean => TABLE_EXTENSIONS.includes(extensionOf(path))

const scopesIn = (cell: unknown): string[] =>
  [cell ?? []]
    .flat()
    .flatMap((scope) => asText(scope).split(/[,;|]/))
    .map((scope) => scope.trim())
    .filter(Boolean)

async function fromRows(path: string, mapping: Mapping): Promise<Article[]> {
  const rows = await readRows(path, {
    schema: rowSchema,
    columns: ARTICLE_LAYOUT.columns,
    mapping,
    keepBlank: ['text'],
  })
  const numbered = Iterator.from(rows).map(({ where, value }, at) => ({
    where,
    value: { ...value, id: value.id ?? String(at + 1) },
  }))
  const articles: Article[] = []
  for (const { where, value } of withUniqueIds(numbered)) {
    const text = HTML.test(value.text)
      ? (await import('../../import/documents/html')).htmlToMarkdown(value.text, where)
      : value.text
    articles.push({ id: value.id, title: value.title, text, scopes: scopesIn(value.scope) })
  }
  return articles
}

const TITLE = /^\s*(?:---\r?\n(?:.*\r?\n){0,20}?title: *["']?(.+?)["']?\r?\n|#+ +(.+))/

/** From its front matter, its opening heading, or else its file's name. */
function titleOf(name: string, text: string): string {
  const [, stated, heading] = TITLE.exec(text) ?? []
  return (stated ?? heading ?? withoutExtension(basename(name)).replace(/[-_]+/g, ' ')).trim()
}

/** A document's scope is the folder that it stands in, directly under the one given. */
async function fromDocuments(path: string, warn: (warning: string) => void): Promise<Article[]> {
  const { documents, refused } = await readDocuments([path])
  for (const { reason } of refused) warn(`Left out of the snapshot: ${reason}`)
  for (const name of inspect(path).isDirectory() ? namesUnder(path) : []) {
    if (isTable(name) && extensionOf(name) !== 'json' && !isEvidenceFile(name))
      warn(`Left out of the snapshot: ${name} is a table. A table of articles is a base of its own.`)
  }
  return documents.map(({ name, text }) => ({
    id: name,
    title: titleOf(name, text),
    text,
    scopes: name.split('/').slice(0, -1).slice(0, 1),
  }))
}

/** A knowledge base: a folder of documents, one document, or a table of articles. */
export async function readArticles(
  path: string,
  mapping: Mapping,
  warn: (warning: string) => void,
): Promise<Article[]> {
  const hasRows = !inspect(path).isDirectory() && isTable(path)
  const articles = await (hasRows ? fromRows(path, mapping) : fromDocuments(path, warn))
  const kept = articles.filter(({ title, text }) => /\S/.test(title) || /\S/.test(text))
  if (kept.length === 0) throw new UserError(`${basename(path)} has no article with any text.`)
  return kept
}
