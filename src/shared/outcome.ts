/** There is no approved state, here or anywhere. */
export const OUTCOMES = ['rejected', 'inconclusive', 'not_rejected'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const OUTCOME_LABELS: Record<Outcome, string> = {
  rejected: 'Rejected',
  inconclusive: 'Inconclusive',
  not_rejected: 'Not rejected',
}

export const LIMIT_LINE =
  'A model judge rewards fluent text and cannot tell whether a claim is true. This result can reject. It cannot approve.'

/** Raised whenever the same inputs and replies could be assessed differently. */
export const METHOD_VERSION = 1

export function strictest(outcomes: Outcome[]): Outcome {
  return OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? 'inconclusive'
}
