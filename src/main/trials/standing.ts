import type { TrialSpec } from '../../shared/trials'
import { canonicalJson, sha256 } from '../store/ids'
import type { Workspace } from '../store/workspace'

type Tried = Pick<TrialSpec, 'judge' | 'system' | 'rubric' | 'policy'>

/** A rejection counts against a judge and prompt wherever it was served; clearing carries over only to the same set-up. */
function fingerprints({ judge, system, rubric, policy }: Tried): { identity: string; setup: string } {
  return {
    identity: sha256(canonicalJson([judge.spec, system])),
    setup: sha256(canonicalJson([judge, rubric.accuracy, policy.runs, policy.limits, policy.strict_quotes])),
  }
}

/** What earlier live trials in this workspace found. A deleted trial still counts against its judge, and never for it. */
export function standingOf(workspace: Workspace, trial: Tried): TrialSpec['standing'] {
  const earlier = workspace.all<{ id: string; outcome: string | null; clears: number | null }>(
    `SELECT id, outcome,
       outcome = 'not_rejected' AND setup = @setup AND NOT deleted AND results ->> '$.plan.borrowed_controls' IS NULL AS clears
     FROM trial_judges JOIN runs ON id = run WHERE identity = @identity ORDER BY runs.rowid`,
    fingerprints(trial),
  )
  return {
    cleared_by: earlier.findLast(({ clears }) => clears)?.id ?? null,
    rejected_by: earlier.filter(({ outcome }) => outcome === 'rejected').map(({ id }) => id),
  }
}

export function rememberJudge(workspace: Workspace, run: string, trial: Tried): void {
  workspace.run('INSERT INTO trial_judges VALUES (@run, @identity, @setup)', { run, ...fingerprints(trial) })
}
