import { UserError } from '../../shared/errors'
import type { DocumentSummary } from '../../shared/library'
import { appendHistory } from '../store/history'
import { newId, now, sha256 } from '../store/ids'
import { putText } from '../store/texts'
import type { Workspace } from '../store/workspace'

export const DOCUMENT_COLUMNS = 'id, name, format, length, evidence_name AS evidenceName, created_at AS createdAt'

export interface NewDocument {
  name: string
  format: string
  text: string
  /** `text` is JSON, whatever file it came from: a table becomes an array of rows. */
  evidence?: { name: string; text: string }
}

export interface StoredDocument extends DocumentSummary {
  textHash: string
  evidenceHash: string | null
}

/** Saving the same document with the same evidence again changes nothing. */
export function saveDocument(workspace: Workspace, { name, format, text, evidence }: NewDocument): StoredDocument {
  return workspace.transaction(() => {
    const same = workspace.get<{ id: string }>(
      'SELECT id FROM documents WHERE text_hash = ? AND name = ? AND evidence_hash IS ?',
      sha256(text),
      name,
      evidence ? sha256(evidence.text) : null,
    )
    if (same) return getDocument(workspace, same.id)
    const id = newId()
    const hash = putText(workspace, id, text)
    const evidenceHash = evidence ? putText(workspace, id, evidence.text) : null
    workspace.run(
      'INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      id,
      name,
      format,
      hash,
      text.length,
      evidenceHash,
      evidence?.name ?? null,
      now(),
    )
    appendHistory(workspace, 'document.imported', { document: id, name, hash })
    return getDocument(workspace, id)
  })
}

export function getDocument(workspace: Workspace, id: string): StoredDocument {
  const document = workspace.get<StoredDocument>(
    `SELECT ${DOCUMENT_COLUMNS}, text_hash AS textHash, evidence_hash AS evidenceHash FROM documents WHERE id = ?`,
    id,
  )
  if (!document) throw new UserError(`This workspace has no document ${id}.`)
  return document
}
