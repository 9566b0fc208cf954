import type { Command } from 'commander'
import { signedAnswer } from '../answers/record'
import { answer, command, type CommonOptions } from '../command'
import { type OutOptions, withOutOption } from '../out-option'
import { readPassphrase } from '../passphrase'

export default (program: Command): Command =>
  withOutOption(
    command(program, 'countersign <file>', 'verify a record, and add your signature'),
    'the record with both',
  )
    .requiredOption('--key <key>', 'your signing key')
    .action((file: string, options: CommonOptions & OutOptions & { key: string }) =>
      answer(options, async (call) => {
        const { key, out: path } = options
        const passphrase = await readPassphrase()
        const { id: record } = await call('records.open', { path: file })
        return signedAnswer(await call('records.countersign', { record, key, passphrase, path }), path)
      }),
    )
