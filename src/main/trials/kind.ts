import { PAIR_TEXTS } from '../../shared/pairs'
import { isAnswer } from '../../shared/replies'
import { type PairRow, pairRowSchema, type TrialResults, trialResultsSchema } from '../../shared/trial-results'
import { type TrialSpec, trialSpecSchema } from '../../shared/trials'
import type { Material, PlannedCall, RunKind, Work } from '../runs/kind'
import { assessTrial } from './assess'
import { Assessor } from './assessor'
import { callKey, callsOf, positionOf } from './plan'
import { requestFor } from './prompt'

function work(material: Material<TrialSpec>): Work {
  const { spec } = material
  const assessor = new Assessor(material)
  const calls: PlannedCall[] = []
  const unanswered = spec.plan.map((_, position) => {
    const own = callsOf(spec, position)
    for (const { key, first } of own) {
      const firstRun = callKey(position, first, 0)
      calls.push({
        key,
        repeats: key === firstRun ? undefined : firstRun,
        request: () => requestFor(spec, assessor.show(position).pair, first),
      })
    }
    return new Set(own.map(({ key }) => key).filter((key) => !isAnswer(material.reply(key))))
  })

  function complete(position: number): PairRow[] {
    if (assessor.stopped || unanswered[position]!.size > 0) return []
    const { row } = assessor.assess(position)
    assessor.count(row)
    return [row]
  }
  if (spec.policy.stop === 'early') for (const position of spec.plan.keys()) complete(position)

  return {
    judge: spec.judge,
    calls,
    onReply: (key) =>
      isAnswer(material.reply(key)) && unanswered[positionOf(key)]!.delete(key) ? complete(positionOf(key)) : [],
    decided: () => assessor.stopped,
  }
}

export const trialKind: RunKind<TrialSpec, TrialResults, PairRow> = {
  name: 'trial',
  spec: trialSpecSchema,
  results: trialResultsSchema,
  row: pairRowSchema,
  texts: ({ plan }) => plan.flatMap(({ pair }) => PAIR_TEXTS.flatMap((field) => pair[field] ?? [])),
  assess: assessTrial,
  work,
}
