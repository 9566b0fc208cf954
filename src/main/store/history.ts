import { canonicalJson, now, sha256 } from './ids'
import type { Workspace } from './workspace'

export interface HistoryEntry {
  at: string
  event: string
  /** Canonical JSON. */
  detail: string
}

export const chainHash = (previous: string, { at, event, detail }: HistoryEntry): string =>
  sha256(JSON.stringify([previous, at, event, detail]))

/** `event` is a noun and a past tense, such as `run.finished`. */
export function appendHistory(
  workspace: Workspace,
  event: string,
  detail: Record<string, string | number | null>,
): void {
  workspace.transaction(() => {
    const previous = workspace.get<{ hash: string }>('SELECT hash FROM history ORDER BY position DESC LIMIT 1')
    const entry = { at: now(), event, detail: canonicalJson(detail) }
    workspace.run('INSERT INTO history (at, event, detail, hash) VALUES (@at, @event, @detail, @hash)', {
      ...entry,
      hash: chainHash(previous?.hash ?? '', entry),
    })
  })
}
