import { expect, test } from 'vitest'
import { Random } from '../../src/main/statistics/random'
import { setUp } from '../support/engine'
import { fixture, readJsonl } from '../support/paths'
import { flawless, hardControl, many, taskPair, wrong } from './simulate'

const PAIRS = fixture('cases/seven-pairs/pairs.jsonl')
const JUDGMENTS = fixture('cases/seven-pairs/judgments.jsonl')

const logOf = (pairs, judge) =>
  pairs.flatMap((pair) => ['left', 'right'].map((first) => ({ pair_id: pair.id, first, ...judge({ pair, first }) })))

function replayer() {
  const tools = setUp()
  const replay = (pairs, judgments, fields) =>
    tools.call('trials.replay', {
      files: [tools.write('pairs.jsonl', pairs)],
      judgments: tools.write('log.jsonl', judgments),
      ...fields,
    })
  return { ...tools, replay, results: async (...args) => tools.call('trials.results', { run: await replay(...args) }) }
}

test('the seven pairs give the documented output', async () => {
  const { code, json } = await setUp().cli('replay', PAIRS, JUDGMENTS, '--json')
  expect(code).toBe(1)
  expect(json).toMatchObject({
    run: expect.any(String),
    outcome: 'rejected',
    limit:
      'A model judge rewards fluent text and cannot tell whether a claim is true. This result can reject. It cannot approve.',
    checks: expect.arrayContaining([expect.objectContaining({ id: 'flips', outcome: 'rejected' })]),
    calls: { total: 42, unusable: { refused: 0, truncated: 0, too_long: 0, unparsed: 0, failed: 0 } },
    scores: {
      total: 210,
      discarded: 86,
      quotes: { verified: 124, typography: 0, wrong_document: 0, altered: 0, absent: 86, too_short: 0 },
    },
    orientations: { slot_a: 11, slot_b: 1, tie: 2, undecided: 0 },
    pairs: { total: 7, consistent: 1, flipped: 6, undecided: 0 },
    controls: { total: 0, caught: 0, orientations_correct: 0, difficulty: null },
    comparison: null,
  })
})

test('the seven pairs among 300 controls that the judge gets right are still rejected', async () => {
  const controls = many(300, hardControl)
  const results = await replayer().results(
    [...readJsonl(PAIRS), ...controls],
    [...readJsonl(JUDGMENTS), ...logOf(controls, flawless)],
  )
  expect(results).toMatchObject({ outcome: 'rejected', controls: { caught: 300 }, pairs: { flipped: 6 } })
})

test('reordering the calls or the pairs changes no result', async () => {
  const { results } = replayer()
  const expected = await results(readJsonl(PAIRS), readJsonl(JUDGMENTS))
  for (const random of many(8, (seed) => new Random(seed))) {
    expect(await results(random.shuffled(readJsonl(PAIRS)), random.shuffled(readJsonl(JUDGMENTS)))).toEqual(expected)
  }
})

test('a log without quotes has an unknown discard rate, and one with blank quotes does not', async () => {
  const { results } = replayer()
  const pairs = many(2, taskPair)
  expect(
    await results(
      pairs,
      logOf(pairs, ({ first }) => ({ winner: first === 'left' ? 'a' : 'B' })),
    ),
  ).toMatchObject({
    scores: { total: 4, discarded: null, quotes: null },
    discards: null,
    pairs: { consistent: 2 },
  })
  const blank = await results(
    pairs,
    logOf(pairs, () => ({ scores: [{ criterion: 'c', winner: 'b', quote: '' }] })),
  )
  expect(blank).toMatchObject({ scores: { discarded: 4, quotes: { too_short: 4 } }, pairs: { undecided: 2 } })
})

test('a log with one orientation shows its slot preference and discard rate, and no verdict', async () => {
  const { results } = replayer()
  const pairs = many(30, taskPair)
  expect(
    await results(
      pairs,
      logOf(pairs.slice(1), flawless).filter(({ first }) => first === 'left'),
    ),
  ).toMatchObject({
    outcome: 'inconclusive',
    headline: expect.stringContaining('one orientation only'),
    orientations: { slot_a: 29, undecided: 29 },
    pairs: { total: 29, undecided: 29 },
    discards: { rate: 0 },
    tendencies: { slot_a_share: { rate: 1 }, single_orientation: null },
  })
})

test.each([
  ['an unknown pair', { pair_id: 'nobody', first: 'left', winner: 'A' }, /log\.jsonl.* 2: .*“nobody”/],
  ['a repeated run', { pair_id: 'task-0', first: 'left', run: 1, winner: 'B' }, /log\.jsonl.* 2: run 1 .* repeated/],
  [
    'a winner that is no slot',
    { pair_id: 'task-0', first: 'right', winner: 'left' },
    /log\.jsonl.* 2: .*must be A, B or tie/,
  ],
])('%s is refused by file and row, and nothing is imported', async (_, row, message) => {
  const { cli, write, call } = setUp()
  const log = write('log.jsonl', [{ pair_id: 'task-0', first: 'left', run: 1, winner: 'A' }, row])
  expect(await cli('replay', write('pairs.jsonl', [taskPair(0)]), log)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
  expect([(await call('runs.list', {})).total, (await call('library.pairSets', {})).total]).toEqual([0, 0])
})

test('a pattern is suggested for free-text replies', async () => {
  const { call, write } = setUp()
  const judgments = write(
    'log.jsonl',
    logOf(many(3, taskPair), () => ({ reply: 'Output (b) is vague, so Output (a) is better.' })),
  )
  const { suggestion, ...preview } = await call('trials.previewJudgments', { judgments })
  expect(preview).toMatchObject({ calls: 6, raw: 6, readable: 0 })
  expect(suggestion).toBe(String.raw`Output \((a|b)\) is better`)
  expect(await call('trials.previewJudgments', { judgments, pattern: suggestion })).toMatchObject({
    readable: 6,
    suggestion: null,
  })
})

test('a number leads to its pairs, and a pair to its quotes', async () => {
  const { replay, call } = replayer()
  const pair = taskPair(0)
  const quotes = [
    'THE LEAD compound',
    'The lead compound reaches 99 nM in the assay',
    'Nothing of the kind was ever written',
  ]
  const scores = quotes.map((quote, at) => ({ criterion: `c${at}`, winner: 'A', quote, quote_from: 'A' }))
  const run = await replay(
    [pair, taskPair(1)],
    [...logOf([pair], () => ({ scores })), ...logOf([taskPair(1)], flawless)],
  )
  expect(await call('trials.rows', { run, tags: ['quote:altered', 'flips'] })).toMatchObject({
    total: 1,
    rows: [{ id: 'task-0' }],
  })
  const [kept, altered, absent] = (await call('trials.pair', { run, pair: 'task-0' })).calls[1].scores
  expect([kept.found.source, pair.right.slice(kept.found.start, kept.found.end)]).toEqual([
    'right',
    'The lead compound',
  ])
  expect(altered.diff.filter(({ change }) => change !== 'same')).toEqual([
    { change: 'removed', text: '22' },
    { change: 'added', text: '99' },
  ])
  expect(absent).toMatchObject({ class: 'absent', kept: false, found: null })
})

test('two trials on one set are compared pair by pair', async () => {
  const { replay, cli } = replayer()
  const pairs = many(20, hardControl)
  const before = await replay(
    pairs,
    logOf(pairs, (call) => (pairs.indexOf(call.pair) < 10 ? wrong : flawless)(call)),
  )
  const after = await replay(pairs, logOf(pairs, flawless))
  const { json } = await cli('compare', before, after, '--json')
  expect(json.headline).toBe('On 20 shared pairs, the second trial did better on misses.')
  expect(json.measures.find(({ name }) => name === 'Misses')).toMatchObject({
    first: { rate: 0.5 },
    second: { rate: 0 },
    p: expect.closeTo(2 / 1024, 6),
  })
  const elsewhere = await replay([taskPair(0)], logOf([taskPair(0)], flawless))
  expect(await cli('compare', before, elsewhere)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no pair in common'),
  })
})

test('terminal escapes in a file stay text', async () => {
  const { cli, write } = setUp()
  const { stderr } = await cli(
    'replay',
    write('pairs.jsonl', [taskPair(0)]),
    write('log.jsonl', [{ pair_id: '\x1b[2Jx', first: 'left', winner: 'A' }]),
  )
  expect(stderr).toContain(String.raw`\u001b[2Jx`)
})
