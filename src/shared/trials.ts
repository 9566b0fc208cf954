import { z } from 'zod'
import { action, label, type Page, query } from './define-call'
import { type JudgeConfig, judgeConfigSchema } from './judges'
import { type Side, SIDES, storedPairSchema } from './pairs'
import { type Policy, policySchema } from './policy'
import type { DiffPart, QuoteClass, Span } from './quotes'
import type { Rate } from './rate'
import type { UnusableReason } from './replies'
import { type Rubric, rubricSchema } from './rubric'
import { rowFilter, run } from './runs'
import { mappingSchema } from './tables'
import type { PairRow, TrialResults } from './trial-results'

/** `raw` is a reply as the judge wrote it; otherwise the log gave its scores or winner as fields. */
const recordedCallSchema = z.object({ run: z.number(), raw: z.boolean() })
export type RecordedCall = z.infer<typeof recordedCallSchema>

/** All that is fixed, and hashed, before a trial's first call. */
export const trialSpecSchema = z.object({
  judge: judgeConfigSchema,
  policy: policySchema,
  rubric: rubricSchema,
  /** The system prompt, as it is sent. */
  system: z.string(),
  sets: z.array(z.object({ id: z.string(), name: z.string() })),
  /** In plan order. `set` is a position in `sets`. */
  plan: z.array(z.object({ set: z.number(), pair: storedPairSchema })),
  /** Null for a live trial. */
  recorded: z
    .object({
      pattern: z.string().nullable(),
      /** Null where the log does not say which criteria were asked for. */
      criteria: z.array(z.string()).nullable(),
      quoted: z.boolean(),
      /** Where no reply could be read as given, a common pattern that reads them. That is not the judge's fault. */
      needs_pattern: z.string().optional(),
      /** For each pair of the plan, its calls by the document in slot A. */
      calls: z.array(z.record(z.enum(SIDES), z.array(recordedCallSchema))),
    })
    .nullable(),
  /** Biases that the analyst knows of. */
  biases: z.array(z.string()),
  /** What the workspace's earlier trials had found of this judge, prompt and criteria. */
  standing: z.object({ cleared_by: z.string().nullable(), rejected_by: z.array(z.string()) }),
})
export type TrialSpec = z.infer<typeof trialSpecSchema>

export type SourceName = Side | 'evidence'

export interface ScoreDetail {
  criterion: string
  winner: 'A' | 'B' | 'tie'
  /** Null, as is `class`, where the judge was not asked to quote. */
  quote: string | null
  class: QuoteClass | null
  kept: boolean
  decides: boolean
  /** The quote itself, or for an altered one the closest passage. */
  found: (Span & { source: SourceName }) | null
  /** From the closest passage to the quote. */
  diff: DiffPart[] | null
}

export interface CallDetail {
  first: Side
  run: number
  unusable: UnusableReason | null
  reply: string
  scores: ScoreDetail[]
}

export interface PairDetail {
  row: PairRow
  task: string | null
  /** As the judge was shown them. */
  texts: Record<Side, string> & { evidence: string | null }
  authors: Record<Side, string | null>
  calls: CallDetail[]
}

export interface TrialSetup {
  hash: string
  judge: TrialSpec['judge']
  policy: Policy
  rubric: Rubric
  system: string
  sets: TrialSpec['sets']
  recorded: { pattern: string | null } | null
}

export interface TrialComparison {
  /** Pairs that both trials judged, with the same documents. */
  shared: number
  measures: { name: string; first: Rate; second: Rate; first_higher: number; second_higher: number; p: number }[]
  headline: string
}

export interface JudgmentsPreview {
  calls: number
  /** Calls with a raw reply, and how many of those give a verdict. */
  raw: number
  readable: number
  example: string | null
  /** A common pattern that reads at least half of the replies, and more than the given one does. */
  suggestion: string | null
}

const mapping = mappingSchema.optional()
const pattern = z.string().min(1).max(2000).optional()

const setup = {
  name: label.optional(),
  /** Pair sets from the library, and files to import as more of them. */
  sets: z.array(z.string()).default([]),
  files: z.array(z.string()).default([]),
  mapping,
  policy: policySchema.prefault({}),
  /** A saved rubric's name. */
  rubric: z.string().optional(),
  /** Takes the place of the rubric's criteria, keeping the descriptions of those that it has. */
  criteria: z.array(label).min(1).optional(),
  biases: z.array(z.string().trim().min(1)).default([]),
}
export type TrialRequest = z.output<z.ZodObject<typeof setup>>

export const trialCalls = {
  /** Fixes a live trial and returns its id. `runs.work` then makes the calls. */
  'trials.create': action({ ...setup, judge: judgeConfigSchema.optional() }).returns<string>(),
  'trials.replay': action({ ...setup, judgments: z.string(), pattern, judgeName: label.optional() }).returns<string>(),
  'trials.previewJudgments': query({ judgments: z.string(), mapping, pattern }).returns<JudgmentsPreview>(),
  'trials.defaultJudge': query({ sets: setup.sets }).returns<JudgeConfig | null>(),
  'trials.results': query({ run }).returns<TrialResults | null>(),
  'trials.setup': query({ run }).returns<TrialSetup>(),
  'trials.rows': query(rowFilter).returns<Page<PairRow>>(),
  'trials.pair': query({ run, pair: z.string() }).returns<PairDetail>(),
  'trials.compare': query({ first: run, second: run }).returns<TrialComparison>(),
  'rubrics.list': query({}).returns<Rubric[]>(),
  'rubrics.save': action({ rubric: rubricSchema }).returns<Rubric>(),
  'rubrics.import': action({ path: z.string() }).returns<Rubric>(),
  'rubrics.delete': action({ name: z.string() }).returns<void>(),
}
