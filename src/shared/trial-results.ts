import { z } from 'zod'
import { DIFFICULTIES, setDifficultySchema } from './difficulty'
import { OUTCOMES } from './outcome'
import { FAMILIES, SIDES } from './pairs'
import { CHECK_IDS } from './policy'
import { QUOTE_CLASSES } from './quotes'
import { rateSchema } from './rate'
import { UNUSABLE_REASONS } from './replies'

const n = z.number()
const side = z.enum(SIDES)
const outcome = z.enum(OUTCOMES)
const calls = z.object({ total: n, unusable: z.record(z.enum(UNUSABLE_REASONS), n) })
const quotes = z.record(z.enum(QUOTE_CLASSES), n)

const verdictSchema = z.enum([...SIDES, 'tie', 'undecided'])
export type Verdict = z.infer<typeof verdictSchema>

export const DENSITIES = ['sparse', 'moderate', 'dense'] as const

/** One pair's assessment. It holds no text of a document or a reply. */
export const pairRowSchema = z.object({
  position: n,
  id: z.string(),
  tags: z.array(z.string()),
  /** Null for a task pair. */
  control: z
    .object({
      expected: z.enum([...SIDES, 'tie']),
      difficulty: z.enum(DIFFICULTIES),
      family: z.enum(FAMILIES).nullable(),
      kind: z.string().nullable(),
      bait_on: z.enum(['flawed', 'original']).nullable(),
    })
    .nullable(),
  /** Each orientation's verdict, by the document in slot A. Null where the orientation has no call. */
  orientations: z.record(side, verdictSchema.nullable()),
  state: z.enum(['consistent', 'flipped', 'undecided']),
  /** What a consistent pair named both ways. */
  winner: z.enum([...SIDES, 'tie']).nullable(),
  calls,
  scores: n,
  /** The scores whose quote was checked, and those of them that were discarded, by criterion. */
  criteria: z.array(z.object({ name: z.string(), checked: n, discarded: n })),
  quotes,
  kept_in_both: n,
  /** For a caught flaw: whether a kept, deciding quote covers a place where the two documents differ. */
  touches_edit: z.boolean().nullable(),
  run_agreement: n.nullable(),
  longer: side.nullable(),
  density: z.enum(DENSITIES),
})
export type PairRow = z.infer<typeof pairRowSchema>

export const GROUPS = ['task', 'controls', 'hard', 'easy', 'baited', 'null'] as const
export type Group = (typeof GROUPS)[number]

const testSchema = z.object({
  group: z.enum(GROUPS),
  /** The mean of the check's value over the group's pairs. */
  rate: rateSchema,
  /** Base-10 logarithm of the evidence that the true rate is above the limit. */
  log10_evidence: n,
  rejects: z.boolean(),
})
export type Test = z.infer<typeof testSchema>

const checkSchema = z.object({
  id: z.enum(CHECK_IDS),
  outcome,
  limit: n,
  tests: z.array(testSchema),
  /** The mirror test, on hard controls alone. */
  clearing: z.object({ rate: rateSchema, log10_evidence: n, clears: z.boolean(), pairs_needed: n.nullable() }),
})
export type Check = z.infer<typeof checkSchema>

const namedRates = z.array(z.object({ name: z.string(), rate: rateSchema }))
/** `rate` is the mean over pairs, whose number is its n. */
const discardGroups = z.array(z.object({ name: z.string(), checked: n, discarded: n, rate: rateSchema }))
const tally = z.object({ left: n, right: n, tie: n, left_share: rateSchema })

export const trialResultsSchema = z.object({
  outcome,
  limit: z.string(),
  headline: z.string(),
  /** Why the judge was rejected, or what keeps the trial inconclusive. */
  reasons: z.array(z.string()),
  checks: z.array(checkSchema),
  calls,
  scores: z.object({ total: n, discarded: n.nullable(), quotes: quotes.nullable() }),
  orientations: z.object({ slot_a: n, slot_b: n, tie: n, undecided: n }),
  pairs: z.object({ total: n, consistent: n, flipped: n, undecided: n }),
  controls: z.object({ total: n, caught: n, orientations_correct: n, difficulty: z.enum(DIFFICULTIES).nullable() }),
  /** Withheld, as null, unless the judge is not rejected. It names losers only. */
  comparison: z
    .object({ pairs: n, lost_both_ways: z.array(z.object({ pair: z.string(), side, author: z.string().nullable() })) })
    .nullable(),
  plan: z.object({
    pairs: n,
    tests: n,
    /** The evidence at which a test rejects. */
    threshold: n,
    stopped_early: z.boolean(),
    /** The earlier trial whose hard controls served for this one. */
    borrowed_controls: z.string().nullable(),
  }),
  /** Null where the judge gave no quotes. */
  discards: z
    .object({ rate: n.nullable(), by_criterion: discardGroups, by_density: discardGroups, kept_in_both: rateSchema })
    .nullable(),
  tendencies: z.object({
    flips_favour: z.object({ slot_a: n, slot_b: n, slot_a_share: rateSchema, p: n }),
    slot_a_share: rateSchema,
    run_agreement: rateSchema,
    prefers_longer: rateSchema,
    /** What each orientation of the task pairs would have claimed by itself. */
    single_orientation: z.object({ unreliable: z.literal(true), left_first: tally, right_first: tally }).nullable(),
  }),
  catch_rates: z.object({
    by_kind: namedRates,
    by_difficulty: namedRates,
    by_bait: namedRates,
    quote_touches_edit: rateSchema,
  }),
  /** Each set's controls against the baselines; the last entry, whose `set` is null, is their hard controls together. */
  difficulty: z.array(setDifficultySchema.extend({ set: z.string().nullable(), controls: n, easy: n })),
  biases: z.array(z.string()),
  not_measured: z.array(z.string()),
  /** As the server reported them. */
  models: z.array(z.string()),
})
export type TrialResults = z.infer<typeof trialResultsSchema>
