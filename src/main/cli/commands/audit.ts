import { type Command, Option } from 'commander'
import { trialAnswer } from '../answers/trial'
import { answer, asCount, command } from '../command'
import { judgeFrom, type JudgeOptions, withJudgeOptions, workOn } from '../judge-options'
import { type TrialOptions, trialRequest, withTrialOptions } from '../trial-options'

interface Options extends TrialOptions, JudgeOptions {
  runs?: number
  stop: 'early' | 'never'
}

export default (program: Command): Command =>
  withTrialOptions(
    withJudgeOptions(command(program, 'audit <pairs...>', 'try a judge on pairs of documents, in both orientations')),
  )
    .option('--runs <n>', 'calls for each orientation (default: 3)', asCount)
    .addOption(
      new Option('--stop <when>', 'whether to stop once the judge is rejected')
        .choices(['early', 'never'])
        .default('early'),
    )
    .action((files: string[], options: Options) =>
      answer(options, async (call) => {
        const request = await trialRequest(call, files, options)
        const policy = { ...request.policy, runs: options.runs, stop: options.stop }
        const run = await call('trials.create', { ...request, policy, judge: judgeFrom(options) })
        await workOn(call, run, options)
        return trialAnswer(call, run)
      }),
    )
