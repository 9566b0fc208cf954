import type { Page } from '../../shared/define-call'
import type { Workspace } from '../store/workspace'

export interface Listing {
  search: string
  offset: number
  limit: number
}

/** A page of the rows that have `search` in their name. */
export function listByName<Row>(
  workspace: Workspace,
  { table, columns, order }: { table: string; columns: string; order: string },
  { search, offset, limit }: Listing,
): Page<Row> {
  const matching = `FROM ${table} WHERE instr(lower(name), lower(?))`
  return {
    total: workspace.count(`SELECT count(*) ${matching}`, search.trim()),
    rows: workspace.all(
      `SELECT ${columns} ${matching} ORDER BY ${order} LIMIT ? OFFSET ?`,
      search.trim(),
      limit,
      offset,
    ),
  }
}
