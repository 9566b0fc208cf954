import type { Page } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { Outcome } from '../../shared/outcome'
import type { Review, RowFilter } from '../../shared/runs'
import { appendHistory } from '../store/history'
import { now } from '../store/ids'
import type { Workspace } from '../store/workspace'
import type { Row, RunKind } from './kind'
import { loadMaterial } from './material'
import { assertUnsigned } from './runs'

/** Assesses a run and stores the results. Only a finished run gets an outcome. */
export function settleRun<Spec>(
  workspace: Workspace,
  kind: RunKind<Spec>,
  run: string,
  { finished = true, material = loadMaterial(workspace, kind, run) } = {},
): void {
  const { results, rows } = kind.assess(material)
  workspace.transaction(() => {
    const { name } = assertUnsigned(workspace, run)
    const outcome = finished ? results.outcome : null
    workspace.run('DELETE FROM run_rows WHERE run = ?', run)
    saveRows(workspace, run, rows)
    workspace.run('UPDATE runs SET outcome = ?, results = ? WHERE id = ?', outcome, JSON.stringify(results), run)
    if (finished) appendHistory(workspace, 'run.assessed', { run, name, outcome })
  })
}

/** Records an analyst's ruling on a finished run, and assesses the run again with it. */
export function reviewRun<Spec>(
  workspace: Workspace,
  kind: RunKind<Spec>,
  run: string,
  review: Omit<Review, 'at'>,
): void {
  workspace.transaction(() => {
    const { name, status } = assertUnsigned(workspace, run)
    if (status !== 'finished') throw new UserError(`Finish “${name}” before reviewing it.`)
    workspace.run(
      'INSERT INTO reviews (run, subject, decision, reason, at) VALUES (@run, @subject, @decision, @reason, @at)',
      { ...review, run, at: now() },
    )
    appendHistory(workspace, 'run.reviewed', { run, name, ...review })
    settleRun(workspace, kind, run)
  })
}

/** Null until the run has been assessed once. */
export function getResults<Spec, Results extends { outcome: Outcome }>(
  workspace: Workspace,
  kind: RunKind<Spec, Results>,
  run: string,
): Results | null {
  const record = workspace.get<{ results: string | null }>(
    'SELECT results FROM runs WHERE id = ? AND kind = ?',
    run,
    kind.name,
  )
  return record?.results ? (JSON.parse(record.results) as Results) : null
}

/** Each tag between line breaks, so that one `instr` finds a whole tag. */
const joinTags = (tags: string[]): string => `\n${tags.join('\n')}\n`

export function saveRows(workspace: Workspace, run: string, rows: Row[]): void {
  for (const row of rows) {
    workspace.run(
      'INSERT OR REPLACE INTO run_rows VALUES (?, ?, ?, ?, ?)',
      run,
      row.position,
      row.id,
      joinTags(row.tags),
      JSON.stringify(row),
    )
  }
}

/** A negative `limit` gives every row. */
export function pageRows<KindRow extends Row>(
  workspace: Workspace,
  { run, tags, search, offset, limit }: RowFilter,
): Page<KindRow> {
  const tests = [...tags.map(() => 'instr(tags, ?)'), ...(search ? ['instr(lower(id), lower(?))'] : [])]
  const from = `FROM run_rows INDEXED BY run_rows_by_tags WHERE ${['run = ?', ...tests].join(' AND ')}`
  const values = [run, ...tags.map((tag) => joinTags([tag])), ...(search ? [search] : [])]
  const records = workspace.all<{ body: string }>(
    `SELECT body ${from} ORDER BY position LIMIT ? OFFSET ?`,
    ...values,
    limit,
    offset,
  )
  return {
    total: workspace.count(`SELECT count(*) ${from}`, ...values),
    rows: records.map(({ body }) => JSON.parse(body) as KindRow),
  }
}

export const allRows = <KindRow extends Row>(workspace: Workspace, run: string): KindRow[] =>
  pageRows<KindRow>(workspace, { run, tags: [], search: '', offset: 0, limit: -1 }).rows

export function getRow<KindRow extends Row>(workspace: Workspace, run: string, id: string): KindRow | undefined {
  const record = workspace.get<{ body: string }>(
    'SELECT body FROM run_rows INDEXED BY run_rows_by_tags WHERE run = ? AND id = ?',
    run,
    id,
  )
  return record && (JSON.parse(record.body) as KindRow)
}
