import { existsSync, realpathSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { UserError } from '../../shared/errors'
import { newId } from '../store/ids'
import type { Workspace } from '../store/workspace'

// A lease is a lock on an empty file beside the workspace. The system drops it when its holder dies, however that
// happens, so it needs no heartbeat and is not fooled by a process id that was used again. SQLite does the locking.
const lockFile = (workspace: Workspace, worker: string): string =>
  `${realpathSync(workspace.path)}-lease-${worker.replace(/\W/g, '')}`

/** Whether the process that took a run still holds it. */
export function isWorking(workspace: Workspace, worker: string | null): boolean {
  if (worker === null || !existsSync(lockFile(workspace, worker))) return false
  let probe: Database.Database | undefined
  try {
    probe = new Database(lockFile(workspace, worker), { readonly: true, timeout: 0 })
    probe.pragma('user_version')
    return false
  } catch (error) {
    return error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY'
  } finally {
    probe?.close()
  }
}

/** Does `work` as the only one working on a run, in any process. */
export async function withLease<Result>(
  workspace: Workspace,
  run: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const worker = newId()
  const path = lockFile(workspace, worker)
  const lock = new Database(path)
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    workspace.transaction(() => {
      const held = workspace.get<{ name: string; worker: string | null }>(
        'SELECT name, worker FROM runs WHERE id = ? AND NOT deleted',
        run,
      )
      if (!held) throw new UserError(`This workspace has no run ${run}.`)
      if (isWorking(workspace, held.worker)) throw new UserError(`“${held.name}” is already running. Pause it first.`)
      if (held.worker !== null) rmSync(lockFile(workspace, held.worker), { force: true })
      workspace.run('UPDATE runs SET worker = ?, halt = NULL WHERE id = ?', worker, run)
    })
    try {
      return await work()
    } finally {
      workspace.run('UPDATE runs SET worker = NULL WHERE id = ?', run)
    }
  } finally {
    lock.close()
    rmSync(path, { force: true })
  }
}
