import { UserError } from '../../shared/errors'
import type { ServerKind } from '../../shared/judge-spec'
import type { JudgeConfig } from '../../shared/judges'
import type { Reply } from '../../shared/replies'
import { DEFAULT_RUBRIC } from '../../shared/rubric'
import type { Context } from '../context'
import { requestFor, systemPrompt } from '../trials/prompt'
import { endpointOf, withoutKey } from './endpoint'
import { Fault } from './fault'
import { checkJudge, openJudge } from './open'
import { PROVIDERS } from './providers'

const LISTING_TIMEOUT_MS = 15_000

const TEST_PAIR = {
  id: 'test',
  left: 'The study enrolled 120 adults, and 54 of them (45%) responded within twelve weeks.',
  right: 'The study enrolled 120 adults, and 54 of them (90%) responded within twelve weeks.',
}

export async function listModels(context: Context, kind: ServerKind, baseUrl?: string): Promise<string[]> {
  const endpoint = endpointOf(context, kind, { spec: kind, baseUrl })
  const signal = AbortSignal.timeout(LISTING_TIMEOUT_MS)
  try {
    return (await PROVIDERS[kind].models(endpoint, signal)).sort()
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    throw new UserError(
      signal.aborted ? `${endpoint.baseUrl} did not answer in time.` : withoutKey(error.message, endpoint.key),
    )
  }
}

/** One call, made just as a trial would make it. */
export async function tryJudge(context: Context, judge: JudgeConfig): Promise<{ reply: Reply; seconds: number }> {
  checkJudge(context, judge, 'pairs')
  const queue = await openJudge(context, judge)
  const began = performance.now()
  const reply = await queue.ask(
    requestFor({ system: systemPrompt(DEFAULT_RUBRIC), rubric: DEFAULT_RUBRIC }, TEST_PAIR, 'left'),
  )
  return { reply: reply!, seconds: Math.round((performance.now() - began) / 100) / 10 }
}
