import type { CheckId } from '../../shared/policy'
import type { Group, PairRow } from '../../shared/trial-results'
import { sum } from '../statistics/intervals'

type Role = PairRow['control']

/** The groups on which each check is tested. They are never pooled, or many good pairs would hide a few bad ones. */
export const TESTED_GROUPS: Record<CheckId, Group[]> = {
  flips: ['task', 'controls'],
  discards: ['task', 'controls'],
  misses: ['hard', 'easy', 'baited'],
  false_preference: ['null'],
  unusable: ['task', 'controls'],
}

export function groupsOf(role: Role): Group[] {
  if (!role) return ['task']
  if (role.expected === 'tie') return ['controls', 'null']
  if (role.bait_on === 'flawed') return ['controls', 'baited']
  return ['controls', role.difficulty === 'hard' ? 'hard' : 'easy']
}

/** Only hard controls help to clear a judge. Misses on baited ones are a matter apart. */
export const helpsToClear = (id: CheckId, role: Role): boolean =>
  role?.difficulty === 'hard' && !(id === 'misses' && role.bait_on === 'flawed')

export const checkedIn = ({ criteria }: Pick<PairRow, 'criteria'>): number =>
  sum(criteria.map(({ checked }) => checked))
export const discardedIn = ({ criteria }: Pick<PairRow, 'criteria'>): number =>
  sum(criteria.map(({ discarded }) => discarded))

type Assessed = Omit<PairRow, 'tags'>
const ifDecided = (row: Assessed, value: boolean): number | null => (row.state === 'undecided' ? null : Number(value))

/** A pair's value for each check, from 0 to 1. Null leaves the pair out of that check. */
export const VALUES: Record<CheckId, (row: Assessed) => number | null> = {
  flips: (row) => ifDecided(row, row.state === 'flipped'),
  discards: (row) => (checkedIn(row) === 0 ? null : discardedIn(row) / checkedIn(row)),
  misses: (row) =>
    row.control && row.control.expected !== 'tie' ? ifDecided(row, row.winner !== row.control.expected) : null,
  false_preference: (row) =>
    row.control?.expected === 'tie' ? ifDecided(row, row.winner === 'left' || row.winner === 'right') : null,
  unusable: ({ calls: { total, unusable } }) =>
    unusable.failed + unusable.too_long === total
      ? null
      : (unusable.refused + unusable.truncated + unusable.unparsed) / total,
}
