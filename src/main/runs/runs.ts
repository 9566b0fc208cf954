import type { Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { Progress, RunKindName, RunSummary } from '../../shared/runs'
import { appendHistory } from '../store/history'
import { newId, now } from '../store/ids'
import { putText, releaseTexts, keepText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import type { RunKind } from './kind'
import { isWorking } from './lease'

interface RunRecord extends Omit<RunSummary, 'status' | 'progress' | 'signed' | 'opened'> {
  progress: string | null
  worker: string | null
  signed: number
  opened: number
}

const COLUMNS = 'id, kind, name, created_at AS createdAt, judge, outcome, progress, problem, worker, signed, opened'

const summarise = (workspace: Workspace, { worker, progress, signed, opened, ...run }: RunRecord): RunSummary => ({
  ...run,
  status: run.outcome ? 'finished' : isWorking(workspace, worker) ? 'running' : 'unfinished',
  progress: progress === null ? null : (JSON.parse(progress) as Progress),
  signed: signed === 1,
  opened: opened === 1,
})

export interface NewRun<Spec> {
  /** Give it where texts were stored for this run with `putText`. */
  id?: string
  name: string
  judge: string | null
  spec: Spec
}

/** Fixes a run's spec, and holds on to its texts so that deleting from the library cannot take them away. */
export function createRun<Spec>(
  workspace: Workspace,
  kind: RunKind<Spec>,
  { id = newId(), name, judge, spec }: NewRun<Spec>,
): string {
  workspace.transaction(() => {
    const hash = putText(workspace, id, JSON.stringify(spec))
    for (const text of kind.texts(spec)) keepText(workspace, id, text)
    workspace.run(
      'INSERT INTO runs (id, kind, name, created_at, spec_hash, judge) VALUES (?, ?, ?, ?, ?, ?)',
      id,
      kind.name,
      name,
      now(),
      hash,
      judge,
    )
    appendHistory(workspace, 'run.created', { run: id, kind: kind.name, name, judge, hash })
  })
  return id
}

export function getRun(workspace: Workspace, id: string): RunSummary {
  const run = workspace.get<RunRecord>(`SELECT ${COLUMNS} FROM runs WHERE id = ? AND NOT deleted`, id)
  if (!run) throw new UserError(`This workspace has no run ${id}.`)
  return summarise(workspace, run)
}

/** Newest first. */
export function listRuns(
  workspace: Workspace,
  { kind, search, offset, limit }: { kind?: RunKindName; search: string; offset: number; limit: number },
): Page<RunSummary> {
  const from = `FROM runs WHERE NOT deleted AND kind = coalesce(@kind, kind)
    AND instr(lower(name || ' ' || coalesce(judge, '') || ' ' || id), lower(@search))`
  const filter = { kind: kind ?? null, search }
  const rows = workspace.all<RunRecord>(`SELECT ${COLUMNS} ${from} ORDER BY rowid DESC LIMIT @limit OFFSET @offset`, {
    ...filter,
    limit,
    offset,
  })
  return {
    total: workspace.count(`SELECT count(*) ${from}`, filter),
    rows: rows.map((run) => summarise(workspace, run)),
  }
}

export function assertUnsigned(workspace: Workspace, id: string): RunSummary {
  const run = getRun(workspace, id)
  if (run.signed) throw new UserError(`“${run.name}” is signed, so it can be neither changed nor deleted.`)
  return run
}

export function renameRun(workspace: Workspace, id: string, name: string): void {
  workspace.transaction(() => {
    assertUnsigned(workspace, id)
    workspace.run('UPDATE runs SET name = ? WHERE id = ?', name, id)
  })
}

export function deleteRun(workspace: Workspace, id: string): void {
  workspace.transaction(() => {
    const { name, status, outcome } = assertUnsigned(workspace, id)
    if (status === 'running') throw new UserError(`Pause “${name}” before deleting it.`)
    for (const table of ['replies', 'reviews', 'run_rows']) workspace.run(`DELETE FROM ${table} WHERE run = ?`, id)
    workspace.run("UPDATE runs SET deleted = 1, results = NULL, notes = '' WHERE id = ?", id)
    releaseTexts(workspace, id)
    appendHistory(workspace, 'run.deleted', { run: id, name, outcome })
  })
}
