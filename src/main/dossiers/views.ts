import type { DossierRow } from '../../shared/check-results'
import type { DossierPart, DossierSummary, RecordView } from '../../shared/dossiers'
import type { Block } from '../../shared/markdown'
import { isRecord } from '../import/json'
import type { Workspace } from '../store/workspace'
import { readBlocks } from '../text/markdown'
import { overlapping } from '../text/spans'
import { parseEvidence } from './evidence/evidence'
import { isScalar, pathTo, stepsOf } from './evidence/json'
import { openDossier } from './open-dossier'
import { countByRule } from './summary'
import { typeset } from './typeset'

const PART_LENGTH = 60_000
const TABLE_ROWS = 200
const MOST_FIELDS = 80
const LONGEST_VALUE = 600

export const summaryOf = ({
  id,
  outcome,
  evidence,
  figures,
  findings,
  disclosed,
  mistaken,
}: DossierRow): DossierSummary => ({
  id,
  outcome,
  evidence,
  figures,
  findings: countByRule(findings),
  setAside: disclosed.length + mistaken.length,
})

/** A long table as several, each under the same header. */
function shortened(block: Block): Block[] {
  if (block.kind !== 'table' || block.rows.length <= TABLE_ROWS) return [block]
  const [header, ...rows] = block.rows
  return Array.from({ length: Math.ceil(rows.length / TABLE_ROWS) }, (_, at) => {
    const some = rows.slice(at * TABLE_ROWS, (at + 1) * TABLE_ROWS)
    return { ...block, rows: [header!, ...some], start: at === 0 ? block.start : some[0]!.start, end: some.at(-1)!.end }
  })
}

export function viewPart(workspace: Workspace, run: string, dossier: string, at: number): DossierPart {
  const { row, text, check } = openDossier(workspace, run, dossier)
  const blocks = readBlocks(text).flatMap(shortened)
  const starts = [0]
  for (const { start } of blocks) if (start - starts.at(-1)! >= PART_LENGTH) starts.push(start)
  const part = starts.findLastIndex((start) => start <= at)
  const span = { start: starts[part]!, end: starts[part + 1] ?? text.length + 1 }
  const figures = overlapping(check.figures, span)
  const shown = blocks.filter(({ start }) => start >= span.start && start < span.end)
  return {
    blocks: typeset(text, shown, [...figures, ...row.findings, ...row.disclosed, ...row.mistaken]),
    figures,
    starts,
    part,
  }
}

/** Scalars, and those of the objects within. A list is opened only on the way to `target`. */
function* fieldsOf(
  value: unknown,
  path: string,
  name: string,
  target: string,
): Generator<RecordView['fields'][number]> {
  if (isScalar(value)) yield { name, path, value: String(value).slice(0, LONGEST_VALUE) }
  else if (isRecord(value))
    for (const [key, inner] of Object.entries(value))
      yield* fieldsOf(inner, pathTo(path, key), name ? `${name}.${key}` : key, target)
  else if (Array.isArray(value) && value.every(isScalar) && (!name || target.startsWith(`${path}[`))) {
    for (const [at, item] of value.entries()) yield* fieldsOf(item, pathTo(path, at), `${name}[${at}]`, target)
  } else yield { name: name || 'records', path: `${path}.length`, value: `a list of ${(value as unknown[]).length}` }
}

export function viewRecord(workspace: Workspace, run: string, dossier: string, target: string): RecordView {
  let value = parseEvidence(openDossier(workspace, run, dossier).evidenceText() ?? 'null')
  let path = '$'
  let record = { value, path }
  for (const step of stepsOf(target)) {
    if (isScalar(value) || !Object.hasOwn(value as object, step)) break
    ;[value, path] = [(value as Record<string, unknown>)[step], pathTo(path, step)]
    if (!isScalar(value) && (typeof step === 'number' || (record.path === '$' && isRecord(value))))
      record = { value, path }
  }
  const fields = [...fieldsOf(record.value, record.path, '', target)]
  const from = Math.max(0, fields.findIndex((field) => field.path === target) - MOST_FIELDS / 2)
  const shown = fields.slice(from, from + MOST_FIELDS)
  return { path: record.path, fields: shown, more: fields.length - shown.length }
}
