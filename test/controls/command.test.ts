import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openPairs } from '../../src/main/import/pairs'
import { Random } from '../../src/main/statistics/random'
import { setUp } from '../support/engine'
import { fencedText, startJudgeServer } from '../support/judge-server'
import { readJsonl } from '../support/paths'
import { REPORTS, startOracle } from './support'

test('the default set lets a judge that finds every flaw be cleared, whatever it says on other criteria', async () => {
  const { cli, path } = setUp()
  const made = await cli('controls', REPORTS, '--out', path('controls.jsonl'), '--json')
  expect(made).toMatchObject({ code: 0, json: { controls: 200, difficulty: 'hard' } })
  expect(made.json.skipped).toContainEqual(
    expect.objectContaining({ kind: 'unit', documents: expect.arrayContaining(['outage.md']) }),
  )

  const coin = new Random('coin')
  const server = await startOracle(readJsonl(path('controls.jsonl')), () => coin.pick(['A', 'B']))
  onTestFinished(server.close)
  const judge = ['--judge', 'openai:simulated', '--base-url', server.url]
  const { json } = await cli('audit', path('controls.jsonl'), ...judge, '--runs', '1', '--json')
  expect(json).toMatchObject({ outcome: 'not_rejected', reasons: [], controls: { difficulty: 'hard' } })
})

test('the judge that prefers length wins every wreck, and is not cleared by them', async () => {
  const { cli, path } = setUp()
  await cli('controls', REPORTS, '--family', 'wreck', '--count', '60', '--out', path('wrecks.json'))
  const { json } = await cli('audit', path('wrecks.json'), '--judge', 'baseline:longer', '--runs', '1', '--json')
  expect(json).toMatchObject({
    outcome: 'inconclusive',
    controls: { difficulty: 'too_easy', caught: json.pairs.total },
  })
  expect(json.pairs.total).toBeGreaterThan(30)
})

test('the same seed writes the same file', async () => {
  const { cli, path } = setUp()
  for (const name of ['a', 'b']) await cli('controls', REPORTS, '--seed', '7', '--count', '30', '--out', path(name))
  expect(readJsonl(path('a'))).toHaveLength(30)
  expect(readFileSync(path('a'), 'utf8')).toBe(readFileSync(path('b'), 'utf8'))
})

test.each(['json', 'csv', 'tsv'])('a .%s file is read back as the same pairs', async (extension) => {
  const { cli, path, write } = setUp()
  const starts = ['---\r\ntitle: "Été"\r\n---\r\n\r\n', '=', "'- ", '\t', '']
  const report = readFileSync(join(REPORTS, 'corvane.md'), 'utf8').replaceAll('\n', '\r\n')
  for (const [at, start] of starts.entries()) write(`reports/${at}.md`, start + report)
  cpSync(join(REPORTS, 'corvane.evidence.json'), path('reports/0.evidence.json'))
  const files = [path('out.jsonl'), path(`out.${extension}`)]
  for (const file of files) await cli('controls', path('reports'), '--count', '40', '--out', file)
  expect([...(await openPairs(files[1])).pairs]).toEqual(readJsonl(files[0]))
})

test('bad requests are refused, and leave no file or draft behind', async () => {
  const { cli, call, path, write, workspace } = setUp()
  cpSync(REPORTS, path('reports'), { recursive: true })
  const profile = write('reports/profile.json', '{"name": "Alder", "staff": 12}')
  const refusal = async (...args) => {
    const { code, stderr } = await cli('controls', ...args)
    expect(code).toBe(2)
    return stderr
  }
  const out = ['--out', path('out.jsonl')]
  expect(await refusal(REPORTS, '--family', 'flaws', ...out)).toMatch('Choose from: flaw, bait, null, wreck')
  expect(await refusal(REPORTS, '--count', '0', ...out)).toMatch('count')
  expect(await refusal(write('plain.md', 'Mild weather.'), '--family', 'flaw', ...out)).toMatch('No control fits')
  for (const target of [profile, path('reports/outage.md'), path('reports/corvane.evidence.json'), workspace]) {
    expect(await refusal(path('reports'), '--out', target)).toMatch(/not overwritten|written as/)
  }
  expect(readFileSync(profile, 'utf8')).toMatch('Alder')
  expect(existsSync(path('out.jsonl'))).toBe(false)
  expect((await call('controls.drafts', {})).total).toBe(0)
})

test('a model’s flaws pass the same checks, and join the set only once they are kept', async () => {
  const { cli, path } = setUp()
  const proposal = (passage, replacement) => ({
    kind: 'figure',
    changes: [{ passage, replacement }],
    decidable_from: 'evidence',
    why: 'The evidence differs.',
  })
  const replies = [
    proposal('weighed 920 kg', 'weighed 777 kg'),
    proposal('weighed 921 kg', 'weighed 777 kg'),
    proposal('## Press', '### Media'),
    proposal('up to $250,000', 'up to $350,000'),
    'I would rather not.',
  ]
  const server = await startJudgeServer(() => replies.shift())
  onTestFinished(server.close)
  const document = join(REPORTS, 'corvane.md')
  const model = ['--judge', 'openai:writer', '--base-url', server.url, '--propose', '5']
  const { json } = await cli('controls', document, '--count', '5', '--out', path('out.jsonl'), ...model, '--json')

  expect(fencedText(server.requests[0].body.messages.at(-1).content, 'DOCUMENT')).toBe(readFileSync(document, 'utf8'))
  expect(json.proposals).toMatchObject([
    { author: 'model:openai:writer', passages: [expect.stringContaining('[-920-]{+777+}')] },
  ])
  expect(json.refused_proposals.map(({ reason }) => reason).sort()).toEqual([
    expect.stringContaining('does not trace'),
    expect.stringContaining('changes markup'),
    expect.stringContaining('not in the document'),
    expect.stringContaining('could not be read'),
  ])
  expect(readJsonl(path('out.jsonl'))).toHaveLength(5)

  const [{ id }] = json.proposals
  await cli('draft', json.draft, '--keep', id, '--out', path('out.jsonl'))
  const kept = readJsonl(path('out.jsonl')).find((pair) => pair.id === id)
  expect(kept).toMatchObject({ family: 'flaw', written_by: 'model:openai:writer' })
})
