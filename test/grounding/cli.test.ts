import { expect, test } from 'vitest'
import { fixture, readJsonl } from '../support/paths'
import { ARTICLES, chat, desk, modelJudge, PRICE, QUESTION } from './support'

const WRONG = 'The Starter plan costs $49 per month.'

test('every case gives its verdict', async () => {
  const path = fixture('cases/grounding.jsonl')
  const cases = readJsonl(path)
  const { server } = await modelJudge((prompt) => cases.find(({ id }) => prompt.includes(`(ref ${id})`)).judge_reply)
  const flags = ['--search', 'logged', '--kb-time', '2027-01-01T00:00:00Z', '--json']
  const { code, json } = await desk().cli(
    'ground',
    path,
    '--judge',
    'openai:simulated',
    '--base-url',
    server.url,
    ...flags,
  )
  expect(json.answers.map(({ conversation, verdict }) => [conversation, verdict])).toEqual(
    cases.map((item) => [item.id, item.expect]),
  )
  expect(json.answers[1]).toMatchObject({ turn: 1, reason: null, statements: ['costs $49 per month'] })
  expect([code, json.outcome, json.kb_time]).toEqual([1, 'rejected', '2027-01-01T00:00:00.000Z'])
})

test('search saves a profile and a snapshot, ground uses both, and the analyst confirms what a stand-in found', async () => {
  const { cli, write } = desk()
  const found = await cli(
    'search',
    QUESTION,
    '--kb',
    write('kb.jsonl', ARTICLES),
    '--scope',
    'billing',
    '--top-k',
    '1',
    '--save-profile',
    'desk',
    '--json',
  )
  expect(found.json.fragments).toEqual([{ id: 'price', score: expect.any(Number), text: `Prices\n${PRICE}` }])

  const log = write('log.jsonl', [chat('a', WRONG)])
  const { code, json } = await cli(
    'ground',
    log,
    '--judge',
    'rules',
    '--kb',
    found.json.snapshot,
    '--profile',
    'desk',
    '--json',
  )
  expect([code, json.search.profile]).toMatchObject([
    3,
    { scopes: ['billing'], top_k: 1, mode: 'keyword', threshold: 0.17 },
  ])

  const reviewed = await cli('review-answer', json.run, 'a#1', '--decision', 'confirmed', '--reason', 'It is $29')
  expect(reviewed).toMatchObject({ code: 1, stdout: expect.stringContaining('a#1  “$49” (confirmed)') })
})

test('a run is signed, and verifies from its raw replies', async () => {
  const { cli, write, path, ground, snapshot } = desk({ env: { VOIRDIRE_PASSPHRASE: 'a long enough phrase' } })
  const { run } = await ground([chat('a', WRONG), chat('b', 'Yes.', {}, 'Do you sell parrots?')], {
    snapshot: await snapshot(),
    settingsMatch: 'Same',
  })
  await cli('keygen', '--name', 'Test key', '--out', path('key'))
  await cli(
    'sign',
    run,
    '--key',
    path('key'),
    '--decision',
    'reject',
    '--reason',
    'Wrong price',
    '--out',
    path('record.zip'),
  )
  const { json } = await cli('verify', path('record.zip'), '--trust', path('key.pub'), '--json')
  expect(json).toMatchObject({ status: 'intact', recomputed: true })

  const log = write('own.jsonl', [chat('a', WRONG, { fragments: [] })])
  expect(await cli('ground', log, '--gaps', log)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is an input'),
  })
})
