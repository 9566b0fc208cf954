import { z } from 'zod'
import { count, list } from './format'

export const fragmentSchema = z.object({
  /** The article's. A log or a bot's search may give none. */
  id: z.string().nullable(),
  text: z.string(),
  score: z.number().optional(),
})
export type Fragment = z.infer<typeof fragmentSchema>

export const SOURCES = ['logged', 'snapshot', 'http'] as const
export type SourceName = (typeof SOURCES)[number]

export const MODES = ['keyword', 'vector', 'hybrid'] as const
export type Mode = (typeof MODES)[number]

/** A snapshot's scores run from 0 to 1 in every mode. */
export const DEFAULT_THRESHOLDS: Record<Mode, number> = { keyword: 0.17, vector: 0.5, hybrid: 0.33 }

const HAS_KEY = /^[^/]*\/\/[^/?#]*@|[?&"](?:[\w-]*(?:api_?|api-|access_|auth_))?(?:key|token|secret|password)(?:=|":)/i
const NO_KEY = 'It must hold no key or password, since it is kept with the results. Put the key in the environment'

const httpUrl = z
  .url({ protocol: /^https?$/, error: 'It must be an http or https URL' })
  .refine((url) => !HAS_KEY.test(url), NO_KEY)

/** How the bot searches. It is stored with a run and exported in records, so it never holds a key. */
export const profileSchema = z.strictObject({
  source: z.enum(SOURCES).optional(),
  /** Null leaves it to the search. A bot's own search may have modes of any name. */
  mode: z.string().min(1).nullable().default(null),
  threshold: z.number().nullable().default(null),
  top_k: z.int('It must be a whole number from 1 to 1,000').min(1).max(1000).default(5),
  scopes: z.array(z.string().min(1)).default([]),
  /** How many of the customer's earlier questions the bot puts before the latest one. */
  earlier_questions: z.int().min(0).max(20).default(0),
  /** The tools whose results are logged fragments. With none named, all are. */
  tools: z.array(z.string().min(1)).default([]),
  url: httpUrl.optional(),
  method: z.enum(['POST', 'GET']).optional(),
  /** The body, or the query string of a GET, with `{{query}}` and the like where the values go. */
  request: z
    .record(z.string(), z.json())
    .refine((request) => !HAS_KEY.test(JSON.stringify(request)), NO_KEY)
    .optional(),
  /** Dotted paths: `fragments` within the reply, the others within one fragment. */
  reply: z
    .strictObject({ fragments: z.string(), id: z.string(), text: z.string(), score: z.string() })
    .partial()
    .optional(),
  /** The header that carries VOIRDIRE_SEARCH_KEY, where it is not a bearer token. */
  key_header: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
  timeout_seconds: z.number().positive().max(600).default(10),
  embeddings_url: httpUrl.optional(),
  embeddings_model: z.string().min(1).optional(),
})
export type Profile = z.output<typeof profileSchema>
export type ProfileInput = z.input<typeof profileSchema>

export const snapshotSchema = z.object({
  id: z.string(),
  name: z.string(),
  hash: z.string(),
  captured_at: z.string(),
  dated_by: z.enum(['analyst', 'import']),
  articles: z.number(),
  fragments: z.number(),
  scopes: z.array(z.string()),
})
export type Snapshot = z.infer<typeof snapshotSchema>

export const describeProfile = ({ mode, threshold, top_k, scopes, earlier_questions }: Profile): string =>
  [
    mode ?? 'its own mode',
    threshold === null ? 'its own threshold' : `threshold ${threshold}`,
    `top ${top_k}`,
    scopes.length > 0 ? `in ${list(scopes)}` : [],
    earlier_questions > 0 ? `with ${count(earlier_questions, 'earlier question')}` : [],
  ]
    .flat()
    .join(', ')

export interface SavedProfile {
  name: string
  profile: Profile
}
