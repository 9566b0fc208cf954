import { join } from 'node:path'
import { groundingCalls } from '../../shared/grounding'
import { SIMULATED_DESK_JUDGE } from '../../shared/sample'
import type { Context } from '../context'
import { createGrounding } from '../grounding/create'
import { importSnapshot } from '../grounding/search/snapshots'
import { listRuns } from '../runs/runs'

const NAME = 'Sample: an invented support desk'
const CAPTURED = '2026-12-18T18:00:00Z'

/** Puts the desk's articles and chats in the workspace, once. Returns the run, for `runs.work`. */
export async function loadSampleDesk(context: Context): Promise<string> {
  const { workspace, resources } = context
  const file = (name: string): string => join(resources, 'sample', 'support', name)
  await importSnapshot(workspace, {
    path: file('articles.jsonl'),
    name: 'Sample: invented help articles',
    time: CAPTURED,
  })
  const [loaded] = listRuns(workspace, { kind: 'grounding', search: NAME, offset: 0, limit: 1 }).rows
  if (loaded) return loaded.id
  const request = {
    conversations: { path: file('conversations.jsonl') },
    name: NAME,
    judge: { spec: SIMULATED_DESK_JUDGE },
  }
  return (await createGrounding(context, groundingCalls['grounding.create'].input.parse(request))).run.id
}
