import type { Command } from 'commander'
import { describeDetail, describeEvent, describeHistory } from '../../../shared/record-words'
import { answer, asNumber, command, type CommonOptions } from '../command'
import { columns, EXIT } from '../output'

export default (program: Command): Command =>
  command(program, 'history', 'list what was done in the workspace, newest first; exit 1 if its hash chain is broken')
    .option('--search <text>', 'only the entries with this in them')
    .option('--limit <n>', 'how many entries', asNumber, 100)
    .option('--offset <n>', 'how many to skip', asNumber)
    .action((options: CommonOptions & { search?: string; limit: number; offset?: number }) =>
      answer(options, async (call) => {
        const { search, limit, offset } = options
        const { rows } = await call('history.list', { search, limit, offset })
        const check = await call('history.check', {})
        const lines = rows.map((row) => [row.id, row.at, describeEvent(row), describeDetail(row)])
        return {
          json: { total: check.entries, head: check.head, broken_at: check.brokenAt, entries: rows },
          text: [columns(lines, ''), describeHistory(check)].filter(Boolean).join('\n\n'),
          exit: check.brokenAt === null ? EXIT.done : EXIT.rejected,
        }
      }),
    )
