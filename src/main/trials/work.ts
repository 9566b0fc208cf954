import { isAnswer } from '../../shared/replies'
import type { PairRow } from '../../shared/trial-results'
import type { TrialSpec } from '../../shared/trials'
import type { Material, PlannedCall, Work } from '../runs/kind'
import { Assessor } from './assessor'
import { callKey, callsOf, positionOf } from './plan'
import { requestFor } from './prompt'
import { pairShower } from './shown'

/** A trial's calls, and the early stop that watches their replies. */
export function trialWork(material: Material<TrialSpec>): Work {
  const { spec } = material
  const stopsEarly = spec.policy.stop === 'early'
  const show = pairShower(material)
  const calls = spec.plan.flatMap((_, position) =>
    callsOf(spec, position).map(({ key, first }): PlannedCall => {
      const firstRun = callKey(position, first, 0)
      return {
        key,
        repeats: key === firstRun ? undefined : firstRun,
        request: () => requestFor(spec, show(position).pair, first),
      }
    }),
  )

  const done = new Set<number>()
  function assessIfComplete(assessor: Assessor, position: number): PairRow[] {
    // The last calls are the likeliest to be missing.
    const isComplete = (): boolean =>
      callsOf(spec, position)
        .reverse()
        .every(({ key }) => isAnswer(material.reply(key)))
    if (assessor.stopped || done.has(position) || !isComplete()) return []
    done.add(position)
    const { row } = assessor.assess(position)
    assessor.count(row)
    return [row]
  }

  // Made when first needed, since an estimate asks only for the calls.
  let caughtUp: Assessor | undefined
  function assessor(): Assessor {
    if (caughtUp) return caughtUp
    caughtUp = new Assessor(material, show)
    if (stopsEarly) for (const position of spec.plan.keys()) assessIfComplete(caughtUp, position)
    return caughtUp
  }

  return {
    judge: spec.judge,
    calls,
    onReply: (key) => assessIfComplete(assessor(), positionOf(key)),
    ...(stopsEarly && {
      decided: () => assessor().stopped,
      needed: () => assessor().sureToCount * 2 * spec.policy.runs,
    }),
  }
}
