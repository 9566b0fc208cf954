import { basename } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import { ARTICLE_LAYOUT } from '../../../shared/grounding-tables'
import { type Mapping, TABLE_EXTENSIONS } from '../../../shared/tables'
import { readDocuments } from '../../import/documents'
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

/** A document's scope is the folder that it stands in, directly under the one given. */
async function fromDocuments(path: string, warn: (warning: string) => void): Promise<Article[]> {
  const { documents, refused } = await readDocuments([path])
  for (const { reason } of refused) warn(`Left out of the snapshot: ${reason}`)
  return documents.map(({ name, text }) => ({
    id: name,
    title: /^\s*#+ +(.+)/.exec(text)?.[1]?.trim() ?? withoutExtension(basename(name)).replace(/[-_]+/g, ' '),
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
  const isTable = !inspect(path).isDirectory() && TABLE_EXTENSIONS.includes(extensionOf(path))
  const articles = await (isTable ? fromRows(path, mapping) : fromDocuments(path, warn))
  const kept = articles.filter(({ title, text }) => /\S/.test(title) || /\S/.test(text))
  if (kept.length === 0) throw new UserError(`${basename(path)} has no article with any text.`)
  return kept
}
