import { sha256 } from './ids'
import type { Workspace } from './workspace'

/** Stores a text for `owner` (the id of a document, set, snapshot or run) and returns its hash. */
export function putText(workspace: Workspace, owner: string, text: string): string {
  // SQLite stores UTF-8, which has no lone surrogates; what is hashed must be what is read back.
  const body = text.toWellFormed()
  const hash = sha256(body)
  workspace.run('INSERT OR IGNORE INTO texts (hash, body) VALUES (?, ?)', hash, body)
  keepText(workspace, owner, hash)
  return hash
}

export function keepText(workspace: Workspace, owner: string, hash: string): void {
  workspace.run('INSERT OR IGNORE INTO text_uses (owner, hash) VALUES (?, ?)', owner, hash)
}

export function getText(workspace: Workspace, hash: string): string {
  const row = workspace.get<{ body: string }>('SELECT body FROM texts WHERE hash = ?', hash)
  if (!row) throw new Error(`The workspace has lost the text ${hash}.`)
  return row.body
}

/** Lets go of an owner's texts, and deletes those that nothing else uses. */
export function releaseTexts(workspace: Workspace, owner: string): void {
  workspace.run(
    `DELETE FROM texts WHERE hash IN (
       SELECT hash FROM text_uses WHERE owner = @owner EXCEPT SELECT hash FROM text_uses WHERE owner != @owner)`,
    { owner },
  )
  workspace.run('DELETE FROM text_uses WHERE owner = ?', owner)
}
