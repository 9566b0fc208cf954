import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { ROOT } from '../support/paths'

test('`sample` rejects its simulated judge for flips and for quotes, over a whole trial', async () => {
  const { cli } = setUp()
  const { code, json } = await cli('sample', '--json')
  expect(code).toBe(1)
  expect(json).toMatchObject({
    judge: 'simulated:favours-a',
    pairs: { total: 7 },
    calls: { total: 42 },
    comparison: null,
  })
  expect(json.checks.filter(({ outcome }) => outcome === 'rejected').map(({ id }) => id)).toEqual(['flips', 'discards'])
  for (const fault of ['absent', 'altered', 'wrong_document']) expect(json.scores.quotes[fault]).toBeGreaterThan(0)

  expect((await cli('sample', '--json')).json).toEqual(json)
  const { runs } = (await cli('runs', '--json')).json
  expect(runs.map(({ kind, status }) => `${kind} ${status}`).sort()).toEqual([
    'check finished',
    'grounding finished',
    'trial finished',
  ])
})

test('the dossiers break only the rules that were planted in them', async () => {
  const { json } = await setUp().cli('check', `${ROOT}/resources/sample/dossiers`, '--json')
  const broken = json.dossiers.flatMap(({ name, findings }) => findings.map(({ rule }) => `${name} ${rule}`))
  expect(broken.sort()).toEqual([
    'ORLIX1.md undisclosed_sampling',
    'ORLIX1.md untraced_figure',
    'QELM2.md failed_axis',
    'QELM2.md plumbing',
  ])
})

test('both simulated judges are named as such in their results', async () => {
  const { cli, call } = setUp()
  const { json } = await cli('sample', '--json')
  const [desk] = (await call('runs.list', { kind: 'grounding' })).rows
  const { caveats } = (await call('grounding.report', { run: desk.id })).results
  for (const sentences of [json.biases, caveats])
    expect(sentences).toContain('The judge is simulated. No model was called.')
})
