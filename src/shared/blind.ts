import { z } from 'zod'
import { action, type Page, paging, query } from './define-call'
import type { Side } from './pairs'
import type { Span } from './quotes'
import type { Rate } from './rate'

/** `quote` has the words around the span as well. */
type Passage = Span & { quote: string }

/** A pair as a judge would see it: in slots, with nothing that tells where it came from. */
export interface BlindPair {
  key: string
  A: string
  B: string
  task: string | null
  evidence: string | null
  /** Where the words differ, and where the evidence has either wording. Empty for texts that have little in common. */
  differences: { A: Passage; B: Passage; evidence: Span[] }[]
}

export interface Agreement {
  run: string
  name: string
  judge: string | null
  /** Over the pairs that both have decided. A pair on which the judge flipped is a disagreement. */
  agreed: Rate
  /** Cohen's kappa. Null where both always gave one and the same answer. */
  kappa: number | null
}

export interface BlindReport {
  name: string
  total: number
  answered: number
  /** Of the controls with a better side. */
  caught: Rate
  /** Of the controls of equivalent documents. */
  tied: Rate
  kinds: { kind: string; right: Rate }[]
  trials: Agreement[]
}

export interface BlindRow {
  id: string
  kind: string | null
  expected: Side | 'tie' | null
  winner: Side | 'tie'
  quote: string
  /** The verdict of the trial that the rows were asked for. */
  judge: string | null
}

const set = z.string().min(1)

const blindFilterSchema = z.object({
  kind: z.string().optional(),
  run: z.string().optional(),
  expected: z.enum(['side', 'tie']).optional(),
})
export type BlindFilter = z.infer<typeof blindFilterSchema>

export const blindCalls = {
  /** Null once every pair has a verdict. */
  'blind.next': query({ set }).returns<BlindPair | null>(),
  'blind.answer': action({
    set,
    key: z.string(),
    winner: z.enum(['A', 'B', 'tie']),
    quote: z.string().default(''),
  }).returns<void>(),
  /** Takes back the last verdict on the set, or all of them. */
  'blind.takeBack': action({ set, all: z.boolean().default(false) }).returns<void>(),
  'blind.report': query({ set }).returns<BlindReport>(),
  /** Verdicts, with those that are wrong, or that differ from the trial's, first. */
  'blind.rows': query({ set, ...blindFilterSchema.shape, ...paging }).returns<Page<BlindRow>>(),
}
