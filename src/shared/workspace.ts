import { z } from 'zod'
import { action, query } from './define-call'

export const workspaceCalls = {
  /** Differs from its last value whenever another process has written to the workspace since. */
  'workspace.version': query({}).returns<number>(),
  'workspace.backUp': action({ path: z.string().min(1) }).returns<void>(),
}
