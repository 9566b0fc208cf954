import { type Draft, type DraftSummary, type Skipped, STATUSES, type Status } from '../../../shared/controls'
import type { Page } from '../../../shared/define-call'
import { UserError } from '../../../shared/errors'
import { FAMILIES } from '../../../shared/pairs'
import { getDocument } from '../../library/documents'
import { newId, now, sha256 } from '../../store/ids'
import { getText, keepText, releaseTexts } from '../../store/texts'
import type { Workspace } from '../../store/workspace'
import type { Source } from '../control'
import { IN_SET, nextStep } from './items'

export interface DraftRecord {
  id: string
  name: string
  created_at: string
  skipped: string
  task_pairs: string | null
  version: number
  frozen_name: string | null
  frozen_hash: string | null
}

interface SourceRecord {
  name: string
  text_hash: string
  evidence_hash: string | null
}

export function draftRecord(workspace: Workspace, id: string): DraftRecord {
  const record = workspace.get<DraftRecord>('SELECT * FROM drafts WHERE id = ?', id)
  if (!record) throw new UserError(`This workspace has no draft ${id}.`)
  return record
}

/** How many controls are in the set, and a hash that changes whenever one of them does. */
export function contentsOf(workspace: Workspace, draft: string): { controls: number; hash: string } {
  const { controls, all } = workspace.get<{ controls: number; all: string | null }>(
    `SELECT count(*) AS controls,
       group_concat(id || json_extract(control, '$.kind', '$.decidable_from', '$.author', '$.original') ORDER BY position) AS "all"
     FROM draft_controls WHERE draft = ? AND ${IN_SET}`,
    draft,
  )!
  return { controls, hash: sha256(all ?? '') }
}

export function summarise(workspace: Workspace, record: DraftRecord): DraftSummary {
  const { controls, hash } = contentsOf(workspace, record.id)
  const frozen = hash === record.frozen_hash
  const version = record.version + (frozen ? 0 : 1)
  return { id: record.id, name: record.name, createdAt: record.created_at, controls, version, frozen }
}

/** Newest first. */
export function listDrafts(
  workspace: Workspace,
  filter: { search: string; offset: number; limit: number },
): Page<DraftSummary> {
  const from = 'FROM drafts WHERE instr(lower(name), lower(@search))'
  const records = workspace.all<DraftRecord>(`SELECT * ${from} ORDER BY rowid DESC LIMIT @limit OFFSET @offset`, filter)
  return {
    total: workspace.count(`SELECT count(*) ${from}`, { search: filter.search }),
    rows: records.map((record) => summarise(workspace, record)),
  }
}

export const sourceRecords = (workspace: Workspace, draft: string): SourceRecord[] =>
  workspace.all('SELECT name, text_hash, evidence_hash FROM draft_sources WHERE draft = ? ORDER BY rowid', draft)

const toSource = (workspace: Workspace, { name, text_hash, evidence_hash }: SourceRecord): Source => ({
  id: text_hash,
  name,
  text: getText(workspace, text_hash),
  evidence: evidence_hash === null ? undefined : getText(workspace, evidence_hash),
})

export const loadSources = (workspace: Workspace, draft: string): Source[] =>
  sourceRecords(workspace, draft).map((record) => toSource(workspace, record))

export function loadSource(workspace: Workspace, draft: string, id: string): Source {
  const record = workspace.get<SourceRecord>('SELECT * FROM draft_sources WHERE draft = ? AND text_hash = ?', draft, id)
  if (!record) throw new UserError('That document is not in this draft.')
  return toSource(workspace, record)
}

export function getDraft(workspace: Workspace, id: string): Draft {
  const record = draftRecord(workspace, id)
  const counted = (status: Status): number =>
    workspace.count('SELECT count(*) FROM draft_controls WHERE draft = ? AND status = ?', id, status)
  return {
    ...summarise(workspace, record),
    sources: sourceRecords(workspace, id).map(({ name, text_hash, evidence_hash }) => ({
      id: text_hash,
      name,
      hasEvidence: evidence_hash !== null,
    })),
    statuses: Object.fromEntries(STATUSES.map((status) => [status, counted(status)])) as Draft['statuses'],
    kinds: workspace.all(
      `SELECT control ->> 'family' AS family, coalesce(control ->> '$.bait.kind', control ->> 'kind') AS kind, count(*) AS count
       FROM draft_controls WHERE draft = ? AND ${IN_SET} GROUP BY 1, 2 ORDER BY instr('${FAMILIES.join()}', family), 3 DESC, 2`,
      id,
    ),
    skipped: JSON.parse(record.skipped) as Skipped[],
    undo: nextStep(workspace, id, 'undo')?.label ?? null,
    redo: nextStep(workspace, id, 'redo')?.label ?? null,
  }
}

/** A text is one source however often it is added, and two sources never share a name: a trial counts them. */
export function addDocuments(workspace: Workspace, draft: string, documents: string[]): void {
  workspace.transaction(() => {
    draftRecord(workspace, draft)
    const names = new Set(sourceRecords(workspace, draft).map(({ name }) => name))
    for (const id of documents) {
      const { name, textHash, evidenceHash } = getDocument(workspace, id)
      let unique = name
      for (let copy = 2; names.has(unique); copy++) unique = `${name} (${copy})`
      names.add(unique)
      workspace.run(
        `INSERT INTO draft_sources VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET evidence_hash = coalesce(evidence_hash, excluded.evidence_hash)`,
        draft,
        unique,
        textHash,
        evidenceHash,
      )
      for (const hash of [textHash, evidenceHash]) if (hash) keepText(workspace, draft, hash)
    }
  })
}

export function createDraft(workspace: Workspace, name: string, documents: string[]): DraftSummary {
  return workspace.transaction(() => {
    const id = newId()
    workspace.run('INSERT INTO drafts (id, name, created_at) VALUES (?, ?, ?)', id, name, now())
    addDocuments(workspace, id, documents)
    return summarise(workspace, draftRecord(workspace, id))
  })
}

export function renameDraft(workspace: Workspace, id: string, name: string): void {
  draftRecord(workspace, id)
  workspace.run('UPDATE drafts SET name = ? WHERE id = ?', name, id)
}

/** Its frozen versions stay in the library. */
export function deleteDraft(workspace: Workspace, id: string): void {
  workspace.transaction(() => {
    draftRecord(workspace, id)
    workspace.run('DELETE FROM drafts WHERE id = ?', id)
    releaseTexts(workspace, id)
  })
}
