import type { ServerKind } from '../../../shared/judge-spec'
import type { Endpoint, Judge } from '../judge'
import { ollamaJudge, ollamaModels } from './ollama'
import { openaiJudge, openaiModels } from './openai'

interface Provider {
  open(endpoint: Endpoint): Judge | Promise<Judge>
  models(endpoint: Endpoint, signal: AbortSignal): Promise<string[]>
  /** Calls in flight, unless the analyst says otherwise. */
  concurrency: number
  /** The variable that holds the maker's key, and the maker's own server. */
  maker?: { variable: string; origin: string }
  needsKey?: boolean
  /** A repeated prompt that misses the cache costs more than one that was never cached. */
  chargesForCaching?: boolean
}

export const PROVIDERS: Record<ServerKind, Provider> = {
  openai: {
    open: openaiJudge,
    models: openaiModels,
    concurrency: 8,
    maker: { variable: 'OPENAI_API_KEY', origin: 'https://api.openai.com' },
  },
  ollama: { open: ollamaJudge, models: ollamaModels, concurrency: 2 },
  // The SDK is slow to load.
  anthropic: {
    open: async (endpoint) => (await import('./anthropic')).anthropicJudge(endpoint),
    models: async (endpoint, signal) => (await import('./anthropic')).anthropicModels(endpoint, signal),
    concurrency: 8,
    maker: { variable: 'ANTHROPIC_API_KEY', origin: 'https://api.anthropic.com' },
    needsKey: true,
    chargesForCaching: true,
  },
}
