import { UserError } from '../../shared/errors'
import type { PairSetSummary } from '../../shared/library'
import { mapTexts, type Pair, type StoredPair } from '../../shared/pairs'
import { appendHistory } from '../store/history'
import { newId, now } from '../store/ids'
import { getText, putText, releaseTexts } from '../store/texts'
import type { Workspace } from '../store/workspace'

export const PAIR_SET_COLUMNS = 'id, name, pairs, controls, created_at AS createdAt'

/** Stores pairs as they stream in, all or none. Saving the same set under the same name again changes nothing. */
export function savePairSet(workspace: Workspace, name: string, pairs: Iterable<Pair>): PairSetSummary {
  return workspace.transaction(() => {
    const id = newId()
    const stored = Array.from(pairs, (pair) => mapTexts(pair, (text) => putText(workspace, id, text)))
    const hash = putText(workspace, id, JSON.stringify(stored))
    const same = workspace.get<{ id: string }>('SELECT id FROM pair_sets WHERE pairs_hash = ? AND name = ?', hash, name)
    if (same) {
      releaseTexts(workspace, id)
      return getPairSet(workspace, same.id)
    }
    const controls = stored.filter((pair) => pair.expected).length
    workspace.run('INSERT INTO pair_sets VALUES (?, ?, ?, ?, ?, ?)', id, name, hash, stored.length, controls, now())
    appendHistory(workspace, 'pairs.imported', { set: id, name, pairs: stored.length, hash })
    return getPairSet(workspace, id)
  })
}

export function getPairSet(workspace: Workspace, id: string): PairSetSummary & { hash: string } {
  const set = workspace.get<PairSetSummary & { hash: string }>(
    `SELECT ${PAIR_SET_COLUMNS}, pairs_hash AS hash FROM pair_sets WHERE id = ?`,
    id,
  )
  if (!set) throw new UserError(`This workspace has no set of pairs ${id}.`)
  return set
}

export const loadPairs = (workspace: Workspace, set: string): StoredPair[] =>
  JSON.parse(getText(workspace, getPairSet(workspace, set).hash)) as StoredPair[]
