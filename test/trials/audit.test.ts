import { expect, onTestFinished, test } from 'vitest'
import { setUp } from '../support/engine'
import { fencedText, startJudgeServer } from '../support/judge-server'
import { hardControl, many, taskPair } from './simulate'

/** A simulated judge that reads the figure, unless told to favour slot A. */
async function auditor() {
  const tools = setUp()
  const mood = { favoursA: false }
  const server = await startJudgeServer((prompt, body) => {
    const A = fencedText(prompt, 'DOCUMENT A')
    const criteria = body.response_format.json_schema.schema.properties.scores.items.properties.criterion.enum
    const winner = mood.favoursA || /(48|11) nM/.test(A) ? 'A' : 'B'
    return { scores: criteria.map((criterion) => ({ criterion, winner, quote: A, quote_from: 'A' })) }
  })
  onTestFinished(server.close)
  const audit = (pairs, ...flags) =>
    tools.cli(
      'audit',
      tools.write('secret-file.jsonl', pairs),
      '--judge',
      'openai:reader',
      '--base-url',
      server.url,
      '--json',
      ...flags,
    )
  return { ...tools, server, mood, audit }
}

test('the judge is blind, and is asked three times each way', async () => {
  const { audit, server } = await auditor()
  const pair = {
    ...hardControl(1),
    id: 'secret-id',
    source: 'secret-source',
    kind: 'secret-kind',
    left_author: 'secret-author',
    task: 'Is Acme right?',
    evidence: { by: 'ACME' },
  }
  pair.left += ' By Acme.'
  const { code, json } = await audit([pair], '--mask', 'acme')
  expect([code, json.calls.total, json.scores.discarded, json.controls.caught]).toEqual([3, 6, 0, 1])
  const sent = server.requests.filter(({ body }) => body?.messages)
  expect(JSON.stringify(sent)).not.toMatch(/secret|acme|expected/i)
  expect(
    sent.map(({ body }) => fencedText(body.messages.at(-1).content, 'DOCUMENT A').endsWith('By [NAME1].')).sort(),
  ).toEqual([false, false, false, true, true, true])
})

test('it stops early by default, and not when told never to', async () => {
  const { audit, mood } = await auditor()
  mood.favoursA = true
  expect(await audit(many(30, taskPair))).toMatchObject({
    code: 1,
    json: { pairs: { total: 4 }, plan: { stopped_early: true } },
  })
  expect(await audit(many(30, taskPair), '--stop', 'never', '--runs', '1')).toMatchObject({
    code: 1,
    json: { calls: { total: 60 } },
  })
})

test('earlier hard controls serve the same judge and prompt, until any trial rejects it, even a deleted one', async () => {
  const { audit, mood, call } = await auditor()
  const tasks = (...flags) => audit(many(6, taskPair), '--runs', '1', ...flags)
  expect(await tasks()).toMatchObject({ code: 3, json: { comparison: null } })
  const cleared = await audit(many(50, hardControl), '--runs', '1')
  expect(cleared.code).toBe(0)
  expect(await tasks()).toMatchObject({
    code: 0,
    json: { comparison: { pairs: 6 }, plan: { borrowed_controls: cleared.json.run } },
  })
  expect(await tasks('--criteria', 'accuracy')).toMatchObject({ code: 3, json: { comparison: null } })

  mood.favoursA = true
  await call('runs.delete', { run: (await tasks()).json.run })
  mood.favoursA = false
  expect(await tasks()).toMatchObject({
    code: 3,
    json: { comparison: null, biases: [expect.stringContaining('1 earlier trial rejected')] },
  })
})

test('a rubric from a file is saved, sent as it is written, and decides flaws by its own criterion', async () => {
  const { audit, write, server, cli } = await auditor()
  const rubric = write(
    'house.json',
    JSON.stringify({
      instructions: 'Our house prompt.',
      criteria: [{ id: 'truth' }, { id: 'style' }],
      accuracy: 'truth',
    }),
  )
  const { json } = await audit([hardControl(1, { criterion: 'accuracy' })], '--rubric', rubric)
  expect([json.controls.caught, json.scores.total]).toEqual([1, 12])
  expect(server.requests.at(-1).body.messages[0].content).toMatch(/^Our house prompt\./)
  expect((await cli('rubrics', '--json')).json.rubrics.map(({ name }) => name)).toEqual(['Default', 'house'])
})

test.each([
  [['--criteria', 'style,tone'], 'is decided by “accuracy”'],
  [['--criteria', 'a,A'], 'named twice'],
  [['--runs', '0'], 'runs'],
  [['--limit', 'flips=90%'], 'flips'],
  [['--rubric', 'missing'], 'no rubric named'],
  [['--judge', 'oracle'], 'no judge “oracle”'],
])('%j is refused before any call, and nothing is stored', async (flags, message) => {
  const { audit, server, call } = await auditor()
  expect(await audit([hardControl(1, { criterion: 'accuracy' })], ...flags)).toMatchObject({
    code: 2,
    json: { error: expect.stringContaining(message) },
  })
  expect([server.requests.length, (await call('library.pairSets', {})).total]).toEqual([0, 0])
})

test('an id that is in two files is refused', async () => {
  const { cli, write } = setUp()
  const { code, stderr } = await cli(
    'audit',
    write('one.jsonl', [taskPair(1)]),
    write('two.jsonl', [taskPair(1)]),
    '--judge',
    'baseline:first',
  )
  expect([code, stderr]).toEqual([2, expect.stringContaining('“task-1” is repeated: it is in both one and two')])
})
