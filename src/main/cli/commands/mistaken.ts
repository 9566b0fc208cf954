import type { Command } from 'commander'
import { checkAnswer } from '../answers/check'
import { answer, asNumber, command, type CommonOptions } from '../command'

interface Options extends CommonOptions {
  at: number
  rule?: string
  reason: string
  undo?: boolean
}

export default (program: Command): Command =>
  command(
    program,
    'mistaken <run> <dossier>',
    'mark a finding of a check as mistaken, with a reason that stays on the record',
  )
    .requiredOption('--at <start>', 'where the finding starts, as check prints it', asNumber)
    .requiredOption('--reason <text>', 'why')
    .option('--rule <rule>', 'which finding, where two start there')
    .option('--undo', 'have the finding stand again')
    .action((run: string, dossier: string, options: Options) =>
      answer(options, async (call) => {
        const { at: start, rule, reason, undo } = options
        await call('checks.review', { run, dossier, start, rule, reason, decision: undo ? 'stands' : 'mistaken' })
        return checkAnswer(call, run)
      }),
    )
