import { join } from 'node:path'
import type { Handlers } from '../../shared/define-call'
import { policySchema } from '../../shared/policy'
import type { RunKindName } from '../../shared/runs'
import { type sampleCalls, SIMULATED_JUDGE } from '../../shared/sample'
import type { Context } from '../context'
import { readDocuments } from '../import/documents'
import { withoutExtension } from '../import/files'
import { saveDocument } from '../library/documents'
import { savePairSet } from '../library/pair-sets'
import { matchByName } from '../library/pairing'
import { listRuns } from '../runs/runs'
import { createTrial } from '../trials/create'
import { loadSampleDesk } from './desk'

const NAME = 'Sample: seven invented targets'
const TASK =
  'Write a dossier on this drug target for a portfolio review: what is known, how sure it is, and what to do.'

export function sampleHandlers(context: Context): Handlers<typeof sampleCalls> {
  const { workspace, resources } = context
  const read = async (folder: string) => (await readDocuments([join(resources, 'sample', folder)])).documents

  const loaded = (kind: RunKindName): string | undefined =>
    listRuns(workspace, { kind, search: NAME, offset: 0, limit: 1 }).rows[0]?.id

  return {
    'sample.loadDesk': () => loadSampleDesk(context),
    'sample.load': async () => {
      const [dossiers, rivals] = await Promise.all([read('dossiers'), read('rivals')])
      return workspace.transaction(() => {
        for (const [role, documents] of Object.entries({ dossier: dossiers, rival: rivals }))
          for (const document of documents)
            saveDocument(workspace, { ...document, name: `${withoutExtension(document.name)} ${role} (invented)` })

        const about = { task: TASK, left_author: 'Written from evidence', right_author: 'Written without evidence' }
        const pairs = matchByName(dossiers, rivals).pairs.map((pair) => ({ ...pair, ...about }))
        const sets = [savePairSet(workspace, NAME, pairs).id]
        const request = { sets, files: [], biases: [], policy: policySchema.parse({ stop: 'never' }) }
        return { trial: loaded('trial') ?? createTrial(workspace, request, { spec: SIMULATED_JUDGE }) }
      })
    },
  }
}
