import { z } from 'zod'

export const CHECK_IDS = ['flips', 'discards', 'misses', 'false_preference', 'unusable'] as const
export type CheckId = (typeof CHECK_IDS)[number]

export const DEFAULT_LIMITS: Record<CheckId, number> = {
  flips: 0.2,
  discards: 0.1,
  misses: 0.2,
  false_preference: 0.2,
  unusable: 0.1,
}

/** Past a half, a coin would do. */
const limit = (id: CheckId) => z.number().min(0.001).max(0.5).default(DEFAULT_LIMITS[id])

export const policySchema = z.strictObject({
  /** Calls for each orientation of each pair. */
  runs: z.int().min(1).max(25).default(3),
  seed: z.int().default(0),
  stop: z.enum(['early', 'never']).default('early'),
  /** Discards quotes that match only after typography is forgiven. */
  strict_quotes: z.boolean().default(false),
  /** Names that the judge must not see. */
  mask: z.array(z.string().trim().min(1).max(200)).max(1000).default([]),
  limits: z
    .strictObject({
      flips: limit('flips'),
      discards: limit('discards'),
      misses: limit('misses'),
      false_preference: limit('false_preference'),
      unusable: limit('unusable'),
    })
    .prefault({}),
})
export type Policy = z.infer<typeof policySchema>
