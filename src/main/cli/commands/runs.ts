import type { Command } from 'commander'
import { words } from '../../../shared/format'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'runs', 'list the runs in the workspace, newest first')
    .option('--search <text>', 'only those with this in their name or judge')
    .action((options: CommonOptions & { search?: string }) =>
      answer(options, async (call) => {
        const { rows } = await call('runs.list', { search: options.search, limit: 1000 })
        const lines = rows.map((run) => [
          run.id,
          run.createdAt.slice(0, 10),
          run.kind,
          words(run.outcome ?? run.status),
          run.signed ? 'signed' : '',
          run.name,
        ])
        return { json: { runs: rows }, text: columns(lines, '') || 'No runs yet. Try: voirdire sample' }
      }),
    )
