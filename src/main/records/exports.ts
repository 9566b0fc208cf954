import { UserError } from '../../shared/errors'
import { LIMIT_LINE } from '../../shared/outcome'
import type { ExportFormat } from '../../shared/record-words'
import type { RecordSummary, ReportView } from '../../shared/records'
import type { Context } from '../context'
import { toCsv } from '../export/csv'
import { kindNamed } from '../runs/kinds'
import { loadMaterial } from '../runs/material'
import { allRows, getResults } from '../runs/results'
import type { Workspace } from '../store/workspace'
import { FILE, recordEntries } from './contents'
import { printableLines, toJsonLines } from './json'
import { toJunit } from './junit'
import { PRESENTATIONS } from './kinds'
import type { AnyResults, Detail, Reported } from './kinds/presentation'
import { provenanceOf } from './provenance'
import { renderReport } from './report/render'
import { getArchive, viewOf } from './store'

type Whole = Reported & { detail: Detail }

/** A run as the workspace has it. Where a record withholds the documents, nothing may be drawn from its run. */
function storedRun(workspace: Workspace, { run, record }: ReportView): Whole {
  if (!run || record?.manifest.documents === false) {
    throw new UserError('This record has no run behind it to export. Its report and the record itself can be saved.')
  }
  const about = record?.manifest ?? provenanceOf(workspace, run.id)
  const kind = kindNamed(run.kind)
  return {
    about,
    results: getResults(workspace, kind, run.id) as AnyResults,
    detail: { material: loadMaterial(workspace, kind, run.id), rows: allRows(workspace, run.id) },
  }
}

function signedReport(workspace: Workspace, { id }: RecordSummary): Buffer {
  const entries = recordEntries(getArchive(workspace, id), id)
  return entries.find(({ name }) => name === FILE.report)!.read()!
}

/** A colleague's report is drawn again from what was recomputed here, wherever that can be done. */
function report(workspace: Workspace, view: ReportView): Buffer {
  const { record, run } = view
  return record && !(record.opened && run) ? signedReport(workspace, record) : renderReport(storedRun(workspace, view))
}

function csv({ about: { run }, detail }: Whole): Buffer {
  const { header, lines } = PRESENTATIONS[run.kind].table(detail.rows)
  const cells = lines.map((line) =>
    [...line, run.id, LIMIT_LINE].map((cell) => (typeof cell === 'string' ? printableLines(cell) : cell)),
  )
  return Buffer.from(toCsv([...header, 'run', 'limit'], cells))
}

/** `of` is a run's id or a record's. */
export function exportAs(context: Context, of: string, format: Exclude<ExportFormat, 'pdf'>): Buffer {
  const { workspace } = context
  const view = viewOf(context, of)
  switch (format) {
    case 'zip':
      if (!view.record) throw new UserError('That run has no record with its documents. Sign it, or name a record.')
      return getArchive(workspace, view.record.id)
    case 'html':
      return report(workspace, view)
    case 'csv':
      return csv(storedRun(workspace, view))
    case 'jsonl': {
      const { about, detail } = storedRun(workspace, view)
      return Buffer.concat([
        ...toJsonLines(detail.rows.map((row) => ({ ...row, run: about.run.id, limit: LIMIT_LINE }))),
      ])
    }
    case 'xml':
      return toJunit(storedRun(workspace, view))
  }
}
