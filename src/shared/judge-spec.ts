export const SERVER_KINDS = ['openai', 'ollama', 'anthropic'] as const
export type ServerKind = (typeof SERVER_KINDS)[number]

export const MOST_IN_FLIGHT = 256

export const DEFAULT_URLS: Partial<Record<ServerKind, string>> = {
  ollama: 'http://127.0.0.1:11434',
  anthropic: 'https://api.anthropic.com',
}

/** `ollama:qwen3:8b` is of the kind `ollama`, and has the name `qwen3:8b`. */
export function splitSpec(spec: string): { kind: string; name: string } {
  const [kind = '', ...rest] = spec.split(':')
  return { kind, name: rest.join(':').trim() }
}

export const isServerKind = (kind: string): kind is ServerKind => SERVER_KINDS.includes(kind as ServerKind)

/** The calls of a replayed log were made elsewhere. */
export const isRecorded = (spec: string): boolean => spec.startsWith('recorded')

export const isThisMachine = (url: string): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname)

export const BATCH_FORMATS = ['openai', 'anthropic'] as const
export type BatchFormat = (typeof BATCH_FORMATS)[number]

export const usualFormat = (spec: string): BatchFormat =>
  splitSpec(spec).kind === 'anthropic' ? 'anthropic' : 'openai'
