import type { Command } from 'commander'
import { trialAnswer } from '../answers/trial'
import { answer, command, type CommonOptions } from '../command'

const PREFACE = 'A sample audit. The documents are invented and the judge is simulated: no model is called.'
const AFTERWORD = 'The sample also has a dossier check and a grounding run. To list all three: voirdire runs'

export default (program: Command): Command =>
  command(program, 'sample', 'see a simulated judge rejected on invented dossiers; needs no key or network').action(
    (options: CommonOptions) =>
      answer(options, async (call) => {
        const { trial, desk } = await call('sample.load', {})
        for (const run of [desk, trial]) await call('runs.work', { run })
        const result = await trialAnswer(call, trial)
        return { ...result, text: `${PREFACE}\n\n${result.text}\n\n${AFTERWORD}` }
      }),
  )
