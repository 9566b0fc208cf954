import { z } from 'zod'
import { LONGEST_WINDOW_DAYS } from '../../shared/grounding-results'
import { judgeConfigSchema } from '../../shared/judges'
import { fragmentSchema, profileSchema, snapshotSchema, SOURCES } from '../../shared/search'

export const specSchema = z.object({
  judge: judgeConfigSchema,
  prompts: z.object({ with_fragments: z.string(), without_fragments: z.string() }),
  /** Each is the stored text of a `Conversation`. */
  conversations: z.array(z.object({ hash: z.string(), answers: z.number() })),
  source: z.enum(SOURCES),
  profile: profileSchema,
  snapshot: snapshotSchema.nullable(),
  /** Null where the fragments date from their conversations. A live search is dated anew by each reply. */
  kb_time: z.string().nullable(),
  kb_time_from: z.enum(['analyst', 'import', 'query', 'conversations']),
  stated_time: z.string().nullable(),
  window_days: z.number().max(LONGEST_WINDOW_DAYS),
  settings_match: z.string().nullable(),
})
export type Spec = z.infer<typeof specSchema>
export type Searched = Pick<Spec, 'source' | 'profile' | 'snapshot'>

/** The text of a search's reply. A search that failed is a finding, so it is stored as an answer and not tried again. */
export const storedSearchSchema = z.object({
  queried_at: z.string(),
  fragments: z.array(fragmentSchema).optional(),
  error: z.string().optional(),
})
export type StoredSearch = z.infer<typeof storedSearchSchema>

export const searchKey = (position: number): string => `search:${position}`
export const judgeKey = (position: number): string => `judge:${position}`
