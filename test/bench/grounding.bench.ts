import { expect, test } from 'vitest'
import { Random } from '../../src/main/statistics/random'
import { setUp } from '../support/engine'
import { ms, percentile, report, timed, timedCli } from './measure'

/** Words drawn as in real text, where the nth commonest comes about 1/n of the time. The 30 commonest are left out, as stop words are. */
function writer(seed) {
  const random = new Random(seed)
  const word = () => `w${Math.floor(30 * (50_000 / 30) ** random.next()).toString(36)}q`
  return (length) => Array.from({ length }, word).join(' ')
}

test.each([10_000, 100_000])('keyword search over %i fragments', async (size) => {
  const { call, write } = setUp()
  const words = writer('base')
  const articles = Array.from({ length: size }, (_, id) => ({
    id,
    title: words(4),
    text: words(100),
    scope: `s${id % 4}`,
  }))
  const path = write('kb.jsonl', articles)
  let snapshot
  report(
    `Snapshot of ${size} fragments`,
    ms(await timed(async () => ({ snapshot } = await call('snapshots.import', { path })))),
  )
  expect(snapshot.fragments).toBe(size)
  for (const scopes of [[], ['s1']]) {
    const taken = []
    for (let at = 0; at < 200; at++) {
      const query = words(2 + (at % 9))
      taken.push(await timed(() => call('grounding.search', { query, snapshot: snapshot.id, profile: { scopes } })))
    }
    const name = `Keyword search of ${size} fragments${scopes.length > 0 ? ', one scope' : ''}, 95th percentile`
    report(name, ms(percentile(taken, 0.95)), `median ${ms(percentile(taken, 0.5))}; target 50 ms`)
  }
})

test.each([2000, 20_000])('ground of %i logged answers with the rules judge', async (size) => {
  const { write, workspace } = setUp()
  const words = writer('log')
  const log = Array.from({ length: size }, (_, id) => ({
    id,
    question: `${words(6)}?`,
    answer: `${words(30)} costs $${20 + (id % 7)}.`,
    fragments: id % 4 === 0 ? [] : [`${words(100)} costs $21 for ${id} days.`, words(100)],
  }))
  const { json, time, memory } = await timedCli(['ground', write('log.jsonl', log), '--workspace', workspace, '--json'])
  expect(json.total).toBe(size)
  report(`ground, ${size} answers, rules`, ms(time), `${memory} MB`)
})
