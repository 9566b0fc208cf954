import type { DossierRow } from '../../shared/check-results'
import { UserError } from '../../shared/errors'
import { loadMaterial, specHash } from '../runs/material'
import { getRow } from '../runs/results'
import type { Workspace } from '../store/workspace'
import type { DeliveredCheck } from './delivery/disclosure'
import { checker, checkKind } from './kind'

export function rowOf(workspace: Workspace, run: string, dossier: string): DossierRow {
  specHash(workspace, checkKind, run)
  const row = getRow<DossierRow>(workspace, run, dossier)
  if (!row) throw new UserError(`Run ${run} has no dossier named ${dossier}.`)
  return row
}

interface Contents {
  text: string
  evidenceText: () => string | null
  check: DeliveredCheck
}

/** Traces are worked out again and not stored. A screen asks for one dossier's many times, so the last are kept. */
const lastOpened = new WeakMap<
  Workspace,
  { run: string; check: ReturnType<typeof checker>; position?: number; contents?: Contents }
>()

export function openDossier(workspace: Workspace, run: string, dossier: string): Contents & { row: DossierRow } {
  const row = rowOf(workspace, run, dossier)
  const material = loadMaterial(workspace, checkKind, run)
  let last = lastOpened.get(workspace)
  if (last?.run !== run) lastOpened.set(workspace, (last = { run, check: checker(material) }))
  if (!last.contents || last.position !== row.position) {
    const { text, evidence } = material.spec.dossiers[row.position]!
    last.contents = {
      text: material.text(text),
      evidenceText: () => evidence && material.text(evidence.hash),
      check: last.check(row.position),
    }
    last.position = row.position
  }
  return { ...last.contents, row }
}
