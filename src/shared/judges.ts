import { z } from 'zod'
import { action, label, query } from './define-call'
import { BATCH_FORMATS, MOST_IN_FLIGHT, SERVER_KINDS } from './judge-spec'
import type { Reply } from './replies'
import { run, type RunSummary, type Tokens } from './runs'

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
const PURPOSES = ['pairs', 'answers', 'writing'] as const
export type Purpose = (typeof PURPOSES)[number]

/** Per million tokens, in whatever currency the analyst pays in. */
export const priceSchema = z.object({ input: z.number().min(0), output: z.number().min(0) })
export type Price = z.infer<typeof priceSchema>

/** How a run's calls are made. None of it can change a result, so it may differ from one sitting to the next. */
export const termsSchema = z.object({
  concurrency: z.int().min(1).max(MOST_IN_FLIGHT).nullish(),
  timeoutSeconds: z.number().positive().max(86_400).nullish(),
  price: priceSchema.nullish(),
  /** Budgets are for the whole run, earlier sittings included. */
  budgetCalls: z.int().min(1).nullish(),
  budgetTokens: z.int().min(1).nullish(),
  budgetCost: z.number().positive().nullish(),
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

/** What finishing a run should take, at most. */
export interface Estimate {
  /** Null where the run has no judge. */
  judge: JudgeConfig | null
  /** The judge is code, and costs nothing. */
  builtIn: boolean
  calls: number
  /** Calls that were answered in earlier sittings. */
  answered: number
  tokens: Tokens
  mayStopEarly: boolean
  terms: Terms
  /** Those not given yet. */
  consents: Consent[]
  /** Those among them that exporting a batch file needs too, since a grounding run searches first. */
  searchConsents: Consent[]
}

/** A server or program that the analyst has set up. It belongs to the user, not to a workspace. */
export const providerSchema = z.object({
  name: label,
  kind: z.enum([...SERVER_KINDS, 'command']),
  /** A base URL, or a command line. */
  address: z.string().trim().min(1),
  /** As the server last listed them. */
  models: z.array(z.string()).default([]),
})
export type Provider = z.infer<typeof providerSchema>

export interface JudgeSettings {
  /** `keyVariable` names the environment variable whose key the provider gets, if it has none of its own. */
  providers: (Provider & { keyVariable?: string })[]
  /** By judge spec. */
  prices: Record<string, Price>
  /** What has been allowed in this workspace. */
  consents: Consent[]
}

export interface BatchImport {
  /** Answers that the run did not have. */
  stored: number
  /** Lines for calls that were answered already. */
  known: number
  /** Lines that hold an error. Their calls stay missing. */
  failed: number
  /** Ids that are of no call in this run, that came more than once, and that still have no answer. */
  unknown: string[]
  repeated: string[]
  missing: string[]
}

const allow = z.boolean().default(false)
const path = z.string().min(1)

export const judgeCalls = {
  'runs.estimate': query({ run }).returns<Estimate>(),
  /**
   * Makes a run's missing calls. It resolves when the run is finished, paused or cannot go on. Terms that are left out
   * stay as they last were, and null lifts one. `allow` gives every consent that the run needs. With `collectOnly`, it
   * takes in any batches that have ended and buys nothing new.
   */
  'runs.work': action({
    run,
    ...termsSchema.shape,
    allow,
    collectOnly: z.boolean().default(false),
  }).returns<RunSummary>(),
  /** Starts no more calls, in whichever process has the run. The replies on their way are still stored. */
  'runs.pause': action({ run }).returns<void>(),
  /** Like pausing, but it drops the calls in flight. */
  'runs.cancel': action({ run }).returns<void>(),
  /** The latest unfinished run. With `interrupted`, only one whose process died while working on it. */
  'runs.unfinished': query({ interrupted: z.boolean().default(false) }).returns<RunSummary | null>(),

  /** Writes the missing calls' requests, to several files where one would be too large for the format's service. */
  'batches.export': action({
    run,
    path,
    format: z.enum(BATCH_FORMATS).optional(),
    /** Needed for a replayed log, whose judge is known only by name. */
    model: z.string().trim().min(1).optional(),
    replace: z.boolean().default(false),
    allow,
  }).returns<{ files: string[]; requests: number }>(),
  'batches.import': action({ run, paths: z.array(path).min(1) }).returns<BatchImport>(),
  /** Asks Anthropic to stop a run's batches. What they had answered can still be collected. */
  'batches.cancel': action({ run }).returns<void>(),

  'judges.builtIn': query({ purpose: z.enum(PURPOSES) }).returns<string[]>(),
  'judges.settings': query({}).returns<JudgeSettings>(),
  /** Returns the provider as it was stored. `replaces` names the one being edited. */
  'judges.saveProvider': action({ provider: providerSchema, replaces: label.optional() }).returns<Provider>(),
  'judges.deleteProvider': action({ name: label }).returns<void>(),
  'judges.setPrice': action({ spec: z.string().min(1), price: priceSchema.nullable() }).returns<void>(),
  'judges.models': action({ kind: z.enum(SERVER_KINDS), baseUrl: z.string().optional() }).returns<string[]>(),
  /** Puts one small invented pair to a judge. */
  'judges.try': action({ judge: judgeConfigSchema }).returns<{ reply: Reply; seconds: number }>(),
  /** What a judge needs and has not been given. */
  'judges.consents': query({ judge: judgeConfigSchema }).returns<Consent[]>(),
  'judges.allow': action({ judge: judgeConfigSchema }).returns<void>(),
  'judges.revoke': action({ target: z.string() }).returns<void>(),
}
