import { UserError } from '../../../shared/errors'
import type { PairSetSummary } from '../../../shared/library'
import type { Pair } from '../../../shared/pairs'
import { writePairs } from '../../export/pairs'
import { inputFiles } from '../../import/documents/find'
import { savePairSet } from '../../library/pair-sets'
import type { Workspace } from '../../store/workspace'
import { toPair } from '../control'
import { contentsOf, draftRecord } from './drafts'
import { allItems, isInSet } from './items'
import { sourceLoader } from './views'

function pairsOf(workspace: Workspace, draft: string): Iterable<Pair> {
  const { name } = draftRecord(workspace, draft)
  const items = allItems(workspace, draft).filter(isInSet)
  if (items.length === 0) throw new UserError(`“${name}” has no controls.`)
  const sourceOf = sourceLoader(workspace, draft)
  return items.values().map((item) => toPair(item.id, item.control, sourceOf(item)))
}

export function freeze(workspace: Workspace, draft: string): PairSetSummary {
  return workspace.transaction(() => {
    const record = draftRecord(workspace, draft)
    const { hash } = contentsOf(workspace, draft)
    const isFrozen = hash === record.frozen_hash
    const version = record.version + (isFrozen ? 0 : 1)
    const name = isFrozen ? record.frozen_name! : `${record.name} v${version}`
    const set = savePairSet(workspace, name, pairsOf(workspace, draft))
    workspace.run(
      'UPDATE drafts SET version = ?, frozen_name = ?, frozen_hash = ? WHERE id = ?',
      version,
      name,
      hash,
      draft,
    )
    return set
  })
}

/** `inputs` are the files and folders that the documents came from. */
export const exportPairs = (workspace: Workspace, draft: string, path: string, inputs: string[]): void =>
  writePairs(workspace, path, pairsOf(workspace, draft), inputFiles(inputs))
