import { type Command, Option } from 'commander'
import { count, list } from '../../../shared/format'
import { BATCH_FORMATS, type BatchFormat } from '../../../shared/judge-spec'
import { importFacts } from '../../../shared/judge-wording'
import { runAnswer } from '../answers/run'
import { answer, command, type CommonOptions } from '../command'
import { asNewFile, withKeyOption } from '../judge-options'
import { warn } from '../output'

interface ExportOptions extends CommonOptions {
  out: string
  format?: BatchFormat
  model?: string
  allow?: boolean
}

export default (program: Command): void => {
  const batch = program.command('batch').description('carry a run’s calls in batch files, or in Message Batches')

  command(batch, 'export <run>', 'write the requests that a run still needs')
    .requiredOption('--out <file>', 'the file to write', asNewFile)
    .addOption(new Option('--format <format>', 'default: that of the judge').choices(BATCH_FORMATS))
    .option('--model <model>', 'for a replayed log: the model that wrote it')
    .option('--allow', 'agree to the search server that the run names')
    .action((run: string, options: ExportOptions) =>
      answer(options, async (call) => {
        const { out: path, format, model, allow } = options
        const { files, requests } = await call('batches.export', { run, path, format, model, allow })
        const text = requests === 0 ? 'No call is missing.' : `Wrote ${count(requests, 'request')} to ${list(files)}`
        return { json: { run, files, requests }, text }
      }),
    )

  command(batch, 'import <run> <results...>', 'store the replies in result files, and assess the run').action(
    (run: string, paths: string[], options: CommonOptions) =>
      answer(options, async (call) => {
        const imported = await call('batches.import', { run, paths })
        warn(importFacts(imported).join('\n'))
        const result = await runAnswer(call, run)
        return { ...result, json: { ...result.json, imported } }
      }),
  )

  withKeyOption(
    command(batch, 'collect <run>', 'take in the Message Batches that have ended, and send no more'),
  ).action((run: string, options: CommonOptions) =>
    answer(options, async (call) => {
      await call('runs.work', { run, collectOnly: true })
      return runAnswer(call, run)
    }),
  )

  withKeyOption(command(batch, 'cancel <run>', 'stop a run’s Message Batches')).action(
    (run: string, options: CommonOptions) =>
      answer(options, async (call) => {
        await call('batches.cancel', { run })
        return { json: { run }, text: `Cancelled. For what was answered first: voirdire batch collect ${run}` }
      }),
  )
}
