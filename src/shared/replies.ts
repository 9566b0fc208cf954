import { z } from 'zod'

/** What a judge or a search sent back, untouched. A `failed` reply is no answer: `text` is the cause. */
export const replySchema = z.object({
  status: z.enum(['answered', 'refused', 'truncated', 'too_long', 'failed']),
  text: z.string(),
  /** As the server reported it. */
  model: z.string().optional(),
  inputTokens: z.number().optional(),
  outputTokens: z.number().optional(),
})
export type Reply = z.infer<typeof replySchema>

export const isAnswer = (reply: Reply | undefined): reply is Reply => reply !== undefined && reply.status !== 'failed'

export const UNUSABLE_REASONS = ['refused', 'truncated', 'too_long', 'unparsed', 'failed'] as const
export type UnusableReason = (typeof UNUSABLE_REASONS)[number]
