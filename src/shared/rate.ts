import { z } from 'zod'

/** A share with its n and 95% interval. With no observations the share is null, never zero. */
export const rateSchema = z.object({
  hits: z.number(),
  n: z.number(),
  rate: z.number().nullable(),
  low: z.number(),
  high: z.number(),
})
export type Rate = z.infer<typeof rateSchema>
