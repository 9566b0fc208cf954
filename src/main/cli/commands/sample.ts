import type { Command } from 'commander'
import { trialAnswer } from '../answers/trial'
import { answer, command, type CommonOptions } from '../command'

const PREFACE = 'A sample audit. The documents are invented and the judge is simulated: no model is called.'

export default (program: Command): Command =>
  command(program, 'sample', 'see a simulated judge rejected on invented dossiers; needs no key or network').action(
    (options: CommonOptions) =>
      answer(options, async (call) => {
        const { trial } = await call('sample.load', {})
        await call('runs.work', { run: trial })
        const result = await trialAnswer(call, trial)
        return { ...result, text: `${PREFACE}\n\n${result.text}` }
      }),
  )
