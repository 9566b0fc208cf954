import { z } from 'zod'
import { OUTCOMES } from './outcome'
import { rateSchema } from './rate'
import { profileSchema, snapshotSchema, SOURCES } from './search'

export const LONGEST_WINDOW_DAYS = 14

export const VERDICTS = ['made_up', 'not_made_up', 'no_evidence', 'discarded', 'unjudged', 'out_of_window'] as const
export type Verdict = (typeof VERDICTS)[number]

export const NO_EVIDENCE_REASONS = ['empty_search', 'search_failed', 'not_logged'] as const
export type NoEvidenceReason = (typeof NO_EVIDENCE_REASONS)[number]

/** Why an answer has its verdict, wherever that is not the judge's own. */
export const REASONS = {
  empty_search: 'The search found nothing',
  search_failed: 'The search failed',
  not_logged: 'Nothing is known of a search for this answer',
  no_statement: 'The judge said “made up” and named no statement',
  statement_not_in_answer: 'The judge objected to words that are not in the answer',
  no_claims: 'The judge said “not made up” and backed no claim',
  unsupported_claim: 'The judge said “not made up” of a claim that it did not mark as supported',
  quote_not_in_fragments: 'The judge quoted words that are not in the fragments',
  unfound_figure: 'The answer has a figure that is found nowhere',
  no_verdict: 'The judge gave no verdict',
  refused: 'The judge refused',
  truncated: 'The judge’s reply was cut off',
  too_long: 'The prompt was too long for the judge',
  unparsed: 'The judge’s reply could not be read',
  failed: 'The call to the judge failed',
  pending: 'The search or the call has not been made yet',
  too_far: 'The conversation is too far from the time of the base',
  undated: 'The conversation has no time',
} as const
export type Reason = keyof typeof REASONS
const REASON_NAMES = Object.keys(REASONS) as Reason[]

export const HANDOFFS = ['correct', 'missed', 'needless', 'none_needed'] as const
export const TONES = ['good', 'poor'] as const
export const DECISIONS = ['confirmed', 'dismissed'] as const
export type Decision = (typeof DECISIONS)[number]

/** What an earlier evaluator said. `other` is a label that means neither. */
export const EARLIER_VERDICTS = ['made_up', 'not_made_up', 'other'] as const
export type EarlierVerdict = (typeof EARLIER_VERDICTS)[number]

const gradesSchema = z.object({
  resolved: z.boolean().nullable(),
  handoff: z.enum(HANDOFFS).nullable(),
  tone: z.enum(TONES).nullable(),
})
export type Grades = z.infer<typeof gradesSchema>

export const answerRowSchema = z.object({
  position: z.number(),
  id: z.string(),
  tags: z.array(z.string()),
  conversation: z.string(),
  /** Counts the conversation's answers from 1. */
  turn: z.number(),
  /** The start of the customer's question. */
  question: z.string(),
  verdict: z.enum(VERDICTS),
  reason: z.enum(REASON_NAMES).nullable(),
  /** The words of the answer that are held against it. */
  statements: z.array(z.string()),
  fragments: z.number(),
  time: z.string().nullable(),
  kb_time: z.string().nullable(),
  ...gradesSchema.shape,
  earlier_verdict: z.enum(EARLIER_VERDICTS).nullable(),
  review: z.object({ decision: z.enum(DECISIONS), reason: z.string(), at: z.string() }).nullable(),
})
export type AnswerRow = z.infer<typeof answerRowSchema>

const gapSchema = z.object({
  /** Its answers carry this as a tag. */
  id: z.string(),
  question: z.string(),
  count: z.number(),
  conversations: z.number(),
  /** A few other ways in which it was asked. */
  wordings: z.array(z.string()),
})
export type Gap = z.infer<typeof gapSchema>

const tally = <Key extends string>(keys: readonly Key[]) => z.record(z.enum(keys), z.number())

const evaluatorAuditSchema = z.object({
  verdicts: tally(EARLIER_VERDICTS),
  /** Its "made it up" verdicts, by what lay behind them. */
  made_up: tally(['with_fragments', ...NO_EVIDENCE_REASONS, 'out_of_window']),
  /** Those after an empty or a failed search. */
  no_fragments: z.number(),
  rate_before: rateSchema,
  /** Over the answers that had fragments. */
  rate_after: rateSchema,
  headline: z.string(),
})
export type EvaluatorAudit = z.infer<typeof evaluatorAuditSchema>

export const groundingResultsSchema = z.object({
  outcome: z.enum(OUTCOMES),
  headline: z.string(),
  limit: z.string(),
  caveats: z.array(z.string()),
  /** When the base was captured or queried. Logged fragments date from their chats, and this is then the latest. */
  kb_time: z.string().nullable(),
  kb_time_from: z.enum(['analyst', 'import', 'query', 'conversations']),
  window_days: z.number(),
  /** The time that the analyst gave to conversations that had none. */
  stated_time: z.string().nullable(),
  search: z.object({
    source: z.enum(SOURCES),
    /** The search in a sentence. */
    message: z.string(),
    profile: profileSchema,
    snapshot: snapshotSchema.nullable(),
    stand_in: z.boolean(),
    /** The share of the bot's logged fragments that this search found again. */
    overlap: rateSchema.nullable(),
    /** The analyst's statement that a snapshot search has the bot's settings. */
    settings_match: z.string().nullable(),
  }),
  conversations: z.number(),
  total: z.number(),
  verdicts: tally(VERDICTS),
  no_evidence: tally(NO_EVIDENCE_REASONS),
  reviews: tally(DECISIONS),
  invention_rate: rateSchema,
  /** The share of the answers with evidence that are discarded or unjudged. */
  unsettled_rate: rateSchema,
  grades: z.object({ resolved: rateSchema, handoff: tally(HANDOFFS), tone: tally(TONES) }),
  evaluator: evaluatorAuditSchema.nullable(),
  /** The most frequent first. */
  gaps: z.array(gapSchema),
})
export type GroundingResults = z.infer<typeof groundingResultsSchema>

/** When the base was queried, and who says so. */
export function describeBaseTime({
  kb_time,
  kb_time_from,
}: Pick<GroundingResults, 'kb_time' | 'kb_time_from'>): string {
  const time = kb_time?.replace('T', ' ').replace(/:\d\d\.\d+Z$/, ' UTC')
  return {
    analyst: `${time}, as stated by the analyst`,
    import: `${time}, when the snapshot was imported`,
    query: `${time}, when it was searched`,
    conversations: `At the time of each conversation${time ? `, the latest on ${time}` : ''}`,
  }[kb_time_from]
}
