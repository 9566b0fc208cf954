/** Bad input or a refused request. Its message is shown as it is, so it names the cause and what to do. */
export class UserError extends Error {
  override name = 'UserError'
}

/** The workspace's file or disk is at fault, not what was asked of it. */
export class StoreError extends UserError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
