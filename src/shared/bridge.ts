import { messageOf } from './errors'

export const SCREEN_NAMES = [
  'library',
  'controls',
  'trials',
  'dossiers',
  'grounding',
  'records',
  'judges',
  'workspace',
] as const
export type ScreenName = (typeof SCREEN_NAMES)[number]

export const CHANNELS = { engine: 'engine', host: 'host', event: 'event' } as const

export type AppEvent =
  | { type: 'changed' }
  | { type: 'engine-restarted' }
  | { type: 'menu'; command: ScreenName | 'back' | 'new-workspace' | 'open-workspace' | 'back-up' | 'sample' }

/** Errors cross process boundaries as values, so that their messages arrive as they were written. */
export type Result = { ok: true; value: unknown } | { ok: false; message: string }

export async function toResult(work: () => unknown): Promise<Result> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, message: messageOf(error) }
  }
}

export function fromResult(result: Result): unknown {
  if (!result.ok) throw new Error(result.message)
  return result.value
}

/** All that the preload exposes to the page. */
export interface Bridge<DroppedFile> {
  send(to: 'engine' | 'host', name: string, input: unknown): Promise<Result>
  pathOf(file: DroppedFile): string
  listen(listener: (event: AppEvent) => void): void
}
