import { PAIR_TEXTS } from '../../shared/pairs'
import { type PairRow, pairRowSchema, type TrialResults, trialResultsSchema } from '../../shared/trial-results'
import { type TrialSpec, trialSpecSchema } from '../../shared/trials'
import type { RunKind } from '../runs/kind'
import { assessTrial } from './assess'
import { trialWork } from './work'

export const trialKind: RunKind<TrialSpec, TrialResults, PairRow> = {
  name: 'trial',
  spec: trialSpecSchema,
  results: trialResultsSchema,
  row: pairRowSchema,
  texts: ({ plan }) => plan.flatMap(({ pair }) => PAIR_TEXTS.flatMap((field) => pair[field] ?? [])),
  assess: assessTrial,
  work: trialWork,
}
