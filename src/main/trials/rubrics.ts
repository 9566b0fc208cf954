import { basename } from 'node:path'
import { describeIssues } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import { DEFAULT_RUBRIC, type Rubric, rubricSchema } from '../../shared/rubric'
import { withoutExtension } from '../import/files'
import { readJson } from '../import/json'
import { getSetting, putSetting } from '../store/settings'
import type { Workspace } from '../store/workspace'

const saved = (workspace: Workspace): Rubric[] => getSetting<Rubric[]>(workspace, 'rubrics', [])
const isNamed =
  (name: string) =>
  (rubric: Rubric): boolean =>
    rubric.name.toLowerCase() === name.toLowerCase()

export const listRubrics = (workspace: Workspace): Rubric[] => [DEFAULT_RUBRIC, ...saved(workspace)]

export function deleteRubric(workspace: Workspace, name: string): void {
  workspace.transaction(() =>
    putSetting(
      workspace,
      'rubrics',
      saved(workspace).filter((rubric) => !isNamed(name)(rubric)),
    ),
  )
}

/** Takes the place of any rubric of the same name. Trials keep the copy that they started with. */
export function saveRubric(workspace: Workspace, rubric: Rubric): Rubric {
  if (isNamed(rubric.name)(DEFAULT_RUBRIC))
    throw new UserError('The default rubric is fixed. Save yours under another name.')
  workspace.transaction(() => {
    deleteRubric(workspace, rubric.name)
    putSetting(workspace, 'rubrics', [...saved(workspace), rubric])
  })
  return rubric
}

/** A saved rubric, or the default, narrowed or changed to the given criteria. */
export function chooseRubric(workspace: Workspace, name = DEFAULT_RUBRIC.name, criteria?: string[]): Rubric {
  const rubrics = listRubrics(workspace)
  const rubric = rubrics.find(isNamed(name))
  if (!rubric)
    throw new UserError(
      `There is no rubric named “${name}”. This workspace has ${list(rubrics.map((known) => `“${known.name}”`))}.`,
    )
  if (!criteria) return rubric
  if (new Set(criteria.map((id) => id.toLowerCase())).size < criteria.length)
    throw new UserError('A criterion is named twice.')
  return {
    ...rubric,
    criteria: criteria.map((id) => ({
      id,
      description: rubric.criteria.find((known) => known.id.toLowerCase() === id.toLowerCase())?.description ?? '',
    })),
    // A lone criterion is the only one that could decide a flaw.
    accuracy: criteria.length === 1 ? criteria[0] : criteria.find((id) => id === rubric.accuracy),
  }
}

/** A rubric in a JSON file. It is named after the file unless it has a name of its own. */
export function readRubric(path: string): Rubric {
  const parsed = rubricSchema.safeParse({ name: withoutExtension(basename(path)), ...(readJson(path) as object) })
  if (!parsed.success) throw new UserError(`${path} is not a rubric. ${describeIssues(parsed.error)}`)
  return parsed.data
}
