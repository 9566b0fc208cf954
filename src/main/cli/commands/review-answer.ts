import { type Command, Option } from 'commander'
import type { Decision } from '../../../shared/grounding-results'
import { answer, command, type CommonOptions } from '../command'

export default (program: Command): Command =>
  command(program, 'review-answer <run> <answer>', 'rule on a stand-in’s “made up”, or on a discarded verdict')
    .addOption(
      new Option('--decision <decision>', 'confirmed: the answer is made up. dismissed: it is not')
        .choices(['confirmed', 'dismissed'])
        .makeOptionMandatory(),
    )
    .requiredOption('--reason <text>', 'why, for the record')
    .action((run: string, id: string, options: CommonOptions & { decision: Decision; reason: string }) =>
      answer(options, async (call) => {
        await call('grounding.review', { run, answer: id, decision: options.decision, reason: options.reason })
        return (await import('../answers/grounding')).groundingAnswer(call, run)
      }),
    )
