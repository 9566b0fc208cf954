import type { Call } from '../../../shared/calls'
import { UserError } from '../../../shared/errors'
import type { Answer } from '../command'
import { groundingAnswer } from './grounding'
import { trialAnswer } from './trial'

/** What the command that started a run prints. */
export async function runAnswer(call: Call, run: string): Promise<Answer> {
  const { kind } = await call('runs.get', { run })
  if (kind === 'trial') return trialAnswer(call, run)
  if (kind === 'grounding') return groundingAnswer(call, run)
  throw new UserError(`Run ${run} checked dossiers, which takes no calls.`)
}
