import { UserError } from '../../shared/errors'
import type { RecordSummary } from '../../shared/records'
import type { Context } from '../context'
import { saveReply } from '../runs/replies'
import { saveRows } from '../runs/results'
import { deleteRun } from '../runs/runs'
import { appendHistory } from '../store/history'
import { newId } from '../store/ids'
import { putText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import type { Recomputed } from './consistency'
import { mergeSignatures } from './countersign'
import type { Sealed } from './integrity'
import { findRecord, getRecord, keepRecord } from './store'
import { examineSound } from './verify'

/** The run gets an id of its own, and the results that were recomputed here. It is finished and signed from the start. */
function storeRun(workspace: Workspace, { manifest }: Sealed, { contents, results, detail }: Recomputed): string {
  const id = newId()
  const { kind, name, created_at, judge, outcome } = manifest.run
  for (const hash of contents.inputs) putText(workspace, id, contents.material.text(hash))
  workspace.run(
    `INSERT INTO runs (id, kind, name, created_at, spec_hash, judge, outcome, results, signed, opened)
     VALUES (@id, @kind, @name, @created_at, @spec, @judge, @outcome, @results, 1, 1)`,
    {
      id,
      kind,
      name,
      created_at,
      judge,
      outcome,
      spec: putText(workspace, id, contents.specText),
      results: JSON.stringify(results),
    },
  )
  for (const [key, reply] of contents.replies()) saveReply(workspace, id, key, reply)
  for (const review of contents.material.reviews) {
    workspace.run(
      'INSERT INTO reviews (run, subject, decision, reason, at) VALUES (@id, @subject, @decision, @reason, @at)',
      { id, ...review },
    )
  }
  saveRows(workspace, id, detail.rows)
  return id
}

/** Opening a record again adds the countersignatures that it has gained. */
export function openRecord(context: Context, archive: Buffer, source: string): RecordSummary {
  const { workspace } = context
  const { sealed, recomputed } = examineSound(context, archive, source)
  const { id, manifest } = sealed
  return workspace.transaction(() => {
    if (findRecord(context, id)) return mergeSignatures(context, sealed)
    const run = recomputed ? storeRun(workspace, sealed, recomputed) : null
    keepRecord(workspace, { ...sealed, run, opened: true }, archive)
    appendHistory(workspace, 'record.opened', {
      record: id,
      name: manifest.run.name,
      analyst: manifest.sign_off.analyst,
    })
    return getRecord(context, id)
  })
}

export function removeRecord(context: Context, record: string): void {
  const { workspace } = context
  workspace.transaction(() => {
    const { id, run, opened, manifest } = getRecord(context, record)
    if (!opened) throw new UserError('A record that was signed here stays. To correct it, sign the run again.')
    workspace.run('DELETE FROM records WHERE id = ?', id)
    appendHistory(workspace, 'record.removed', { record: id, name: manifest.run.name })
    if (!run) return
    workspace.run('UPDATE runs SET signed = 0 WHERE id = ?', run)
    deleteRun(workspace, run)
  })
}
