import type { Side } from '../../shared/pairs'
import type { PairRow, Verdict } from '../../shared/trial-results'

export type Vote = Side | 'tie'

/** The side with more kept scores. Between equivalent documents, it is a tie when most scores are ties. */
export function verdictOf(votes: Vote[], equivalent: boolean): Verdict {
  if (votes.length === 0) return 'undecided'
  const [left, right] = [
    votes.filter((vote) => vote === 'left').length,
    votes.filter((vote) => vote === 'right').length,
  ]
  if (left === right || (equivalent && left + right < votes.length / 2)) return 'tie'
  return left > right ? 'left' : 'right'
}

/** Only a pair that gets the same verdict both ways has a winner. */
export function stateOf({ left, right }: PairRow['orientations']): Pick<PairRow, 'state' | 'winner'> {
  if (left === null || right === null || left === 'undecided' || right === 'undecided')
    return { state: 'undecided', winner: null }
  return left === right ? { state: 'consistent', winner: left } : { state: 'flipped', winner: null }
}

/** The slot that an orientation's verdict fell on. */
export function slotOf(verdict: Verdict | null, first: Side): 'slot_a' | 'slot_b' | 'tie' | 'undecided' {
  if (verdict === 'left' || verdict === 'right') return verdict === first ? 'slot_a' : 'slot_b'
  return verdict ?? 'undecided'
}

/** The share of pairs of runs that agree, or null with fewer than two decided runs. */
export function agreement(orientations: Verdict[][]): number | null {
  let compared = 0
  let agreeing = 0
  for (const runs of orientations) {
    const seen = new Map<Verdict, number>()
    for (const [earlier, verdict] of runs.filter((run) => run !== 'undecided').entries()) {
      const same = seen.get(verdict) ?? 0
      compared += earlier
      agreeing += same
      seen.set(verdict, same + 1)
    }
  }
  return compared === 0 ? null : agreeing / compared
}
