import { UserError } from '../../shared/errors'
import type { Review } from '../../shared/runs'
import { getText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import type { Material, RunKind } from './kind'
import { getReply } from './replies'

/** The spec of the run that each workspace read last: a screen asks about one run many times, and a spec can be megabytes. */
const lastSpec = new WeakMap<Workspace, { hash: string; spec: unknown }>()

export function specHash(workspace: Workspace, kind: Pick<RunKind, 'name'>, run: string): string {
  const record = workspace.get<{ hash: string }>(
    'SELECT spec_hash AS hash FROM runs WHERE id = ? AND kind = ? AND NOT deleted',
    run,
    kind.name,
  )
  if (!record) throw new UserError(`This workspace has no ${kind.name} run ${run}.`)
  return record.hash
}

export function loadMaterial<Spec>(workspace: Workspace, kind: RunKind<Spec>, run: string): Material<Spec> {
  const hash = specHash(workspace, kind, run)
  let cached = lastSpec.get(workspace)
  if (cached?.hash !== hash) lastSpec.set(workspace, (cached = { hash, spec: JSON.parse(getText(workspace, hash)) }))
  return {
    spec: cached.spec as Spec,
    text: (textHash) => getText(workspace, textHash),
    reply: (key) => getReply(workspace, run, key),
    reviews: workspace.all<Review>(
      'SELECT subject, decision, reason, at FROM reviews WHERE run = ? ORDER BY position',
      run,
    ),
  }
}
