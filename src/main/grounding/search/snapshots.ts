import { basename, resolve } from 'node:path'
import { UserError } from '../../../shared/errors'
import type { Snapshot } from '../../../shared/search'
import type { Mapping } from '../../../shared/tables'
import { parseTime } from '../../import/time'
import { appendHistory } from '../../store/history'
import { newId, now } from '../../store/ids'
import type { Workspace } from '../../store/workspace'
import { readArticles } from '../formats/articles'
import { dropBase, saveBase } from './bases'

/** The same articles imported again within this many days are the same capture. */
const SAME_CAPTURE_DAYS = 1 / 24

const SELECT = `SELECT snapshots.id, name, hash, captured_at, dated_by, articles, fragments, scopes
  FROM snapshots JOIN bases ON bases.id = base`

function select(workspace: Workspace, where: string, ...values: unknown[]): Snapshot[] {
  const rows = workspace.all<Omit<Snapshot, 'scopes'> & { scopes: string }>(
    `${SELECT} WHERE ${where} ORDER BY snapshots.rowid DESC`,
    ...values,
  )
  return rows.map((row) => ({ ...row, scopes: JSON.parse(row.scopes) as string[] }))
}

/** Newest first. */
export const listSnapshots = (workspace: Workspace, search: string): Snapshot[] =>
  select(workspace, `instr(lower(name || ' ' || snapshots.id), lower(?))`, search)

export function getSnapshot(workspace: Workspace, id: string): Snapshot {
  const [snapshot] = select(workspace, 'snapshots.id = ?', id)
  if (!snapshot) throw new UserError(`This workspace has no snapshot ${id}.`)
  return snapshot
}

export async function importSnapshot(
  workspace: Workspace,
  {
    path,
    name = basename(resolve(path)),
    time,
    mapping = {},
  }: { path: string; name?: string; time?: string; mapping?: Mapping },
): Promise<{ snapshot: Snapshot; warnings: string[] }> {
  const dating =
    time === undefined
      ? { captured_at: now(), dated_by: 'import' }
      : { captured_at: parseTime(time), dated_by: 'analyst' }
  const warnings: string[] = []
  const articles = await readArticles(path, mapping, (warning) => warnings.push(warning))
  const snapshot = workspace.transaction(() => {
    const row = { id: newId(), name, base: saveBase(workspace, articles), ...dating }
    const [same] = select(
      workspace,
      'base = @base AND name = @name AND dated_by = @dated_by AND abs(julianday(captured_at) - julianday(@captured_at)) <= @days',
      { ...row, days: time === undefined ? SAME_CAPTURE_DAYS : 0 },
    )
    if (same) return same
    workspace.run('INSERT INTO snapshots VALUES (@id, @name, @base, @captured_at, @dated_by)', row)
    const saved = getSnapshot(workspace, row.id)
    appendHistory(workspace, 'snapshot.imported', { snapshot: row.id, name, hash: saved.hash, ...dating })
    return saved
  })
  return { snapshot, warnings }
}

export function renameSnapshot(workspace: Workspace, id: string, name: string): void {
  workspace.run('UPDATE snapshots SET name = ? WHERE id = ?', name, getSnapshot(workspace, id).id)
}

/** Runs keep the fragments that they found, so their results stand. */
export function deleteSnapshot(workspace: Workspace, id: string): void {
  workspace.transaction(() => {
    const { name, hash } = getSnapshot(workspace, id)
    const { base } = workspace.get<{ base: number }>('DELETE FROM snapshots WHERE id = ? RETURNING base', id)!
    if (select(workspace, 'base = ?', base).length === 0) dropBase(workspace, base)
    appendHistory(workspace, 'snapshot.deleted', { snapshot: id, name, hash })
  })
}
