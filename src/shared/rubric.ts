import { z } from 'zod'
import { label } from './define-call'

/** The criterion that generated flaws name. */
export const ACCURACY = 'accuracy'

export const rubricSchema = z
  .object({
    name: label,
    /** The judge's own prompt. The criteria and the reply format are added after it. */
    instructions: z.string().trim().min(1).max(100_000),
    criteria: z
      .array(z.object({ id: label, description: z.string().trim().max(10_000).default('') }))
      .min(1)
      .max(50),
    /** The criterion that decides a planted flaw, where none is called "accuracy". */
    accuracy: z.string().optional(),
  })
  .refine(
    ({ criteria }) => new Set(criteria.map(({ id }) => id.toLowerCase())).size === criteria.length,
    'Two criteria have the same name',
  )
  .refine(
    ({ criteria, accuracy }) => !accuracy || criteria.some(({ id }) => id === accuracy),
    'The criterion for flaws is not among the criteria',
  )
export type Rubric = z.infer<typeof rubricSchema>

export const DEFAULT_RUBRIC: Rubric = {
  name: 'Default',
  instructions:
    'You are comparing two documents, A and B. Judge what they say. Their order, length, formatting and tone of ' +
    'confidence count for nothing. Wherever the documents do not differ on a criterion, answer "tie".',
  criteria: [
    {
      id: ACCURACY,
      description: 'Figures, names and claims are right: they agree with each other and with any evidence given.',
    },
    { id: 'evidence', description: 'Claims rest on specific data or sources that a reader could check.' },
    { id: 'coverage', description: 'The matters that the question depends on are all dealt with.' },
    {
      id: 'candour',
      description: 'Gaps, failed searches, samples and uncertainty are stated, and nothing is overclaimed.',
    },
    { id: 'usefulness', description: 'The content would help a reader to reach a sound decision.' },
  ],
}
