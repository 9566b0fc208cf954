import type { Command } from 'commander'
import { words } from '../../../shared/format'
import { short } from '../../../shared/record-words'
import { recordJson } from '../answers/record'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'records', 'list the records in the workspace, newest first')
    .option('--search <text>', 'only those with this in their name, judge or analyst')
    .option('--open <file>', 'first verify a colleague’s record, and take it into the workspace')
    .option('--remove <record>', 'first take an opened record out again')
    .action((options: CommonOptions & { search?: string; open?: string; remove?: string }) =>
      answer(options, async (call) => {
        if (options.open) await call('records.open', { path: options.open })
        if (options.remove) await call('records.remove', { record: options.remove })
        const { rows } = await call('records.list', { search: options.search, limit: 1000 })
        const lines = rows.map(({ id, opened, replacedBy, manifest: { run, sign_off } }) => [
          short(id),
          sign_off.signed_at.slice(0, 10),
          words(sign_off.decision),
          sign_off.analyst,
          replacedBy ? 'replaced' : opened ? 'opened' : '',
          run.name,
        ])
        return {
          json: { records: rows.map(recordJson) },
          text: columns(lines, '') || 'No records. See: voirdire sign --help',
        }
      }),
    )
