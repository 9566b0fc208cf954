import { UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import type { JudgeConfig } from '../../shared/judges'
import type { StoredPair } from '../../shared/pairs'
import { ACCURACY } from '../../shared/rubric'
import type { TrialRequest, TrialSpec } from '../../shared/trials'
import { getPairSet, loadPairs } from '../library/pair-sets'
import { createRun } from '../runs/runs'
import type { Workspace } from '../store/workspace'
import { trialKind } from './kind'
import { planOrder } from './plan'
import { systemPrompt } from './prompt'
import { decidingCriterion } from './read-calls'
import { chooseRubric } from './rubrics'
import { rememberJudge, standingOf } from './standing'

/** What a live trial and a replay have in common. `request.sets` must include any files, by now imported. */
export function draftSpec(
  workspace: Workspace,
  request: TrialRequest,
): Omit<TrialSpec, 'judge' | 'recorded' | 'standing'> {
  const sets = request.sets.map((id) => ({ id, name: getPairSet(workspace, id).name }))
  const entries = sets.flatMap(({ id }, set) => loadPairs(workspace, id).map((pair) => ({ set, pair })))
  if (entries.length === 0) throw new UserError('A trial needs at least one pair.')
  const seen = new Map<string, number>()
  for (const { set, pair } of entries) {
    const earlier = seen.get(pair.id)
    if (earlier !== undefined) {
      throw new UserError(
        `The id “${pair.id}” is repeated: it is in both ${sets[earlier]!.name} and ${sets[set]!.name}. Each pair of a trial needs its own.`,
      )
    }
    seen.set(pair.id, set)
    if (pair.left === pair.right && pair.expected && pair.expected !== 'tie') {
      throw new UserError(
        `${sets[set]!.name}: the control “${pair.id}” expects ${pair.expected} to win, but its two documents are the same.`,
      )
    }
  }
  const { policy, biases } = request
  const rubric = chooseRubric(workspace, request.rubric, request.criteria)
  return { policy, rubric, system: systemPrompt(rubric), sets, plan: planOrder(entries, policy.seed), biases }
}

export const trialName = ({ sets }: Pick<TrialSpec, 'sets'>): string => list(sets.map(({ name }) => name))

/** A control that names a criterion which the judge is not asked about could never be decided, and its calls would be wasted. */
function assertDecidable({ plan, rubric, sets }: Pick<TrialSpec, 'plan' | 'rubric' | 'sets'>): void {
  const asked = rubric.criteria.map(({ id }) => id)
  for (const { pair, set } of plan) {
    const criterion = decidingCriterion(pair, rubric)
    if (criterion === null || asked.some((id) => id.toLowerCase() === criterion)) continue
    const remedy =
      criterion === ACCURACY ? 'Add it, or say in the rubric which criterion decides a flaw.' : 'Add it to them.'
    throw new UserError(
      `${sets[set]!.name}: the control “${pair.id}” is decided by “${pair.criterion}”, and the criteria are ${list(asked)}. ${remedy}`,
    )
  }
}

export const defaultJudge = (pairs: StoredPair[]): JudgeConfig | null =>
  pairs.length > 0 && pairs.every(({ evidence }) => evidence) ? { spec: 'rules' } : null

export function createTrial(workspace: Workspace, request: TrialRequest, chosen?: JudgeConfig): string {
  return workspace.transaction(() => {
    const common = draftSpec(workspace, request)
    const judge = chosen ?? defaultJudge(common.plan.map(({ pair }) => pair))
    if (!judge) throw new UserError('Name a judge with --judge. The default, rules, needs evidence on every pair.')
    const draft = { ...common, judge, recorded: null }
    assertDecidable(draft)
    const spec: TrialSpec = { ...draft, standing: standingOf(workspace, draft) }
    const run = createRun(workspace, trialKind, { name: request.name ?? trialName(spec), judge: judge.spec, spec })
    rememberJudge(workspace, run, spec)
    return run
  })
}
