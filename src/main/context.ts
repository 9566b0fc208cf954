import type { Progress } from '../shared/runs'
import type { Workspace } from './store/workspace'

/** What a host gives the engine. */
export interface Host {
  /** The workspace file. It is opened, or made, by the first call that needs it. */
  workspace: string
  /** The folder that holds the sample audit. */
  resources: string
  env: Record<string, string | undefined>
  /** The key that the analyst gave the host for a server. */
  keyFor?: (origin: string) => string | undefined
  onProgress?: (progress: Progress) => void
}

export interface Context extends Omit<Host, 'workspace'> {
  workspace: Workspace
  /** Aborted when the engine is asked to stop: long work pauses, and keeps what it has. */
  stopping: AbortSignal
}
