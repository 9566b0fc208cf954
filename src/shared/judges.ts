import { z } from 'zod'
import { action, query } from './define-call'
import { run, type RunSummary } from './runs'

/** Which judge a run uses. It is stored with the run and exported in records, so it never holds a key. */
export const judgeConfigSchema = z.object({
  /** As typed after `--judge`: `rules`, `baseline:longer`, `openai:MODEL`… */
  spec: z.string().min(1),
  baseUrl: z.string().optional(),
  /** The judge is out of reach from here, and gets its requests in batch files. */
  byFile: z.boolean().optional(),
  /** The longest reply, in tokens. */
  maxTokens: z.int().min(1).optional(),
  temperature: z.number().min(0).max(2).optional(),
  /** Ollama's context window, in tokens. By default it is fitted to the prompts. */
  contextTokens: z.int().min(1).optional(),
})
export type JudgeConfig = z.infer<typeof judgeConfigSchema>

/** Baselines judge pairs only, and only a model can write. */
export const PURPOSES = ['pairs', 'answers', 'writing'] as const
export type Purpose = (typeof PURPOSES)[number]

/** Per million tokens, in whatever currency the analyst pays in. */
export const priceSchema = z.object({ input: z.number().min(0), output: z.number().min(0) })
export type Price = z.infer<typeof priceSchema>

/** How a run's calls are made. None of it can change a result, so it may differ from one sitting to the next. */
export const termsSchema = z.object({
  concurrency: z.int().min(1).max(256).optional(),
  timeoutSeconds: z.number().positive().max(86_400).optional(),
  price: priceSchema.optional(),
  /** For the whole run, earlier sittings included. */
  budget: z
    .object({
      calls: z.int().min(1).optional(),
      tokens: z.int().min(1).optional(),
      cost: z.number().positive().optional(),
    })
    .optional(),
  /** Use Anthropic's Message Batches. */
  batch: z.boolean().optional(),
})
export type Terms = z.infer<typeof termsSchema>

/** Something that the analyst has to agree to, once in each workspace. */
export interface Consent {
  /** Documents go to another machine, a key from the environment goes to a server on this one, or a program runs. */
  to: 'documents' | 'key' | 'command'
  /** An origin, or a command line. */
  target: string
}

export const judgeCalls = {
  /**
   * Makes a run's missing calls. It resolves when the run is finished, paused or cannot go on. Terms that are left out
   * stay as they last were. `allow` gives every consent that the run needs.
   */
  'runs.work': action({ run, ...termsSchema.shape, allow: z.boolean().default(false) }).returns<RunSummary>(),
  /** Starts no more calls, in whichever process has the run. The replies on their way are still stored. */
  'runs.pause': action({ run }).returns<void>(),
  /** Like pausing, but it drops the calls in flight. */
  'runs.cancel': action({ run }).returns<void>(),

  /** What a judge needs and has not been given. */
  'judges.consents': query({ judge: judgeConfigSchema }).returns<Consent[]>(),
  'judges.allow': action({ judge: judgeConfigSchema }).returns<void>(),
}
