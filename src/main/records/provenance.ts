import { UserError } from '../../shared/errors'
import type { Provenance } from '../../shared/manifest'
import { kindNamed } from '../runs/kinds'
import { specHash } from '../runs/material'
import { allReplies } from '../runs/replies'
import { getRun } from '../runs/runs'
import type { Workspace } from '../store/workspace'
import { THIS_BUILD } from './build'
import { modelsOf } from './contents'
import { notesOf } from './store'

type OtherRun = Provenance['other_runs'][number]

/** Deleted runs are among them, so that a lucky rerun cannot hide the rest. */
const otherRuns = (workspace: Workspace, filter: { id: string; judge: string | null; spec: string }): OtherRun[] =>
  workspace
    .all<Omit<OtherRun, 'deleted' | 'opened'> & { deleted: number; opened: number }>(
      `SELECT id, kind, created_at, outcome, deleted, opened FROM runs
       WHERE id != @id AND (judge = @judge OR spec_hash = @spec) AND NOT (opened AND deleted) ORDER BY rowid`,
      filter,
    )
    .map((run) => ({ ...run, deleted: run.deleted === 1, opened: run.opened === 1 }))

/** Only a finished run has a report. */
export function provenanceOf(workspace: Workspace, id: string): Provenance {
  const { kind, name, createdAt, judge, outcome } = getRun(workspace, id)
  if (!outcome) throw new UserError(`“${name}” is unfinished, so it has no report to read or sign. Resume it first.`)
  const spec = specHash(workspace, kindNamed(kind), id)
  const models = modelsOf(allReplies(workspace, id))
  return {
    ...THIS_BUILD,
    run: { id, kind, name, created_at: createdAt, judge, outcome, spec_sha256: spec, models },
    other_runs: otherRuns(workspace, { id, judge, spec }),
    documents: true,
    notes: notesOf(workspace, id),
  }
}
