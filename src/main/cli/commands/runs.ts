import type { Command } from 'commander'
import { UserError } from '../../../shared/errors'
import { words } from '../../../shared/format'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

interface Options extends CommonOptions {
  search?: string
  rename?: string
  to?: string
  delete?: string
}

export default (program: Command): Command =>
  command(program, 'runs', 'list the runs in the workspace, newest first')
    .option('--search <text>', 'only those with this in their name or judge')
    .option('--rename <run>', 'give a run the name after --to')
    .option('--to <name>', 'the new name')
    .option('--delete <run>', 'delete a run that is not signed')
    .action((options: Options) =>
      answer(options, async (call) => {
        const { rename, to, search } = options
        if (!rename !== !to) throw new UserError('--rename and --to go together.')
        if (rename && to) await call('runs.rename', { run: rename, name: to })
        if (options.delete) await call('runs.delete', { run: options.delete })
        const { rows } = await call('runs.list', { search, limit: 1000 })
        const lines = rows.map((run) => [
          run.id,
          run.createdAt.slice(0, 10),
          run.kind,
          words(run.outcome ?? run.status),
          run.opened ? 'opened' : run.signed ? 'signed' : '',
          run.name,
          run.judge ?? '',
        ])
        return { json: { runs: rows }, text: columns(lines, '') || 'No runs. For one to look at: voirdire sample' }
      }),
    )
