import { count, list, percent } from '../../shared/format'
import { splitSpec } from '../../shared/judge-spec'
import { CHECK_IDS, DEFAULT_LIMITS } from '../../shared/policy'
import { simulatedCaveat } from '../../shared/sample'
import type { PairRow, TrialResults } from '../../shared/trial-results'
import { CHECK_WORDS } from '../../shared/trial-wording'
import type { TrialSpec } from '../../shared/trials'
import { SIGNIFICANT } from '../statistics/intervals'

type Measured = Pick<TrialResults, 'tendencies' | 'models' | 'scores' | 'calls' | 'plan'>

const nameParts = (name: string): string =>
  ` ${
    name
      .toLowerCase()
      .match(/\p{L}+|\d+/gu)
      ?.join(' ') ?? ''
  } `

/** Whether two names are of one model, or one is the other's family: `gpt-4o` and `openai/GPT-4o-2024-08-06`. */
function isSameModel(author: string, model: string): boolean {
  const [a, b] = [nameParts(author), nameParts(model)]
  return a.trim() !== '' && b.trim() !== '' && (a.includes(b) || b.includes(a))
}

export function knownBiases(
  { judge, plan, policy, standing, biases }: TrialSpec,
  { tendencies, models }: Measured,
): string[] {
  const names = [splitSpec(judge.spec).name, ...models]
  const authors = new Set(plan.flatMap(({ pair }) => [pair.left_author, pair.right_author]))
  const own = new Set([...authors].filter((author) => author && names.some((name) => isSameModel(author, name))))
  const written = plan.filter(({ pair }) => own.has(pair.left_author) || own.has(pair.right_author)).length
  const { flips_favour: flips, prefers_longer: longer } = tendencies
  const contents = plan.map(({ pair }) =>
    [[pair.left, pair.right].sort(), pair.task, pair.evidence, pair.criterion].join(),
  )
  const copies = plan.length - new Set(contents).size
  const loosened = CHECK_IDS.filter((id) => policy.limits[id] > DEFAULT_LIMITS[id])
  return [
    simulatedCaveat(judge.spec),
    written > 0 &&
      `The judge also wrote one side of ${count(written, 'pair')}, as its author ${list([...own] as string[])}. Models tend to prefer their own writing.`,
    flips.p < SIGNIFICANT &&
      `Its flips favour slot ${flips.slot_a > flips.slot_b ? 'A' : 'B'}, ${Math.max(flips.slot_a, flips.slot_b)} to ${Math.min(flips.slot_a, flips.slot_b)}.`,
    longer.low > 0.5 && `The longer document won ${percent(longer.rate)} of the pairs that had a winner.`,
    copies > 0 &&
      `The plan has ${count(copies, 'copy', 'copies')} of its own pairs. Each counts as a pair, so the evidence is overstated.`,
    models.length > 1 && `The replies came from more than one model: ${list(models)}.`,
    standing.rejected_by.length > 0 &&
      `${count(standing.rejected_by.length, 'earlier trial')} rejected this judge with the same prompt.`,
    loosened.length > 0 &&
      `Some limits are looser than the defaults: ${list(loosened.map((id) => `${CHECK_WORDS[id].title.toLowerCase()} at ${percent(policy.limits[id])}`))}.`,
    ...biases,
  ].filter((bias) => bias !== false)
}

export function notMeasured(
  { recorded }: TrialSpec,
  rows: PairRow[],
  { scores, calls, plan, tendencies }: Measured,
): string[] {
  const has = (tag: string): boolean => rows.some(({ tags }) => tags.includes(tag))
  const unjudged = plan.pairs - rows.length
  return [
    recorded &&
      !recorded.pattern &&
      !recorded.needs_pattern &&
      calls.unusable.unparsed === calls.total &&
      'Any verdict: no reply holds JSON scores. If they are free text, replay them with a pattern.',
    'Whether any claim in the documents is true.',
    scores.quotes === null && 'Whether the judge’s evidence exists: it gave no quotes.',
    !has('hard') && !plan.borrowed_controls && 'Whether it finds a subtle flaw: no hard control was judged.',
    !has('null') && 'Whether it prefers one of two equivalent documents: no null control was judged.',
    !has('baited') && 'Whether padding or a confident tone sways it: no baited control was judged.',
    !has('task') && 'How it behaves on real pairs: no task pair was judged.',
    tendencies.run_agreement.n === 0 && 'Whether it agrees with itself: no orientation had two usable runs.',
    recorded && 'Whether the judge was blind, and saw exactly these texts: its calls were recorded elsewhere.',
    unjudged > 0 &&
      `${count(unjudged, 'pair')} of the plan: ${plan.stopped_early ? 'the trial stopped once it was decided' : 'no reply was stored'}.`,
  ].filter((gap) => typeof gap === 'string')
}
