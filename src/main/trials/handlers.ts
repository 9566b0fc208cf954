import type { Handlers } from '../../shared/define-call'
import type { PairRow } from '../../shared/trial-results'
import type { trialCalls } from '../../shared/trials'
import type { Context } from '../context'
import { loadMaterial, specHash } from '../runs/material'
import { allRows, getResults, getRow, pageRows } from '../runs/results'
import { type AssessedTrial, compareTrials } from './compare'
import { createTrial } from './create'
import { pairDetail } from './detail'
import { trialKind } from './kind'
import { deleteRubric, listRubrics, saveRubric } from './rubrics'

export function trialHandlers({ workspace }: Context): Handlers<typeof trialCalls> {
  const material = (run: string) => loadMaterial(workspace, trialKind, run)
  const assessed = (run: string): AssessedTrial => ({ spec: material(run).spec, rows: allRows(workspace, run) })

  return {
    'trials.create': ({ judge, ...request }) => createTrial(workspace, request, judge),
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
    'rubrics.delete': ({ name }) => deleteRubric(workspace, name),
  }
}
