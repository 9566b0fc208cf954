import type { Context } from '../../context'
import { getRun } from '../../runs/runs'
import type { Workspace } from '../../store/workspace'

const POLL_MS = 100

export const PAUSED = 'Paused.'

/** `pause` is aborted when no more work should start, and `cancel` as well when the work in hand should be dropped. */
export interface Halt {
  pause: AbortSignal
  cancel: AbortSignal
}

/** It goes through the workspace, so that the app can pause a run that the command line started. */
export function requestHalt(workspace: Workspace, run: string, how: keyof Halt): void {
  if (getRun(workspace, run).status === 'running') workspace.run('UPDATE runs SET halt = ? WHERE id = ?', how, run)
}

export async function withHalt<Result>(
  { workspace, stopping }: Context,
  run: string,
  work: (halt: Halt) => Promise<Result>,
): Promise<Result> {
  const pause = new AbortController()
  const cancel = new AbortController()
  const timer = setInterval(() => {
    const { halt } = workspace.get<{ halt: keyof Halt | null }>('SELECT halt FROM runs WHERE id = ?', run)!
    if (halt) pause.abort()
    if (halt === 'cancel') cancel.abort()
  }, POLL_MS)
  try {
    return await work({ pause: AbortSignal.any([pause.signal, stopping]), cancel: cancel.signal })
  } finally {
    clearInterval(timer)
  }
}
