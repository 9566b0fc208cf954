import { type Command, Option } from 'commander'
import { type Decision, DECISIONS } from '../../../shared/decisions'
import { signedAnswer } from '../answers/record'
import { answer, command, type CommonOptions } from '../command'
import { type OutOptions, withOutOption } from '../out-option'
import { readPassphrase } from '../passphrase'

interface Options extends CommonOptions, OutOptions {
  key: string
  decision: Decision
  reason: string
  notes?: string
  documents: boolean
  replaces?: string
}

export default (program: Command): Command =>
  withOutOption(command(program, 'sign <run>', 'sign a finished run, and export its record'), 'the record, a zip file')
    .requiredOption('--key <key>', 'your signing key')
    .addOption(
      new Option('--decision <decision>', 'never more lenient than the outcome')
        .choices(DECISIONS)
        .makeOptionMandatory(),
    )
    .requiredOption('--reason <text>', 'why you decided so')
    .option('--notes <text>', 'notes for the report')
    .option('--no-documents', 'leave out every document, reply, quote and file name, and keep their hashes')
    .option('--replaces <record>', 'the record of another run that this one corrects')
    .action((run: string, options: Options) =>
      answer(options, async (call) => {
        const { key, decision, reason, notes, documents, replaces, out: path } = options
        const request = { run, key, decision, reason, notes, documents, replaces, path }
        return signedAnswer(await call('records.sign', { ...request, passphrase: await readPassphrase() }), path)
      }),
    )
