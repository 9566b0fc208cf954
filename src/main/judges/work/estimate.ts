import type { Estimate } from '../../../shared/judges'
import { isBuiltIn } from '../built-in'
import { notGiven } from '../consent'
import type { Job, Tally } from './job'
import { promptTokens } from './meter'

const MOST_SAMPLED = 300
/** Steps of this size spread evenly over a plan, and fall in with none of its rhythms. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2

function inputTokens({ missing }: Tally): number {
  const sample =
    missing.length <= MOST_SAMPLED
      ? missing
      : Array.from({ length: MOST_SAMPLED }, (_, at) => missing[Math.floor(((at * GOLDEN_STEP) % 1) * missing.length)]!)
  const sampled = sample.reduce((total, call) => total + promptTokens(call.request()), 0)
  return sampled && Math.round((sampled * missing.length) / sample.length)
}

export function estimate(job: Job): Estimate {
  const work = job.work()
  const terms = job.terms()
  const tally = work && job.tally(work, terms)
  return {
    judge: work?.judge ?? null,
    builtIn: !work || isBuiltIn(work.judge.spec),
    calls: tally?.missing.length ?? 0,
    answered: tally?.meter.calls ?? 0,
    tokens: tally?.meter.forecast(tally.missing.length, inputTokens(tally)) ?? { input: 0, output: 0 },
    mayStopEarly: work?.decided !== undefined,
    terms,
    consents: notGiven(job.context, job.consents(work)),
    searchConsents: notGiven(job.context, job.consents(null)),
  }
}
