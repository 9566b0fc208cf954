import type { Command } from 'commander'
import { UserError } from '../../../shared/errors'
import { runAnswer } from '../answers/run'
import { answer, command, type CommonOptions } from '../command'
import { withWorkOptions, workOn, type WorkOptions } from '../judge-options'

interface Options extends CommonOptions, WorkOptions {
  allow?: boolean
}

export default (program: Command): Command =>
  withWorkOptions(
    command(program, 'resume [run]', 'finish a run (default: the latest unfinished), making only the missing calls'),
  )
    .option('--no-budget', 'lift the budgets that the run had')
    .option('--no-batch', 'make the remaining calls live, after a run in batches')
    .option('--allow', 'agree to the host or the program that the run names')
    .action((given: string | undefined, options: Options) =>
      answer(options, async (call) => {
        const run = given ?? (await call('runs.unfinished', {}))?.id
        if (!run) throw new UserError('No run in this workspace is waiting to be resumed.')
        await workOn(call, run, options, options.allow ?? false)
        return runAnswer(call, run)
      }),
    )
