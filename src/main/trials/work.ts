import type { TrialSpec } from '../../shared/trials'
import type { Material, PlannedCall, Work } from '../runs/kind'
import { Assessor } from './assessor'
import { callKey, callsOf, positionOf } from './plan'
import { requestFor } from './prompt'
import { pairShower } from './shown'
import { Watch } from './watch'

/** A trial's calls, and the early stop that watches their replies. */
export function trialWork(material: Material<TrialSpec>): Work {
  const { spec } = material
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

  // Made when first needed, since an estimate asks only for the calls.
  let watch: Watch | undefined
  const watching = (): Watch => (watch ??= new Watch(material, new Assessor(material, show)))
  const callsPerPair = 2 * spec.policy.runs

  return {
    judge: spec.judge,
    calls,
    onReply: (key) => watching().update(positionOf(key)),
    ...(spec.policy.stop === 'early' && {
      decided: () => watching().stopped,
      needed: () => watching().sureToCount * callsPerPair,
      useful: () => watching().mayCount * callsPerPair,
    }),
  }
}
