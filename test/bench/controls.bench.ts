import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sourcesIn } from '../controls/support'
import { setUp } from '../support/engine'
import { publicData } from '../support/paths'
import { ms, report, timed, timedCli } from './measure'

const large = [
  ...sourcesIn(publicData('dossiers/with-evidence')),
  ...sourcesIn(publicData('dossiers/text-only')),
].filter(({ text }) => text.length > 23_000)

test.each([
  [1000, 1, 'target 5 s'],
  [10_000, 1, ''],
  [1000, 10, ''],
])('%i controls, from dossiers repeated %i times', async (count, repeats, target) => {
  const { call, path, write, workspace } = setUp()
  for (const [at, { text, evidence }] of large.entries()) {
    write(`dossiers/${at}.md`, `${text}\n\n`.repeat(repeats))
    if (evidence) write(`dossiers/${at}.evidence.json`, evidence)
  }
  const out = path('controls.jsonl')
  const args = [
    'controls',
    path('dossiers'),
    '--count',
    String(count),
    '--out',
    out,
    '--workspace',
    workspace,
    '--json',
  ]
  const { json, time, memory } = await timedCli(args)
  const name = `${json.controls} controls from ${large.length} dossiers of about ${27 * repeats} KB`
  report(name, ms(time), `${memory} MB peak, ${Math.round(statSync(out).size / 1e6)} MB written ${target}`)
  report('  the gauge', ms(await timed(() => call('controls.gauge', { draft: json.draft }), 5)))
  report('  a page of the review', ms(await timed(() => call('controls.rows', { draft: json.draft }), 5)))
  expect(json.controls).toBeGreaterThan(count * 0.8)
})
