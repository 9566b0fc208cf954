import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs'
import type { Handlers } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { workspaceCalls } from '../../shared/workspace'
import type { Context } from '../context'
import { newId } from '../store/ids'

export const workspaceHandlers = ({ workspace }: Context): Handlers<typeof workspaceCalls> => ({
  'workspace.version': () => workspace.db.pragma('data_version', { simple: true }) as number,

  'workspace.backUp': async ({ path }) => {
    const { db } = workspace
    if (existsSync(path) && realpathSync(path) === realpathSync(workspace.path)) {
      throw new UserError('A backup needs another file than the workspace itself.')
    }
    // An earlier backup at that path is replaced only by a whole one.
    const partial = `${path}.${newId()}`
    try {
      await db.backup(partial)
      renameSync(partial, path)
    } finally {
      rmSync(partial, { force: true })
    }
  },
})
