import { type Side, SIDES } from '../../shared/pairs'
import type { RecordedCall, TrialSpec } from '../../shared/trials'
import { sha256 } from '../store/ids'

type Entry = TrialSpec['plan'][number]

/** Task pairs and controls in turn, each in the order of a hash of the seed and its id. */
export function planOrder(entries: Entry[], seed: number): Entry[] {
  const sorted = entries
    .map((entry) => ({ entry, hash: sha256(`${seed}\n${entry.pair.id}`) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .map(({ entry }) => entry)
  const tasks = sorted.filter(({ pair }) => !pair.expected)
  const controls = sorted.filter(({ pair }) => pair.expected)
  return Array.from({ length: Math.max(tasks.length, controls.length) }, (_, at) => [tasks[at], controls[at]])
    .flat()
    .filter((entry) => entry !== undefined)
}

export interface TrialCall extends RecordedCall {
  key: string
  /** The document in slot A. */
  first: Side
}

export const callKey = (position: number, first: Side, index: number): string => `${position}-${first}-${index + 1}`

export const positionOf = (key: string): number => Number.parseInt(key, 10)

/** A pair's calls, in both orientations. Where a log lacks an orientation, these are the calls that would mirror it. */
export function callsOf({ recorded, policy }: Pick<TrialSpec, 'recorded' | 'policy'>, position: number): TrialCall[] {
  const logged = recorded?.calls[position]
  const runs = logged ? Math.max(logged.left.length, logged.right.length) : policy.runs
  return SIDES.flatMap((first) => {
    const calls = logged?.[first].length
      ? logged[first]
      : Array.from({ length: runs }, (_, at) => ({ run: at + 1, raw: true }))
    return calls.map((call, index) => ({ ...call, first, key: callKey(position, first, index) }))
  })
}
