import { z } from 'zod'
import { action } from './define-call'
import { run, type RunSummary } from './runs'

/** Which judge a run uses. It is stored with the run and exported in records, so it never holds a key. */
export const judgeConfigSchema = z.object({
  /** As typed after `--judge`: `rules`, `baseline:longer`, `openai:MODEL`… */
  spec: z.string().min(1),
  baseUrl: z.string().optional(),
})
export type JudgeConfig = z.infer<typeof judgeConfigSchema>

export const judgeCalls = {
  /** Makes a run's missing calls. It resolves when the run is finished, paused or cannot go on. */
  'runs.work': action({ run, concurrency: z.int().min(1).max(256).optional() }).returns<RunSummary>(),
}
