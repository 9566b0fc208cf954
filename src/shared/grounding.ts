import { z } from 'zod'
import { action, label, type Page, paging, query } from './define-call'
import { type AnswerRow, DECISIONS, type Gap, type GroundingResults, LONGEST_WINDOW_DAYS } from './grounding-results'
import { judgeConfigSchema } from './judges'
import type { Span } from './quotes'
import { rowFilter, run, type RunSummary } from './runs'
import { type Fragment, type Profile, profileSchema, type SavedProfile, type Snapshot } from './search'
import { mappingSchema } from './tables'

/** A `teammate` is a person on the support side, whose words are not the bot's. */
export type Role = 'system' | 'user' | 'assistant' | 'teammate' | 'tool'

export interface LogPreview {
  conversations: number
  answers: number
  /** The answers of which the log says what was searched. */
  logged: number
  earlierVerdicts: number
  undated: number
  warnings: string[]
}

export interface CheckedClaim {
  statement: string
  quote: string
  supported: boolean | null
  /** Where the statement stands in the answer, and the quote in the fragments. Null where it does not. */
  said: Span | null
  quoted: (Span & { fragment: number }) | null
}

export interface AnswerDetail {
  row: AnswerRow
  history: { role: Role; content: string }[]
  answer: string
  /** Where the row's `statements` stand in the answer. */
  objections: Span[]
  query: string | null
  searchError: string | null
  fragments: Fragment[]
  claims: CheckedClaim[]
  reply: string | null
  /** The rulings that the analyst may give. */
  decisions: (typeof DECISIONS)[number][]
}

/** The results without their gaps, which may be many and are asked for in pages. */
export type GroundingSummary = Omit<GroundingResults, 'gaps'> & { gaps: number }

const path = z.string().min(1)
const snapshot = z.string().min(1)
const mapping = mappingSchema.default({})
const profile = profileSchema.prefault({})
const statement = z.string().trim().min(1).max(2000)

export const groundingCalls = {
  'grounding.preview': query({ path, mapping }).returns<LogPreview>(),
  /** Fixes a run. `runs.work` then makes its searches and its calls. */
  'grounding.create': action({
    /** A log, or the conversations of an earlier run. */
    conversations: z.union([z.strictObject({ path, mapping }), z.strictObject({ run })]),
    name: label.optional(),
    judge: judgeConfigSchema.default({ spec: 'rules' }),
    profile,
    snapshot: snapshot.optional(),
    kbTime: z.string().optional(),
    /** Dates the conversations that have no time. */
    time: z.string().optional(),
    windowDays: z
      .number()
      .positive()
      .max(LONGEST_WINDOW_DAYS, `The window can be shortened, and never made longer than ${LONGEST_WINDOW_DAYS} days.`)
      .default(LONGEST_WINDOW_DAYS),
    /** The analyst's statement that the snapshot search has the settings of the bot's. */
    settingsMatch: statement.optional(),
  }).returns<{ run: RunSummary; warnings: string[] }>(),
  'grounding.summary': query({ run }).returns<GroundingSummary | null>(),
  /** Everything, for a script. */
  'grounding.report': query({ run }).returns<{ results: GroundingResults | null; answers: AnswerRow[] }>(),
  'grounding.rows': query(rowFilter).returns<Page<AnswerRow>>(),
  'grounding.answer': query({ run, answer: z.string() }).returns<AnswerDetail>(),
  'grounding.review': action({
    run,
    answer: z.string(),
    decision: z.enum(DECISIONS),
    reason: statement,
  }).returns<void>(),
  'grounding.gaps': query({ run, search: z.string().default(''), ...paging }).returns<Page<Gap>>(),
  'grounding.exportGaps': action({ run, path, inputs: z.array(path).default([]) }).returns<void>(),

  /** One search of a snapshot, or without one of the bot's own search. */
  'grounding.search': action({ query: z.string(), snapshot: snapshot.optional(), profile }).returns<{
    fragments: Fragment[]
    profile: Profile
  }>(),

  'snapshots.import': action({ path, name: label.optional(), time: z.string().optional(), mapping }).returns<{
    snapshot: Snapshot
    warnings: string[]
  }>(),
  'snapshots.list': query({ search: z.string().default(''), ...paging }).returns<Page<Snapshot>>(),
  'snapshots.rename': action({ snapshot, name: label }).returns<void>(),
  'snapshots.delete': action({ snapshot }).returns<void>(),

  'profiles.list': query({}).returns<SavedProfile[]>(),
  /** `profile` is a saved one's name, or the path of a JSON file. */
  'profiles.load': query({ profile: z.string().min(1) }).returns<Profile>(),
  'profiles.save': action({ name: label, profile }).returns<void>(),
  'profiles.delete': action({ name: label }).returns<void>(),
}
