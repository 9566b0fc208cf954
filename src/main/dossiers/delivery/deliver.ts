import { statSync } from 'node:fs'
import { extname, join } from 'node:path'
import type { DossierRow } from '../../../shared/check-results'
import type { DeliveryFormat } from '../../../shared/dossiers'
import { UserError } from '../../../shared/errors'
import { type CsvTable, toCsv } from '../../export/csv'
import { writeOutput } from '../../export/output'
import { allRows } from '../../runs/results'
import type { Workspace } from '../../store/workspace'
import { byStart } from '../../text/spans'
import { openDossier } from '../open-dossier'
import { withDisclosure } from './disclosure'

const FORMATS: Record<string, DeliveryFormat> = {
  '.md': 'md',
  '.markdown': 'md',
  '.txt': 'md',
  '.html': 'html',
  '.htm': 'html',
}

interface Request {
  run: string
  dossier?: string
  path: string
  format?: DeliveryFormat
  inputs: string[]
}

async function deliveredCopy(
  workspace: Workspace,
  run: string,
  dossier: string,
  format: DeliveryFormat,
): Promise<string> {
  const { row, text, check } = openDossier(workspace, run, dossier)
  const unsupported = [...row.findings, ...row.disclosed, ...row.mistaken]
    .filter(({ rule }) => rule === 'untraced_figure')
    .map((finding) => ({ ...finding, disputed: 'reason' in finding }))
    .sort(byStart)
  const markdown = withDisclosure(text, { unsupported, axes: row.evidence === null ? null : row.axes }, check.kept)
  return format === 'md' ? markdown : (await import('./page')).asPage(dossier, markdown)
}

/** Where each copy goes. In a folder, two dossiers whose names differ only by extension keep that extension. */
function destinations(names: string[], { path, format }: Request): { path: string; format: DeliveryFormat }[] {
  const extension = extname(path).toLowerCase()
  const isFolder =
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ??
    (/[\\/]$/.test(path) || (names.length > 1 && !FORMATS[extension]))
  if (!isFolder) {
    if (names.length > 1)
      throw new UserError(`There are ${names.length} dossiers to deliver. Name a folder, and not ${path}.`)
    if (extension && !FORMATS[extension] && !format)
      throw new UserError(`A delivered copy is Markdown or HTML. End ${path} with .md or .html.`)
    return [{ path, format: format ?? FORMATS[extension] ?? 'md' }]
  }
  const taken = new Set<string>()
  return names.map((name, at) => {
    const safe = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-')
    const stem = [safe.replace(/\.\w{1,8}$/, ''), safe, `${safe}-${at}`].find(
      (choice) => !taken.has(choice.toLowerCase()),
    )!
    taken.add(stem.toLowerCase())
    return { path: join(path, `${stem}.delivered.${format ?? 'md'}`), format: format ?? 'md' }
  })
}

export async function deliver(workspace: Workspace, request: Request): Promise<string[]> {
  const { run, dossier, inputs } = request
  const names = dossier ? [dossier] : allRows<DossierRow>(workspace, run).map(({ id }) => id)
  const files = destinations(names, request)
  for (const [at, { path, format }] of files.entries()) {
    writeOutput(workspace, path, await deliveredCopy(workspace, run, names[at]!, format), inputs)
  }
  return files.map(({ path }) => path)
}

export function findingsTable(rows: DossierRow[]): CsvTable {
  const lines = rows.flatMap((row) =>
    Object.entries({ stands: row.findings, disclosed: row.disclosed, mistaken: row.mistaken }).flatMap(
      ([status, findings]) =>
        findings.map((finding) => {
          const { rule, start, end, text, message, expected } = finding
          return [
            row.id,
            rule,
            status,
            start,
            end,
            text,
            message,
            expected?.path,
            expected?.value,
            'reason' in finding ? String(finding.reason) : '',
          ]
        }),
    ),
  )
  const header = [
    'dossier',
    'rule',
    'status',
    'start',
    'end',
    'text',
    'message',
    'evidence_path',
    'evidence_value',
    'reason',
  ]
  return { header, lines }
}

export function exportFindings(workspace: Workspace, { run, path, inputs }: Request): void {
  const { header, lines } = findingsTable(allRows(workspace, run))
  writeOutput(workspace, path, toCsv(header, lines), inputs)
}
