import { z } from 'zod'
import { action, label, type Page, paging, query } from './define-call'
import type { Outcome } from './outcome'

export const RUN_KINDS = ['trial', 'check', 'grounding'] as const
export type RunKindName = (typeof RUN_KINDS)[number]

export interface Tokens {
  input: number
  output: number
}

export interface Progress {
  done: number
  total: number
  /** Of the stored replies. Absent for a judge that is code. */
  tokens?: Tokens
  cost?: number
  failed?: number
  /** Calls in batches that have not been collected. */
  batched?: number
  secondsLeft?: number
  /** Why calls are not going out, such as a rate limit. */
  note?: string
}

export interface RunSummary {
  id: string
  kind: RunKindName
  name: string
  createdAt: string
  judge: string | null
  status: 'running' | 'unfinished' | 'finished'
  /** Null until the run is finished. */
  outcome: Outcome | null
  progress: Progress | null
  /** Why an unfinished run stopped. */
  problem: string | null
  /** A signed run can be neither changed nor deleted. */
  signed: boolean
  /** It came out of someone else's record. */
  opened: boolean
}

/** An analyst's ruling on one finding or verdict. Reviews are only ever added; the last on a subject holds. */
export const reviewSchema = z.object({ subject: z.string(), decision: z.string(), reason: z.string(), at: z.string() })
export type Review = z.infer<typeof reviewSchema>

export const run = z.string().min(1)

/** Rows that have all of `tags`, and `search` in their id. */
export const rowFilter = { run, tags: z.array(z.string()).default([]), search: z.string().default(''), ...paging }
export type RowFilter = z.output<z.ZodObject<typeof rowFilter>>

export const runCalls = {
  'runs.list': query({ kind: z.enum(RUN_KINDS).optional(), search: z.string().default(''), ...paging }).returns<
    Page<RunSummary>
  >(),
  'runs.get': query({ run }).returns<RunSummary>(),
  'runs.rename': action({ run, name: label }).returns<void>(),
  'runs.delete': action({ run }).returns<void>(),
}
