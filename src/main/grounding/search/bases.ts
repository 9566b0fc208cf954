import { createHash } from 'node:crypto'
import type { Fragment } from '../../../shared/search'
import type { Workspace } from '../../store/workspace'
import type { Article } from '../formats/articles'
import { splitArticle } from './split'
import { spaced } from './terms'

/** The content of a knowledge base. Snapshots with the same articles share one. */
export interface Base {
  id: number
  fragments: number
}

/** Scores by the id of the fragment. */
export type Scores = Map<number, number>

export const indexOf = ({ id }: Pick<Base, 'id'>): string => `base_index_${id}`

export const findBase = (workspace: Workspace, hash: string): Base | undefined =>
  workspace.get<Base>('SELECT id, fragments FROM bases WHERE hash = ?', hash)

function hashOf(articles: Article[]): string {
  const hash = createHash('sha256')
  for (const { id, title, text, scopes } of articles) hash.update(`${JSON.stringify([id, title, text, scopes])}\n`)
  return hash.digest('hex')
}

/** Stores and indexes articles, unless the workspace has them already. Returns the id of their base. */
export function saveBase(workspace: Workspace, articles: Article[]): number {
  const hash = hashOf(articles)
  const same = findBase(workspace, hash)
  if (same) return same.id
  const allScopes = JSON.stringify([...new Set(articles.flatMap(({ scopes }) => scopes))].sort())
  const id = Number(
    workspace.run('INSERT INTO bases VALUES (NULL, ?, ?, 0, ?)', hash, articles.length, allScopes).lastInsertRowid,
  )
  const index = indexOf({ id })
  workspace.db.exec(
    `CREATE VIRTUAL TABLE ${index} USING fts5(title, text, content = '', tokenize = 'porter unicode61 remove_diacritics 2')`,
  )
  let fragments = 0
  for (const { id: article, title, text, scopes } of articles) {
    for (const piece of splitArticle(text)) {
      // The title says what a fragment is about, so each one is shown under it.
      const shown = piece.slice(0, title.length + 8).includes(title) ? piece : `${title}\n${piece}`.trim()
      const row = workspace.run(
        'INSERT INTO base_fragments VALUES (NULL, ?, ?, ?, ?)',
        id,
        article,
        JSON.stringify(scopes),
        shown.toWellFormed(),
      )
      workspace.run(
        `INSERT INTO ${index} (rowid, title, text) VALUES (?, ?, ?)`,
        row.lastInsertRowid,
        spaced(title),
        spaced(piece),
      )
      fragments++
    }
  }
  workspace.run(`INSERT INTO ${index} (${index}) VALUES ('optimize')`)
  workspace.run('UPDATE bases SET fragments = ? WHERE id = ?', fragments, id)
  return id
}

export function dropBase(workspace: Workspace, id: number): void {
  workspace.db.exec(`DROP TABLE ${indexOf({ id })}`)
  workspace.run('DELETE FROM bases WHERE id = ?', id)
}

/** Tells the fragments that are in any of the scopes, in any letter case. With no scope named, all are. */
export function scopeFilter(workspace: Workspace, base: Base, scopes: string[]): (fragment: number) => boolean {
  if (scopes.length === 0) return () => true
  const rows = workspace.all<{ id: number }>(
    `SELECT id FROM base_fragments WHERE base = @base AND scopes IN (
       SELECT sets.scopes FROM (SELECT DISTINCT scopes FROM base_fragments WHERE base = @base) AS sets, json_each(sets.scopes)
       WHERE lower(value) IN (SELECT lower(value) FROM json_each(@scopes)))`,
    { base: base.id, scopes: JSON.stringify(scopes) },
  )
  const inScope = new Set(rows.map(({ id }) => id))
  return (fragment) => inScope.has(fragment)
}

export const getFragment = (workspace: Workspace, id: number): Fragment =>
  workspace.get<Fragment>('SELECT article AS id, text FROM base_fragments WHERE id = ?', id)!
