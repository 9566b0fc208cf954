import type { Call } from '../../../shared/calls'
import type { Answer } from '../command'
import { checkAnswer } from './check'
import { groundingAnswer } from './grounding'
import { trialAnswer } from './trial'

/** What the command that started a run prints. */
export async function runAnswer(call: Call, run: string): Promise<Answer> {
  const { kind } = await call('runs.get', { run })
  return { trial: trialAnswer, grounding: groundingAnswer, check: checkAnswer }[kind](call, run)
}
