import type { Command } from 'commander'
import { answer, command, type CommonOptions } from '../command'
import { columns } from '../output'

export default (program: Command): Command =>
  command(program, 'rubrics', 'list the saved rubrics')
    .option('--add <file>', 'save a rubric from a JSON file')
    .option('--delete <name>', 'delete a saved rubric')
    .action((options: CommonOptions & { add?: string; delete?: string }) =>
      answer(options, async (call) => {
        if (options.add) await call('rubrics.import', { path: options.add })
        if (options.delete) await call('rubrics.delete', { name: options.delete })
        const rubrics = await call('rubrics.list', {})
        return {
          json: { rubrics },
          text: columns(
            rubrics.map(({ name, criteria }) => [name, criteria.map(({ id }) => id).join(', ')]),
            '',
          ),
        }
      }),
    )
