import { expect, test } from 'vitest'
import { cohensKappa } from '../../src/main/statistics/kappa'
import { setUp } from '../support/engine'

const pairs = Array.from({ length: 20 }, (_, at) => {
  const [good, bad] = [`Report ${at} gives the correct total.`, `Report ${at} gives the wrong total.`]
  return at % 2 ? { left: good, right: bad, expected: 'left' } : { left: bad, right: good, expected: 'right' }
}).map((pair, at) => ({ id: `secret-${at}`, kind: 'figure', ...pair }))

test('kappa is agreement beyond chance', () => {
  const table = (counts) => Object.entries(counts).flatMap(([both, n]) => Array(n).fill(both.split('')))
  expect(cohensKappa(table({ yy: 20, yn: 5, ny: 10, nn: 15 }))).toBe(0.4)
  expect(cohensKappa(table({ yn: 5, ny: 5 }))).toBe(-1)
  expect(cohensKappa(table({ yy: 5 }))).toBeNull()
})

test('the analyst judges in random slots, and is compared with each trial of the pairs', async () => {
  const { call, write } = setUp()
  const [{ id: set }] = await call('library.importPairs', { paths: [write('pairs.jsonl', pairs)] })
  const trials = {}
  for (const spec of ['baseline:longer', 'baseline:first']) {
    trials[spec] = await call('trials.create', { sets: [set], judge: { spec }, policy: { runs: 1, stop: 'never' } })
    await call('runs.work', { run: trials[spec] })
  }

  const leftInA = new Set()
  for (let turn = 0, next; (next = await call('blind.next', { set })); turn++) {
    expect(JSON.stringify(next)).not.toMatch(/secret|figure|left|right/)
    leftInA.add(pairs.some(({ left }) => left === next.A))
    const winner = next.A.includes('correct') === turn < 16 ? 'A' : 'B'
    await call('blind.answer', { set, key: next.key, winner, quote: next.differences[0][winner].quote })
  }
  expect(leftInA.size).toBe(2)

  const report = await call('blind.report', { set })
  expect(report).toMatchObject({ answered: 20, caught: { hits: 16, n: 20 }, kinds: [{ kind: 'figure' }] })
  expect(report.trials).toMatchObject([
    { judge: 'baseline:first', agreed: { hits: 0, n: 20 }, kappa: 0 },
    { judge: 'baseline:longer', agreed: { hits: 16, n: 20 }, kappa: 0.6 },
  ])
  const { rows } = await call('blind.rows', { set, run: trials['baseline:longer'] })
  expect(rows.map(({ winner, judge }) => winner === judge).indexOf(true)).toBe(4)

  await call('blind.takeBack', { set })
  expect((await call('blind.report', { set })).caught).toMatchObject({ hits: 16, n: 19 })
})

test('a preference needs a quote that is really there', async () => {
  const { cli, write } = setUp()
  const file = write('pairs.jsonl', pairs)
  const { next } = (await cli('blind', file, '--json')).json
  expect((await cli('blind', file, '--winner', 'A')).stderr).toMatch('Quote the words')
  expect((await cli('blind', file, '--winner', 'A', '--quote', 'nothing of the kind')).stderr).toMatch('discarded')
  const winner = next.A.includes('correct') ? 'A' : 'B'
  const { stdout } = await cli('blind', file, '--winner', winner, '--quote', 'the correct total', '--report')
  expect(stdout).toMatch(/1 of 20 pairs judged[^]*Flaws you caught +1 of 1/)
})
