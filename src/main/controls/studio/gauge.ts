import type { Gauge } from '../../../shared/controls'
import { BASELINES, type BaselineName } from '../../../shared/difficulty'
import { mapTexts } from '../../../shared/pairs'
import { getPairSet, loadPairs } from '../../library/pair-sets'
import { UserError } from '../../../shared/errors'
import { getText } from '../../store/texts'
import type { Workspace } from '../../store/workspace'
import { baselineScore, GAP_MARGIN, isEasyPair, judgeDifficulty, type MeasuredControl, surfaceGap } from '../difficulty'
import { draftRecord, type DraftRecord } from './drafts'
import { IN_SET } from './items'

const GAP_STEPS = 20

interface TaskPairs {
  id: string
  name: string
  gaps: number[]
}

const taskPairsOf = ({ task_pairs }: DraftRecord): TaskPairs | null =>
  task_pairs === null ? null : (JSON.parse(task_pairs) as TaskPairs)

/** Measures a set's task pairs once, for the gauge to hold the controls against. */
export function compareWith(workspace: Workspace, draft: string, set: string): void {
  draftRecord(workspace, draft)
  const { name } = getPairSet(workspace, set)
  const pairs = loadPairs(workspace, set).filter(({ expected }) => !expected)
  if (pairs.length === 0) throw new UserError(`“${name}” holds only controls. Choose a set with task pairs.`)
  const tasks: TaskPairs = {
    id: set,
    name,
    gaps: pairs.map((pair) => surfaceGap(mapTexts(pair, (hash) => getText(workspace, hash))).gap),
  }
  workspace.run('UPDATE drafts SET task_pairs = ? WHERE id = ?', JSON.stringify(tasks), draft)
}

/** The test for the pairs that a baseline gets right or, for `gap`, that are too easy by themselves. */
export function isGivenAwayBy(cause: BaselineName | 'gap', draft: DraftRecord): (control: MeasuredControl) => boolean {
  if (cause !== 'gap') return (control) => baselineScore(cause, control) === 1
  const widest = taskPairsOf(draft)?.gaps.reduce((a, b) => Math.max(a, b)) ?? null
  return (control) => isEasyPair(control, widest)
}

function histogram(gaps: number[]): number[] {
  const counts = Array.from({ length: GAP_STEPS }, () => 0)
  for (const gap of gaps) counts[Math.min(GAP_STEPS - 1, Math.floor(gap * GAP_STEPS))]!++
  return counts
}

export function readGauge(workspace: Workspace, id: string): Gauge | null {
  const draft = draftRecord(workspace, id)
  const controls = workspace
    .all<{ measure: string }>(`SELECT measure FROM draft_controls WHERE draft = ? AND ${IN_SET}`, id)
    .map(({ measure }) => JSON.parse(measure) as MeasuredControl)
  if (controls.length === 0) return null
  const tasks = taskPairsOf(draft)
  const { set } = judgeDifficulty(controls, tasks?.gaps ?? [])
  const { name } = set.baselines.reduce((a, b) => (b.score.hits > a.score.hits ? b : a))
  return {
    ...set,
    strongest: { name, feature: BASELINES[name].feature, pairs: controls.filter(isGivenAwayBy(name, draft)).length },
    easyPairs: controls.filter(isGivenAwayBy('gap', draft)).length,
    gaps: { controls: histogram(controls.map(({ gap }) => gap)), tasks: histogram(tasks?.gaps ?? []) },
    gapLimit: set.widest_task_gap === null ? null : set.widest_task_gap + GAP_MARGIN,
    taskSet: tasks && { id: tasks.id, name: tasks.name },
  }
}
