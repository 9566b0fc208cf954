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

export const indexOf = (base: number): string => `base_index_${base}`

/** “Billing”, “billing” and “Billing.” are one scope. */
export const scopeKey = (scope: string): string => scope.normalize('NFKC').toLowerCase().replace(/\.$/, '')

export const findBase = (workspace: Workspace, hash: string): Base | undefined =>
  workspace.get<Base>('SELECT id, fragments FROM bases WHERE hash = ?', hash)

function hashOf(articles: Article[]): string {
  const hash = createHash('sha256')
  for (const { id, title, text, scopes } of articles) hash.update(`${JSON.stringify([id, title, text, scopes])}\n`)
  return hash.digest('hex')
}

/** Returns the ids of its fragments. */
const saveArticle = (workspace: Workspace, base: number, { id, title, text }: Article): number[] =>
  splitArticle(text).map((piece) => {
    // The title says what a fragment is about, so each one is shown under it.
    const shown = piece.slice(0, title.length + 8).includes(title) ? piece : `${title}\n${piece}`.trim()
    const { lastInsertRowid } = workspace.run(
      'INSERT INTO base_fragments VALUES (NULL, ?, ?, ?)',
      base,
      id,
      shown.toWellFormed(),
    )
    workspace.run(
      `INSERT INTO ${indexOf(base)} (rowid, title, text) VALUES (?, ?, ?)`,
      lastInsertRowid,
      spaced(title),
      spaced(piece),
    )
    return Number(lastInsertRowid)
  })

/** Stores and indexes articles, unless the workspace has them already. Returns the id of their base. */
export function saveBase(workspace: Workspace, articles: Article[]): number {
  const hash = hashOf(articles)
  const same = findBase(workspace, hash)
  if (same) return same.id
  const allScopes = JSON.stringify([...new Set(articles.flatMap(({ scopes }) => scopes))].sort())
  const id = Number(
    workspace.run('INSERT INTO bases VALUES (NULL, ?, ?, 0, ?)', hash, articles.length, allScopes).lastInsertRowid,
  )
  const index = indexOf(id)
  workspace.db.exec(
    `CREATE VIRTUAL TABLE ${index} USING fts5(title, text, content = '', tokenize = 'porter unicode61 remove_diacritics 2')`,
  )
  for (const alike of Map.groupBy(articles, ({ scopes }) => scopes.join('\n')).values()) {
    const fragments = alike.flatMap((article) => saveArticle(workspace, id, article))
    for (const scope of alike[0]!.scopes) {
      workspace.run('INSERT INTO base_scopes VALUES (?, ?, ?, ?)', id, scopeKey(scope), fragments[0], fragments.at(-1))
    }
    workspace.run('UPDATE bases SET fragments = fragments + ? WHERE id = ?', fragments.length, id)
  }
  workspace.run(`INSERT INTO ${index} (${index}) VALUES ('optimize')`)
  return id
}

export function dropBase(workspace: Workspace, id: number): void {
  workspace.db.exec(`DROP TABLE ${indexOf(id)}`)
  workspace.run('DELETE FROM bases WHERE id = ?', id)
}

/** The fragments to search. None has an id below `first` or above `last`. */
export interface Scope {
  first: number
  last: number
  has(fragment: number): boolean
}

/** The fragments that are in any of the scopes. With no scope named, all are. */
export function scopeOf(workspace: Workspace, base: Base, scopes: string[]): Scope {
  if (scopes.length === 0) return { first: 0, last: Number.MAX_SAFE_INTEGER, has: () => true }
  const ranges = scopes.flatMap((scope) =>
    workspace.all<{ first: number; last: number }>(
      'SELECT first, last FROM base_scopes WHERE base = ? AND scope = ?',
      base.id,
      scopeKey(scope),
    ),
  )
  return {
    first: ranges.reduce((least, { first }) => Math.min(least, first), Number.MAX_SAFE_INTEGER),
    last: ranges.reduce((most, { last }) => Math.max(most, last), 0),
    has: (fragment) => ranges.some(({ first, last }) => first <= fragment && fragment <= last),
  }
}

export const getFragment = (workspace: Workspace, id: number): Fragment =>
  workspace.get<Fragment>('SELECT article AS id, text FROM base_fragments WHERE id = ?', id)!
