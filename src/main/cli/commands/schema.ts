import type { Command } from 'commander'
import { answer, command, type CommonOptions } from '../command'

export default (program: Command): Command =>
  command(program, 'schema', 'print the JSON Schema of a record’s results.json').action((options: CommonOptions) =>
    answer(options, async (call) => {
      const json = await call('records.schema', {})
      return { json, text: JSON.stringify(json, null, 2) }
    }),
  )
