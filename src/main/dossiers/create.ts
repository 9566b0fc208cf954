import { basename, resolve } from 'node:path'
import { type AxisStates, type DossierRow, isUnfetched, type RuleSettings } from '../../shared/check-results'
import { UserError } from '../../shared/errors'
import { list, number } from '../../shared/format'
import type { Refusal } from '../../shared/library'
import { readDocuments } from '../import/documents'
import { inputFiles } from '../import/documents/find'
import { readEvidence } from '../import/evidence'
import { getDocument, saveDocument, type StoredDocument } from '../library/documents'
import { loadMaterial } from '../runs/material'
import { allRows, reviewRun, settleRun } from '../runs/results'
import { createRun, getRun } from '../runs/runs'
import { newId } from '../store/ids'
import { getSetting } from '../store/settings'
import { putText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { checkKind, type CheckSpec, subjectOf } from './kind'
import { rowOf } from './open-dossier'

export const RULES_SETTING = 'dossier-rules'

export const getRules = (workspace: Workspace): RuleSettings =>
  getSetting(workspace, RULES_SETTING, { synonyms: {}, patterns: [] })

interface Options {
  name?: string
  states: AxisStates
  /** A file to use in place of each document's own evidence. */
  evidence?: string
}

/** Only a fetch that brought nothing can be missing from the evidence, so any other state for an unknown axis is a slip. */
function assertAxesExist(rows: DossierRow[], states: AxisStates): void {
  const inEvidence = new Set(
    rows.flatMap(({ axes }) =>
      axes.filter((axis) => axis.state_from !== 'analyst' || axis.count !== null).map(({ name }) => name),
    ),
  )
  const known = new Set([...inEvidence].map((name) => name.toLowerCase()))
  for (const [name, state] of Object.entries(states)) {
    if (rows.every((row) => row.evidence === null))
      throw new UserError(`There is no evidence, so there is no axis “${name}” to set.`)
    if (!known.has(name.toLowerCase()) && !isUnfetched(state))
      throw new UserError(`The evidence has no axis “${name}”. It has ${list([...inEvidence])}.`)
  }
}

function start(workspace: Workspace, id: string, name: string, spec: Pick<CheckSpec, 'dossiers' | 'unread'>): string {
  createRun(workspace, checkKind, { id, name, judge: null, spec: { ...spec, ...getRules(workspace) } })
  settleRun(workspace, checkKind, id)
  return id
}

function dossiersOf(documents: StoredDocument[], states: AxisStates): CheckSpec['dossiers'] {
  const names = new Set<string>()
  return documents.map(({ name: given, textHash, evidenceHash, evidenceName }) => {
    let name = given
    for (let copy = 2; names.has(name); copy++) name = `${given} (${copy})`
    names.add(name)
    return {
      name,
      text: textHash,
      evidence: evidenceHash ? { name: evidenceName ?? '', hash: evidenceHash } : null,
      states,
    }
  })
}

function checkStored(
  workspace: Workspace,
  id: string,
  documents: StoredDocument[],
  { name, states }: Options,
  unread = 0,
): string {
  const others = documents.length > 1 ? ` and ${number(documents.length - 1)} more` : ''
  start(workspace, id, name ?? documents[0]!.name + others, { dossiers: dossiersOf(documents, states), unread })
  if (Object.keys(states).length > 0) assertAxesExist(allRows(workspace, id), states)
  return id
}

export async function checkDocuments(workspace: Workspace, ids: string[], options: Options): Promise<string> {
  const evidence = options.evidence ? await readEvidence(options.evidence) : undefined
  return workspace.transaction(() => {
    const id = newId()
    const shared = evidence && { evidenceName: evidence.name, evidenceHash: putText(workspace, id, evidence.text) }
    return checkStored(
      workspace,
      id,
      ids.map((document) => ({ ...getDocument(workspace, document), ...shared })),
      options,
    )
  })
}

export async function checkFiles(
  workspace: Workspace,
  paths: string[],
  options: Options,
): Promise<{ run: string; refused: Refusal[]; inputs: string[] }> {
  const evidence = options.evidence ? await readEvidence(options.evidence) : undefined
  const read = await readDocuments(paths)
  const isEvidence = ({ path }: { path: string }): boolean =>
    options.evidence !== undefined && resolve(path) === resolve(options.evidence)
  const documents = read.documents.filter((document) => !isEvidence(document))
  const refused = read.refused.filter((refusal) => !isEvidence(refusal))
  if (documents.length === 0)
    throw new UserError(
      refused.map(({ reason }) => reason).join('\n') ||
        `${basename(paths[0]!)} is the evidence. Name a dossier to check against it.`,
    )
  const run = workspace.transaction(() => {
    const stored = documents.map((document) =>
      saveDocument(workspace, { ...document, evidence: evidence ?? document.evidence }),
    )
    return checkStored(workspace, newId(), stored, options, refused.length)
  })
  return { run, refused, inputs: [...inputFiles(paths), ...(options.evidence ? [options.evidence] : [])] }
}

/** The analyst's marks carry over to the findings that the new run still has. */
export function checkAgain(
  workspace: Workspace,
  { run, dossier, states }: { run: string; dossier?: string; states: AxisStates },
): string {
  return workspace.transaction(() => {
    const { spec } = loadMaterial(workspace, checkKind, run)
    const dossiers = spec.dossiers.map((entry) =>
      dossier === undefined || entry.name === dossier ? { ...entry, states: { ...entry.states, ...states } } : entry,
    )
    const id = start(workspace, newId(), getRun(workspace, run).name, { dossiers, unread: spec.unread })
    const marks = allRows<DossierRow>(workspace, run).flatMap(({ position, mistaken }) =>
      mistaken.map((finding) => ({
        subject: subjectOf(position, finding),
        decision: 'mistaken',
        reason: finding.reason,
      })),
    )
    const standing = new Set(
      allRows<DossierRow>(workspace, id).flatMap(({ position, findings }) =>
        findings.map((finding) => subjectOf(position, finding)),
      ),
    )
    for (const mark of marks) if (standing.has(mark.subject)) reviewRun(workspace, checkKind, id, mark)
    return id
  })
}

interface Ruling {
  run: string
  dossier: string
  start: number
  rule?: string
  decision: 'mistaken' | 'stands'
  reason: string
}

export function reviewFinding(workspace: Workspace, { run, dossier, start: at, rule, decision, reason }: Ruling): void {
  const row = rowOf(workspace, run, dossier)
  const open = decision === 'mistaken' ? row.findings : row.mistaken
  const [finding, another] = open.filter((candidate) => candidate.start === at && (!rule || candidate.rule === rule))
  if (!finding)
    throw new UserError(
      `No ${decision === 'mistaken' ? 'standing' : 'mistaken'} finding of ${dossier} starts at ${at}.`,
    )
  if (another) throw new UserError(`Two findings start at ${at}. Name the rule: ${finding.rule} or ${another.rule}.`)
  reviewRun(workspace, checkKind, run, { subject: subjectOf(row.position, finding), decision, reason })
}
