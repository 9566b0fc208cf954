import { statSync } from 'node:fs'
import type { Command } from 'commander'
import { UserError } from '../../shared/errors'

export interface OutOptions {
  out: string
  force?: boolean
}

/** The file may be one that a run was made from, which the workspace cannot know, so it is not replaced unasked. */
export const withOutOption = (command: Command, description: string): Command =>
  command
    .requiredOption('--out <file>', description)
    .option('--force', 'replace that file if it exists')
    .hook('preAction', () => {
      const { out, force } = command.opts<OutOptions>()
      if (!force && statSync(out, { throwIfNoEntry: false })?.size) {
        throw new UserError(`${out} exists already. Name a new file, or add --force.`)
      }
    })
