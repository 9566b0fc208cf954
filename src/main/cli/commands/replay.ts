import type { Command } from 'commander'
import { trialAnswer } from '../answers/trial'
import { answer, command } from '../command'
import { warn } from '../output'
import { type TrialOptions, trialRequest, withTrialOptions } from '../trial-options'

interface Options extends TrialOptions {
  pattern?: string
  judgeName?: string
}

export default (program: Command): Command =>
  withTrialOptions(
    command(program, 'replay <pairs> [judgments]', 'audit a judge’s recorded calls; a FastChat log holds both'),
  )
    .option('--pattern <regex>', 'reads a free-text reply: group 1 of the last match is the slot')
    .option('--judge-name <name>', 'what to call the judge (default: the file’s name)')
    .action((pairs: string, judgments: string = pairs, options: Options) =>
      answer(options, async (call) => {
        const { pattern, judgeName, map: mapping } = options
        const run = await call('trials.replay', {
          ...(await trialRequest(call, [pairs], options)),
          judgments,
          pattern,
          judgeName,
        })
        const { suggestion } = await call('trials.previewJudgments', { judgments, mapping, pattern })
        if (suggestion) warn(`voirdire: more of these replies could be read with --pattern '${suggestion}'`)
        return trialAnswer(call, run)
      }),
    )
