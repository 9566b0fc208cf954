import type { Status } from '../../../shared/controls'
import { UserError } from '../../../shared/errors'
import type { Workspace } from '../../store/workspace'
import type { Measured } from '../control'

/** A control in a draft. */
export interface Item extends Measured {
  position: number
  status: Status
}

interface ItemRecord extends Omit<Item, 'control' | 'measure'> {
  control: string
  measure: string
}

/** `before` is null for a control that is new. */
export interface Change {
  before: Item | null
  after: Item
}

export const IN_SET = `status IN ('unreviewed', 'kept')`
export const isInSet = ({ status }: Item): boolean => status === 'unreviewed' || status === 'kept'

const MOST_STEPS = 200

const toItem = ({ position, id, status, control, measure }: ItemRecord): Item => ({
  position,
  id,
  status,
  control: JSON.parse(control) as Item['control'],
  measure: JSON.parse(measure) as Item['measure'],
})

export function findItem(workspace: Workspace, draft: string, id: string): Item | undefined {
  const record = workspace.get<ItemRecord>('SELECT * FROM draft_controls WHERE draft = ? AND id = ?', draft, id)
  return record && toItem(record)
}

export function getItem(workspace: Workspace, draft: string, id: string): Item {
  const item = findItem(workspace, draft, id)
  if (!item) throw new UserError(`This draft has no control ${id}.`)
  return item
}

export const allItems = (workspace: Workspace, draft: string): Item[] =>
  workspace.all<ItemRecord>('SELECT * FROM draft_controls WHERE draft = ? ORDER BY position', draft).map(toItem)

function write(workspace: Workspace, draft: string, position: number, item: Item | null): void {
  workspace.run('DELETE FROM draft_controls WHERE draft = ? AND position = ?', draft, position)
  if (!item) return
  const { id, status, control, measure } = item
  workspace.run(
    'INSERT INTO draft_controls VALUES (?, ?, ?, ?, ?, ?)',
    draft,
    position,
    id,
    status,
    JSON.stringify(control),
    JSON.stringify(measure),
  )
}

/** Makes changes as one step that can be undone. `label` completes "Undo …". */
export function takeStep(workspace: Workspace, draft: string, label: string, changes: Change[]): void {
  if (changes.length === 0) return
  workspace.transaction(() => {
    for (const { after } of changes) write(workspace, draft, after.position, after)
    workspace.run(
      `DELETE FROM draft_steps WHERE draft = @draft AND position NOT IN (
         SELECT position FROM draft_steps WHERE draft = @draft AND NOT undone ORDER BY position DESC LIMIT ${MOST_STEPS - 1})`,
      { draft },
    )
    workspace.run(
      'INSERT INTO draft_steps (draft, label, changes) VALUES (?, ?, ?)',
      draft,
      label,
      JSON.stringify(changes),
    )
  })
}

/** Adds those of the controls that the draft does not have yet, and returns them. */
export function append(
  workspace: Workspace,
  draft: string,
  label: string,
  controls: Measured[],
  status: Status,
): Item[] {
  return workspace.transaction(() => {
    const first = workspace.count('SELECT coalesce(max(position) + 1, 0) FROM draft_controls WHERE draft = ?', draft)
    const items = [...new Map(controls.map((each) => [each.id, each])).values()]
      .filter(({ id }) => !findItem(workspace, draft, id))
      .map((each, at) => ({ ...each, position: first + at, status }))
    takeStep(
      workspace,
      draft,
      label,
      items.map((after) => ({ before: null, after })),
    )
    return items
  })
}

type Direction = 'undo' | 'redo'

export const nextStep = (
  workspace: Workspace,
  draft: string,
  direction: Direction,
): { position: number; label: string } | undefined =>
  workspace.get(
    `SELECT position, label FROM draft_steps WHERE draft = ? AND
     ${direction === 'undo' ? 'NOT undone ORDER BY position DESC' : 'undone ORDER BY position'} LIMIT 1`,
    draft,
  )

export function retrace(workspace: Workspace, draft: string, direction: Direction): void {
  workspace.transaction(() => {
    const step = nextStep(workspace, draft, direction)
    if (!step) return
    const { changes } = workspace.get<{ changes: string }>(
      'UPDATE draft_steps SET undone = NOT undone WHERE position = ? RETURNING changes',
      step.position,
    )!
    for (const { before, after } of JSON.parse(changes) as Change[]) {
      write(workspace, draft, after.position, direction === 'undo' ? before : after)
    }
  })
}
