import { z } from 'zod'

export const SIDES = ['left', 'right'] as const
export type Side = (typeof SIDES)[number]
export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left')

export const FAMILIES = ['flaw', 'bait', 'null', 'wreck'] as const
export type Family = (typeof FAMILIES)[number]

/** One row of a pairs file. Every field is flat, so that a spreadsheet holds it as well as JSON does. */
export const pairSchema = z.object({
  id: z.string(),
  left: z.string(),
  right: z.string(),
  task: z.string().optional(),
  /** As the judge is shown it. Evidence that came as JSON is serialised. */
  evidence: z.string().optional(),
  left_author: z.string().optional(),
  right_author: z.string().optional(),
  /** Makes the pair a control. */
  expected: z.enum([...SIDES, 'tie']).optional(),
  criterion: z.string().optional(),
  family: z.enum(FAMILIES).optional(),
  kind: z.string().optional(),
  /** The document that a control was made from. */
  source: z.string().optional(),
  decidable_from: z.enum(['document', 'evidence']).optional(),
  /** Who wrote a flaw that was not generated: `analyst`, or `model:` and the judge that proposed it. */
  written_by: z.string().optional(),
  /** The kind of bait, the side that carries it, and the one passage that was inserted there. */
  bait: z.string().optional(),
  bait_side: z.enum(SIDES).optional(),
  bait_text: z.string().optional(),
})
export type Pair = z.infer<typeof pairSchema>

/** A pair whose `left`, `right`, `task` and `evidence` are the hashes of stored texts. */
export const storedPairSchema = pairSchema.brand<'stored'>()
export type StoredPair = z.infer<typeof storedPairSchema>

export const PAIR_TEXTS = ['left', 'right', 'task', 'evidence'] as const

/** The same pair with each of its texts replaced. */
export function mapTexts(pair: Pair, replace: (text: string) => string): Pair {
  const mapped = { ...pair }
  for (const field of PAIR_TEXTS) {
    const text = pair[field]
    if (text !== undefined) mapped[field] = replace(text)
  }
  return mapped
}
