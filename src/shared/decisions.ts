import type { Outcome } from './outcome'

/** Strictest first. None of them approves. */
export const DECISIONS = ['reject', 'inconclusive', 'no_grounds'] as const
export type Decision = (typeof DECISIONS)[number]

const MOST_LENIENT: Record<Outcome, Decision> = {
  rejected: 'reject',
  inconclusive: 'inconclusive',
  not_rejected: 'no_grounds',
}

/** An analyst may be stricter than the computed outcome, and never more lenient. */
export const allowedDecisions = (outcome: Outcome): Decision[] =>
  DECISIONS.slice(0, DECISIONS.indexOf(MOST_LENIENT[outcome]) + 1)

export const allows = (outcome: Outcome, decision: Decision): boolean => allowedDecisions(outcome).includes(decision)
