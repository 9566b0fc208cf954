import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { judgeDifficulty, measureControl } from '../../src/main/controls/difficulty'
import { Random } from '../../src/main/statistics/random'
import { pairsFrom, sourcesIn, startOracle } from '../controls/support'
import { setUp } from '../support/engine'
import { publicData, readJsonl, ROOT } from '../support/paths'

const dossiers = sourcesIn(publicData('dossiers/with-evidence'))

const difficultyOf = (pairs) =>
  judgeDifficulty(
    pairs.map((pair) => measureControl(pair, pair.expected)),
    [],
  ).set

async function trial(pairs, judge) {
  const { call, write } = setUp()
  const files = [write('pairs.jsonl', pairs)]
  const run = await call('trials.create', { files, judge, policy: { runs: 1, stop: 'never' } })
  await call('runs.work', { run })
  return call('trials.results', { run })
}

test.each([0, 1, 2, 3, 4])(
  '300 controls use eight kinds of flaw, and no baseline tells their sides apart (seed %i)',
  (seed) => {
    const pairs = pairsFrom(dossiers, { count: 300, seed })
    expect(pairs).toHaveLength(300)
    expect(
      new Set(pairs.filter(({ family }) => family === 'flaw').map(({ kind }) => kind)).size,
    ).toBeGreaterThanOrEqual(8)
    for (const { score } of difficultyOf(pairs).baselines) expect(Math.abs(score.rate - 0.5)).toBeLessThanOrEqual(0.1)
  },
)

test('dossiers without evidence give a hard set that needs none', () => {
  const pairs = pairsFrom(sourcesIn(publicData('dossiers/text-only')))
  expect(pairs.map(({ decidable_from }) => decidable_from)).toEqual(Array(200).fill('document'))
  for (const { score } of difficultyOf(pairs).baselines) expect(Math.abs(score.rate - 0.5)).toBeLessThanOrEqual(0.1)
})

test('LLMBar’s neighbor pairs are too easy', () => {
  const pairs = readJsonl(publicData('llmbar/neighbor.pairs.jsonl'))
  expect(difficultyOf(pairs)).toMatchObject({ difficulty: 'too_easy', giveaway: 'shorter' })
})

test('the judge that prefers length wins every wreck, and is not cleared', async () => {
  const { outcome, controls } = await trial(pairsFrom(dossiers, { families: ['wreck'], count: 70 }), {
    spec: 'baseline:longer',
  })
  expect({ outcome, ...controls }).toMatchObject({
    outcome: 'inconclusive',
    total: 70,
    caught: 70,
    difficulty: 'too_easy',
  })
})

test.each([
  ['the public dossiers', dossiers],
  ['the sample dossiers, which have units', sourcesIn(join(ROOT, 'resources/sample/dossiers'))],
])('the rules judge catches the figure, unit and identifier flaws in %s', async (name, sources) => {
  const pairs = pairsFrom(sources, { count: 150, families: ['flaw'], kinds: ['figure', 'unit', 'identifier'] })
  const { controls, catch_rates } = await trial(pairs, { spec: 'rules' })
  console.log(name, ...catch_rates.by_kind.map(({ name: kind, rate }) => `${kind} ${rate.hits}/${rate.n}`))
  expect(controls.caught / controls.total).toBeGreaterThanOrEqual(0.9)
})

test('a judge that finds every flaw, and tosses coins on other criteria, is not rejected', async () => {
  const pairs = pairsFrom(dossiers)
  const coin = new Random('coin')
  const server = await startOracle(pairs, () => coin.pick(['A', 'B']))
  onTestFinished(server.close)
  expect((await trial(pairs, { spec: 'openai:simulated', baseUrl: server.url })).outcome).toBe('not_rejected')
})
