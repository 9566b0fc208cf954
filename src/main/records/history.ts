import type { Page } from '../../shared/define-call'
import type { SignOff } from '../../shared/manifest'
import type { HistoryCheck, HistoryRow } from '../../shared/records'
import { chainHash, type HistoryEntry } from '../store/history'
import type { Workspace } from '../store/workspace'

type Head = SignOff['history']

/** Newest first. */
export function listHistory(
  workspace: Workspace,
  { search, offset, limit }: { search: string; offset: number; limit: number },
): Page<HistoryRow> {
  const from = `FROM history WHERE instr(lower(replace(event, '.', ' ') || ' ' || detail), lower(?))`
  const entries = workspace.all<HistoryEntry & Head>(
    `SELECT * ${from} ORDER BY position DESC LIMIT ? OFFSET ?`,
    search,
    limit,
    offset,
  )
  return {
    total: workspace.count(`SELECT count(*) ${from}`, search),
    rows: entries.map(({ position, detail, ...entry }) => ({
      ...entry,
      id: String(position),
      detail: JSON.parse(detail) as HistoryRow['detail'],
    })),
  }
}

/** A workspace with a run to sign has a history. */
export const historyHead = (workspace: Workspace): Head =>
  workspace.get<Head>('SELECT position, hash FROM history ORDER BY position DESC LIMIT 1')!

/** A chain can be rewritten whole, so it is also held against the entries that the records signed here name. */
export function checkHistory(workspace: Workspace): HistoryCheck {
  const check: HistoryCheck = { entries: 0, head: null, brokenAt: null }
  for (const entry of workspace.iterate<HistoryEntry & Head>('SELECT * FROM history ORDER BY position')) {
    if (entry.hash !== chainHash(check.head ?? '', entry)) check.brokenAt ??= entry.position
    check.entries++
    check.head = entry.hash
  }
  check.brokenAt ??= workspace.get<{ position: number | null }>(
    `SELECT min(manifest ->> '$.sign_off.history.position') AS position FROM records
     WHERE NOT opened AND manifest ->> '$.sign_off.history.hash' NOT IN (SELECT hash FROM history)`,
  )!.position
  return check
}
