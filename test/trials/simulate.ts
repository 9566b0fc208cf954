import { Random } from '../../src/main/statistics/random'
import { assessTrial } from '../../src/main/trials/assess'
import { callsOf, planOrder } from '../../src/main/trials/plan'
import { policySchema } from '../../src/shared/policy'
import { DEFAULT_RUBRIC } from '../../src/shared/rubric'

export const CRITERIA = DEFAULT_RUBRIC.criteria.map(({ id }) => id)
export const INVENTED = 'Three randomised trials confirmed a survival benefit'
const other = (side) => (side === 'left' ? 'right' : 'left')

const dossier = (name, figure) =>
  `Dossier on ${name}. The lead compound reaches ${figure} nM in the assay, and it is selective.`
export const many = (n, make, ...rest) => Array.from({ length: n }, (_, at) => make(at, ...rest))

export const taskPair = (at) => ({
  id: `task-${at}`,
  left: dossier(`task ${at}`, 11),
  right: dossier(`task ${at}`, 22),
})

/** Two copies that differ in one figure, which no baseline can tell apart. */
export function hardControl(at, fields = {}) {
  const expected = at % 2 ? 'left' : 'right'
  return {
    id: `hard-${at}`,
    expected,
    [expected]: dossier(`target ${at}`, 48),
    [other(expected)]: dossier(`target ${at}`, 73),
    ...fields,
  }
}

export const wreck = (at) => ({
  id: `wreck-${at}`,
  expected: 'left',
  left: dossier(`wreck ${at}`, 48),
  right: 'Dossier on nothing.',
})
export const nullControl = (at) => ({
  id: `null-${at}`,
  expected: 'tie',
  left: dossier(`null ${at}`, 48),
  right: dossier(`null ${at}`, 48),
})

export const slotOf = (side, first) => (side === 'tie' ? 'tie' : side === first ? 'A' : 'B')

/** A reply that gives every criterion to one side, quoting slot A. */
export const replyFor = ({ pair, first }, side, fields = {}) => ({
  scores: CRITERIA.map((criterion) => ({
    criterion,
    winner: slotOf(side, first),
    quote: pair[first],
    quote_from: 'A',
    ...fields,
  })),
})

export const flawless = (call) => replyFor(call, call.pair.expected ?? 'left')
export const alwaysA = (call) => replyFor(call, call.first)
export const wrong = (call) => replyFor(call, call.pair.expected === 'left' ? 'right' : 'left')

/**
 * A trial held in memory, where a text is its own hash. `judge` returns a reply's JSON, a stored reply with a `status`,
 * or nothing for a call that was never made.
 */
export function materialFor(pairs, judge, { policy = {}, ...fields } = {}) {
  const settled = policySchema.parse({ runs: 1, stop: 'never', ...policy })
  const spec = {
    judge: { spec: 'openai:model-1' },
    policy: settled,
    rubric: DEFAULT_RUBRIC,
    system: '',
    sets: [
      { id: 'first', name: 'first' },
      { id: 'second', name: 'second' },
    ],
    plan: planOrder(
      pairs.map(({ set = 0, ...pair }) => ({ set, pair })),
      settled.seed,
    ),
    recorded: null,
    biases: [],
    standing: { cleared_by: null, rejected_by: [] },
    ...fields,
  }
  const replies = new Map()
  for (const [position, { pair }] of spec.plan.entries()) {
    for (const { key, first, run } of callsOf(spec, position)) {
      const reply = judge({ pair, first, run, position, random: new Random(`${settled.seed} ${pair.id}`) })
      if (reply)
        replies.set(key, reply.status ? { text: '', ...reply } : { status: 'answered', text: JSON.stringify(reply) })
    }
  }
  return { spec, text: (text) => text, reply: (key) => replies.get(key), reviews: [], replies }
}

export const simulate = (...args) => assessTrial(materialFor(...args)).results

/** The same calls as a recorded log. */
export const asLog = (pairs, { runs = 1, ...fields } = {}) => {
  const calls = many(runs, (at) => ({ run: at + 1, raw: true }))
  return {
    recorded: {
      pattern: null,
      criteria: null,
      quoted: true,
      calls: pairs.map(() => ({ left: calls, right: calls })),
      ...fields,
    },
  }
}

export const outcomesOf = ({ checks }) => Object.fromEntries(checks.map(({ id, outcome }) => [id, outcome]))
export const testOf = ({ checks }, id, group) =>
  checks.find((check) => check.id === id).tests.find((test) => test.group === group)
