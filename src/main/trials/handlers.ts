import { basename } from 'node:path'
import type { Handlers } from '../../shared/define-call'
import type { PairRow } from '../../shared/trial-results'
import type { TrialRequest, trialCalls } from '../../shared/trials'
import type { Context } from '../context'
import { withoutExtension } from '../import/files'
import { readJudgments } from '../import/judgments'
import { openPairs } from '../import/pairs'
import { checkJudge } from '../judges/open'
import { loadPairs, savePairSet } from '../library/pair-sets'
import { loadMaterial, specHash } from '../runs/material'
import { allRows, getResults, getRow, pageRows, settleRun } from '../runs/results'
import { type AssessedTrial, compareTrials } from './compare'
import { createTrial, defaultJudge } from './create'
import { pairDetail } from './detail'
import { trialKind } from './kind'
import { previewJudgments } from './preview'
import { importLog } from './replay'
import { deleteRubric, listRubrics, readRubric, saveRubric } from './rubrics'

export function trialHandlers(context: Context): Handlers<typeof trialCalls> {
  const { workspace } = context
  const material = (run: string) => loadMaterial(workspace, trialKind, run)
  const assessed = (run: string): AssessedTrial => ({ spec: material(run).spec, rows: allRows(workspace, run) })

  /** Imports the request's files and makes the trial in one transaction, so that a refused trial leaves nothing behind. */
  async function withFiles(request: TrialRequest, make: (request: TrialRequest) => string): Promise<string> {
    const files = await Promise.all(request.files.map((path) => openPairs(path, request.mapping)))
    return workspace.transaction(() => {
      const imported = files.map(({ name, pairs }) => savePairSet(workspace, name, pairs).id)
      return make({ ...request, sets: [...request.sets, ...imported] })
    })
  }

  return {
    'trials.create': ({ judge, ...request }) => {
      if (judge) checkJudge(context, judge, 'pairs')
      return withFiles(request, (complete) => createTrial(workspace, complete, judge))
    },
    'trials.replay': async ({ judgments: path, pattern, judgeName, ...request }) => {
      const log = {
        name: judgeName ?? withoutExtension(basename(path)),
        judgments: await readJudgments(path, request.mapping),
        pattern,
      }
      const run = await withFiles(request, (complete) => importLog(workspace, complete, log))
      settleRun(workspace, trialKind, run)
      return run
    },
    'trials.previewJudgments': async ({ judgments, mapping, pattern }) =>
      previewJudgments(await readJudgments(judgments, mapping), pattern),
    'trials.defaultJudge': ({ sets }) => defaultJudge(sets.flatMap((set) => loadPairs(workspace, set))),
    'trials.results': ({ run }) => getResults(workspace, trialKind, run),
    'trials.setup': ({ run }) => {
      const { judge, policy, rubric, system, sets, recorded } = material(run).spec
      return {
        hash: specHash(workspace, trialKind, run),
        judge,
        policy,
        rubric,
        system,
        sets,
        recorded: recorded && { pattern: recorded.pattern },
      }
    },
    'trials.rows': (filter) => pageRows(workspace, filter),
    'trials.pair': ({ run, pair }) => pairDetail(material(run), getRow<PairRow>(workspace, run, pair)),
    'trials.compare': ({ first, second }) => compareTrials(assessed(first), assessed(second)),
    'rubrics.list': () => listRubrics(workspace),
    'rubrics.save': ({ rubric }) => saveRubric(workspace, rubric),
    'rubrics.import': ({ path }) => saveRubric(workspace, readRubric(path)),
    'rubrics.delete': ({ name }) => deleteRubric(workspace, name),
  }
}
