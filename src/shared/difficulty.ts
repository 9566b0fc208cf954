import { z } from 'zod'
import { rateSchema } from './rate'

export const FEATURES = ['length', 'digits', 'identifiers', 'structure', 'compression'] as const
export type Feature = (typeof FEATURES)[number]

/** The judges that never read a word. Each prefers more of one surface feature (1) or less (-1). */
export const BASELINES = {
  longer: { feature: 'length', prefers: 1 },
  shorter: { feature: 'length', prefers: -1 },
  'more-digits': { feature: 'digits', prefers: 1 },
  'fewer-digits': { feature: 'digits', prefers: -1 },
  'more-identifiers': { feature: 'identifiers', prefers: 1 },
  'fewer-identifiers': { feature: 'identifiers', prefers: -1 },
  'more-structure': { feature: 'structure', prefers: 1 },
  'less-structure': { feature: 'structure', prefers: -1 },
  'compresses-better': { feature: 'compression', prefers: 1 },
  'compresses-worse': { feature: 'compression', prefers: -1 },
} as const satisfies Record<string, { feature: Feature; prefers: 1 | -1 }>
export type BaselineName = keyof typeof BASELINES
export const BASELINE_NAMES = Object.keys(BASELINES) as BaselineName[]

export const DIFFICULTIES = ['hard', 'too_easy'] as const

/** A set is too easy once a baseline's 95% lower bound is above this. */
export const BASELINE_LIMIT = 0.65

export const setDifficultySchema = z.object({
  difficulty: z.enum(DIFFICULTIES),
  /** Each baseline's share of the controls with a better side. Ties count half. */
  baselines: z.array(z.object({ name: z.enum(BASELINE_NAMES), score: rateSchema })),
  /** The baseline that gives the set away. */
  giveaway: z.enum(BASELINE_NAMES).nullable(),
  /** The widest surface gap of any task pair, where there are task pairs. */
  widest_task_gap: z.number().nullable(),
})
export type SetDifficulty = z.infer<typeof setDifficultySchema>
