import type { Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { DocumentSummary, DocumentView, Excerpt, ImportedDocuments } from '../../shared/library'
import { typeset } from '../dossiers/typeset'
import { readDocuments } from '../import/documents'
import type { Evidence } from '../import/evidence'
import { appendHistory } from '../store/history'
import { newId, now, sha256 } from '../store/ids'
import { getText, putText, releaseTexts } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { readBlocks } from '../text/markdown'
import { type Listing, listByName } from './listing'

const EXCERPT_LENGTH = 100_000

const DOCUMENT_COLUMNS = 'id, name, format, length, evidence_name AS evidenceName, created_at AS createdAt'

export interface NewDocument {
  name: string
  format: string
  text: string
  evidence?: Evidence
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

export async function importDocuments(workspace: Workspace, paths: string[]): Promise<ImportedDocuments> {
  const { documents, refused } = await readDocuments(paths)
  return { documents: workspace.transaction(() => documents.map((read) => saveDocument(workspace, read))), refused }
}

export const listDocuments = (workspace: Workspace, listing: Listing): Page<DocumentSummary> =>
  listByName(workspace, { table: 'documents', columns: DOCUMENT_COLUMNS, order: 'name COLLATE NOCASE' }, listing)

export function viewDocument(workspace: Workspace, id: string): DocumentView {
  const { textHash, evidenceHash, ...summary } = getDocument(workspace, id)
  const excerpt = (hash: string): Excerpt => {
    const text = getText(workspace, hash)
    return { text: text.slice(0, EXCERPT_LENGTH), length: text.length }
  }
  const content = excerpt(textHash)
  const blocks = typeset(content.text, readBlocks(content.text))
  return { ...summary, content, blocks, evidence: evidenceHash ? excerpt(evidenceHash) : null }
}

/** Runs and sets of pairs keep the evidence that they were made with. */
export function attachEvidence(workspace: Workspace, id: string, evidence: Evidence | null): void {
  workspace.transaction(() => {
    const text = getText(workspace, getDocument(workspace, id).textHash)
    releaseTexts(workspace, id)
    putText(workspace, id, text)
    const hash = evidence && putText(workspace, id, evidence.text)
    const name = evidence?.name ?? null
    workspace.run('UPDATE documents SET evidence_hash = ?, evidence_name = ? WHERE id = ?', hash, name, id)
    appendHistory(workspace, evidence ? 'evidence.attached' : 'evidence.removed', { document: id, name, hash })
  })
}

export function renameDocument(workspace: Workspace, id: string, name: string): void {
  workspace.transaction(() => {
    appendHistory(workspace, 'document.renamed', { document: id, from: getDocument(workspace, id).name, name })
    workspace.run('UPDATE documents SET name = ? WHERE id = ?', name, id)
  })
}

export function deleteDocument(workspace: Workspace, id: string): void {
  workspace.transaction(() => {
    appendHistory(workspace, 'document.deleted', { document: id, name: getDocument(workspace, id).name })
    workspace.run('DELETE FROM documents WHERE id = ?', id)
    releaseTexts(workspace, id)
  })
}
