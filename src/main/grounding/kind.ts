import {
  type AnswerRow,
  answerRowSchema,
  type GroundingResults,
  groundingResultsSchema,
} from '../../shared/grounding-results'
import type { Material, PlannedCall, RunKind, Work } from '../runs/kind'
import { assess, assessAnswer } from './assess'
import { allCases, type Case, evidenceOf } from './cases'
import { searchAll, serversOf } from './prepare'
import { requestFor } from './prompts'
import { judgeKey, type Spec, specSchema } from './spec'

/** One call for each answer in the window. Until its search is made, its prompt is that of an answer with no fragments. */
function work(material: Material<Spec>): Work {
  const { judge, prompts } = material.spec
  const cases = new Map<string, Case>()
  const calls: PlannedCall[] = []
  for (const item of allCases(material).filter(({ outside }) => !outside)) {
    const key = judgeKey(item.position)
    cases.set(key, item)
    calls.push({
      key,
      request: () => requestFor(prompts, item, evidenceOf(item) ?? { found: false, reason: 'not_logged' }),
    })
  }
  return { judge, calls, onReply: (key) => [assessAnswer(material, cases.get(key)!)] }
}

export const groundingKind: RunKind<Spec, GroundingResults, AnswerRow> = {
  name: 'grounding',
  spec: specSchema,
  results: groundingResultsSchema,
  row: answerRowSchema,
  texts: ({ conversations }) => conversations.map(({ hash }) => hash),
  assess,
  servers: serversOf,
  prepare: searchAll,
  work,
}
