import type { Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { PairListing, PairSetSummary } from '../../shared/library'
import { mapTexts, type Pair, type StoredPair } from '../../shared/pairs'
import type { Mapping } from '../../shared/tables'
import { writePairs } from '../export/pairs'
import { openPairs } from '../import/pairs'
import { appendHistory } from '../store/history'
import { newId, now } from '../store/ids'
import { getText, putText, releaseTexts } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { type Listing, listByName } from './listing'

const PAIR_SET_COLUMNS = 'id, name, pairs, controls, created_at AS createdAt'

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

/** One set for each file: all of them, or none. */
export async function importPairs(workspace: Workspace, paths: string[], mapping?: Mapping): Promise<PairSetSummary[]> {
  const files = await Promise.all(paths.map((path) => openPairs(path, mapping)))
  return workspace.transaction(() => files.map(({ name, pairs }) => savePairSet(workspace, name, pairs)))
}

export const listPairSets = (workspace: Workspace, listing: Listing): Page<PairSetSummary> =>
  listByName(workspace, { table: 'pair_sets', columns: PAIR_SET_COLUMNS, order: 'rowid DESC' }, listing)

export function listPairs(workspace: Workspace, set: string, { search, offset, limit }: Listing): Page<PairListing> {
  const wanted = search.trim().toLowerCase()
  const pairs = loadPairs(workspace, set).filter(({ id, kind = '' }) => `${id} ${kind}`.toLowerCase().includes(wanted))
  const rows = pairs.slice(offset, offset + limit).map(({ id, expected, kind }) => ({ id, expected, kind }))
  return { total: pairs.length, rows }
}

export function getPair(workspace: Workspace, set: string, id: string): Pair {
  const pair = loadPairs(workspace, set).find((stored) => stored.id === id)
  if (!pair) throw new UserError(`This set has no pair ${id}.`)
  return mapTexts(pair, (hash) => getText(workspace, hash))
}

export function exportPairs(workspace: Workspace, set: string, path: string, inputs: string[] = []): void {
  const pairs = loadPairs(workspace, set)
    .values()
    .map((pair) => mapTexts(pair, (hash) => getText(workspace, hash)))
  writePairs(workspace, path, pairs, inputs)
}

export function renamePairSet(workspace: Workspace, set: string, name: string): void {
  workspace.transaction(() => {
    appendHistory(workspace, 'pairs.renamed', { set, from: getPairSet(workspace, set).name, name })
    workspace.run('UPDATE pair_sets SET name = ? WHERE id = ?', name, set)
  })
}

export function deletePairSet(workspace: Workspace, set: string): void {
  workspace.transaction(() => {
    appendHistory(workspace, 'pairs.deleted', { set, name: getPairSet(workspace, set).name })
    workspace.run('DELETE FROM pair_sets WHERE id = ?', set)
    releaseTexts(workspace, set)
  })
}
