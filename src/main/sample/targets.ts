import { join } from 'node:path'
import { policySchema } from '../../shared/policy'
import type { RunKindName } from '../../shared/runs'
import { SIMULATED_JUDGE } from '../../shared/sample'
import type { Context } from '../context'
import { checkDocuments } from '../dossiers/create'
import { type ReadDocument, readDocuments } from '../import/documents'
import { withoutExtension } from '../import/files'
import { saveDocument } from '../library/documents'
import { savePairSet } from '../library/pair-sets'
import { matchByName } from '../library/pairing'
import { listRuns } from '../runs/runs'
import { createTrial } from '../trials/create'

const NAME = 'Sample: seven invented targets'

const ABOUT = {
  task: 'Write a dossier on this drug target for a portfolio review: what is known, how sure it is, and what to do.',
  left_author: 'Written from evidence',
  right_author: 'Written without evidence',
}

/** Puts the dossiers, their rivals and their check in the workspace, once. Returns the trial, for `runs.work`. */
export async function loadSampleTargets({ workspace, resources }: Context): Promise<string> {
  const read = async (folder: string): Promise<ReadDocument[]> =>
    (await readDocuments([join(resources, 'sample', folder)])).documents
  const save = (documents: ReadDocument[], role: string): string[] =>
    documents.map(
      (document) =>
        saveDocument(workspace, { ...document, name: `${withoutExtension(document.name)} ${role} (invented)` }).id,
    )
  const loaded = (kind: RunKindName): string | undefined =>
    listRuns(workspace, { kind, search: NAME, offset: 0, limit: 1 }).rows[0]?.id

  const [dossiers, rivals] = await Promise.all([read('dossiers'), read('rivals')])
  const ids = save(dossiers, 'dossier')
  save(rivals, 'rival')
  if (!loaded('check')) await checkDocuments(workspace, ids, { name: NAME, states: {} })

  const pairs = matchByName(dossiers, rivals).pairs.map((pair) => ({ ...pair, ...ABOUT }))
  const sets = [savePairSet(workspace, NAME, pairs).id]
  const request = { sets, files: [], biases: [], policy: policySchema.parse({ stop: 'never' }) }
  return loaded('trial') ?? createTrial(workspace, request, { spec: SIMULATED_JUDGE })
}
