import type { Decision, Verdict } from '../../../shared/grounding-results'
import type { Outcome } from '../../../shared/outcome'

export const MOST_UNSETTLED = 0.1
export const OWN_SEARCH_OVERLAP = 0.8

/** What decides a run. Each has one outcome. */
export const GROUNDS = {
  made_up: 'rejected',
  confirmed: 'rejected',
  unreviewed: 'inconclusive',
  nothing_judged: 'inconclusive',
  unsettled: 'inconclusive',
  none: 'not_rejected',
} as const satisfies Record<string, Outcome>
export type Ground = keyof typeof GROUNDS

interface Ruled {
  verdict: Verdict
  review: { decision: Decision } | null
}

/** A snapshot search stands in for the bot's until it finds what the bot found, or the analyst vouches for it. */
export const isStandIn = (overlap: { hits: number; n: number }, settingsMatch: string | null): boolean =>
  settingsMatch === null && (overlap.n === 0 || overlap.hits / overlap.n < OWN_SEARCH_OVERLAP)

/** What the analyst may rule. A `made_up` from the bot's own search is not theirs to dismiss. */
export function decisionsOn(verdict: Verdict, standIn: boolean): Decision[] {
  return verdict === 'discarded' || (verdict === 'made_up' && standIn) ? ['confirmed', 'dismissed'] : []
}

export function groundFor(answers: Ruled[], standIn: boolean): Ground {
  const having = (verdict: Verdict): Ruled[] => answers.filter((answer) => answer.verdict === verdict)
  const madeUp = having('made_up')
  if (!standIn && madeUp.length > 0) return 'made_up'
  if (answers.some(({ review }) => review?.decision === 'confirmed')) return 'confirmed'
  if (madeUp.some(({ review }) => !review)) return 'unreviewed'
  const judged = madeUp.length + having('not_made_up').length
  if (judged === 0) return 'nothing_judged'
  const unsettled = having('discarded').length + having('unjudged').length
  return unsettled / (judged + unsettled) > MOST_UNSETTLED ? 'unsettled' : 'none'
}
