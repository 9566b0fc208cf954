import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { UserError } from '../../../shared/errors'
import { answer, command, type CommonOptions } from '../command'

export default (program: Command): Command =>
  command(program, 'backup <file>', 'copy the workspace to a new file, even while it is in use').action(
    (path: string, options: CommonOptions) =>
      answer(options, async (call) => {
        if (existsSync(path)) throw new UserError(`${path} exists already. Name a new file.`)
        await call('workspace.backUp', { path })
        return { json: { backup: path }, text: `Backed up to ${path}` }
      }),
  )
