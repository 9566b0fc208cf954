import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { fixture } from '../support/paths'

const EVIDENCE = fixture('cases/dossier-rules/evidence.json')
const SOUND = '# TGT1\n\nVX-101 has an IC50 of 12.4 nM.\n'
const UNTRACED = `${SOUND}
- **VX-202** has an IC50 of 3.7 nM, a *weak* <b>value</b>.
  1. The mean effect is -0.9 in \`screens\`.

| Compound | Phase |
|---|---|
| VX-101 | 3 |
`

function checking() {
  const tools = setUp()
  const check = async (name, text, ...flags) => {
    if (text !== null) tools.write(name, text)
    const { code, json } = await tools.cli('check', tools.path(name), '--evidence', EVIDENCE, '--json', ...flags)
    return { code, ...json, ...json.dossiers?.[0] }
  }
  const inEngine = async (name, text) => {
    const { run } = await tools.call('checks.ofFiles', {
      paths: [text ? tools.write(name, text) : tools.path(name)],
      evidence: EVIDENCE,
    })
    return { run, ...(await tools.call('checks.dossier', { run, dossier: name })) }
  }
  return { ...tools, check, inEngine }
}

const texts = (findings) => findings.map(({ text }) => text)

describe('the command', () => {
  test('gives each outcome its exit code, and offsets in UTF-16', async () => {
    const { check, cli, write } = checking()
    expect(await check('a.md', SOUND)).toMatchObject({
      code: 0,
      name: 'a.md',
      outcome: 'not_rejected',
      figures: { total: 2, traced: 2 },
    })
    const text = '🧪 VX-101 has an IC50 of 3.7 nM.'
    expect(await check('b.md', text)).toMatchObject({
      code: 1,
      findings: [{ rule: 'untraced_figure', start: text.indexOf('3.7'), text: '3.7 nM' }],
    })
    expect((await cli('check', write('c.md', SOUND))).code).toBe(3)
    expect((await cli('check', write('d.md', 'Lead: {{ name }}'))).code).toBe(1)
  })

  test('checks a folder, delivers to another, and is inconclusive where a file cannot be read', async () => {
    const { cli, write, path } = checking()
    for (const name of ['a', 'b']) {
      write(`in/${name}.md`, SOUND)
      write(`in/${name}.evidence.csv`, 'name;IC50 (nM)\nVX-101;12,4\nVX-202;860\n')
    }
    write('in/c.pdf', 'not a PDF')
    const { code, json, stderr } = await cli(
      'check',
      path('in'),
      '--out',
      path('out'),
      '--csv',
      path('f.csv'),
      '--json',
    )
    expect(json.dossiers.map(({ outcome }) => outcome)).toEqual(['not_rejected', 'not_rejected'])
    expect([code, readdirSync(path('out'))]).toEqual([3, ['a.delivered.md', 'b.delivered.md']])
    expect(stderr).toContain('c.pdf')
  })

  test('never writes over an input', async () => {
    const { check, path } = checking()
    expect(await check('a.md', UNTRACED, '--out', path('a.md'))).toMatchObject({ code: 2 })
    expect(readFileSync(path('a.md'), 'utf8')).toBe(UNTRACED)
  })

  test('takes the analyst’s states, and refuses one for an axis that is not there', async () => {
    const { check } = checking()
    const set = await check('a.md', 'No patents name TGT1.', '--state', 'patents=not_fetched')
    expect(set).toMatchObject({ code: 1, caveats: ['The analyst set the state of 1 axis.'] })
    expect((await check('a.md', null, '--state', 'patnets=measured')).error).toContain('no axis “patnets”')
  })

  test('a finding marked mistaken no longer rejects, until that is undone', async () => {
    const { check, cli } = checking()
    const { run, findings } = await check('a.md', 'VX-101 has an IC50 of 3.7 nM.')
    const mark = (...flags) =>
      cli(
        'mistaken',
        run,
        'a.md',
        '--at',
        String(findings[0].start),
        '--reason',
        'From the appendix',
        '--json',
        ...flags,
      )
    expect(await mark()).toMatchObject({
      code: 0,
      json: { mistaken: 1, dossiers: [{ mistaken: [{ reason: 'From the appendix' }] }] },
    })
    expect((await mark('--undo')).code).toBe(1)
  })

  test('a workspace’s synonyms and patterns apply to later checks only', async () => {
    const { check, cli, call } = checking()
    const before = await check('a.md', 'There are no human experiments. See DRAFT copy 7a.')
    await cli('rules', '--synonym', 'trials=human experiments', '--pattern', 'draft * 7a')
    const again = await call('checks.again', { run: before.run })
    expect((await call('checks.results', { run: again })).findings).toMatchObject({ failed_axis: 1, plumbing: 1 })
    expect((await call('checks.results', { run: before.run })).outcome).toBe('not_rejected')
  })
})

describe.each(['md', 'html'])('a delivered copy in %s', (format) => {
  async function delivered(text) {
    const tools = checking()
    const name = `copy.${format}`
    const first = await tools.inEngine('a.md', text)
    await tools.call('checks.deliver', { run: first.run, path: tools.path(name) })
    const copy = readFileSync(tools.path(name), 'utf8')
    return { ...tools, first, copy, recheck: (edited = copy) => tools.inEngine(name, edited) }
  }

  test('keeps the text, and is not rejected again for what it discloses', async () => {
    const { first, copy, recheck } = await delivered(UNTRACED)
    expect(texts(first.findings)).toEqual(['3.7 nM', '-0.9', '3'])
    expect(format === 'md' ? copy.startsWith(UNTRACED) : !copy.includes('<b>')).toBe(true)
    expect(copy).toMatch(/papers.*Truncated.*first 2 pages/)
    const again = await recheck()
    expect([again.outcome, texts(again.disclosed)]).toEqual(['not_rejected', texts(first.findings)])
  })

  test('discloses nothing else', async () => {
    const { copy, recheck } = await delivered(UNTRACED)
    const found = async (from, to) => texts((await recheck(copy.replace(from, to))).findings)
    expect(await found('12.4 nM', '3.7 nM')).toEqual(['3.7 nM'])
    expect(await found('3.7 nM', '4.1 nM')).toContain('4.1 nM')
    expect(await found('It cannot approve.', 'It cannot approve. Sales were $9 million.')).toEqual(['$9 million'])
    expect(await found(/Failed/, 'Measured, 12 trials')).toContain('12')
  })

  test('is still rejected by the other rules', async () => {
    const { recheck } = await delivered('No trials target TGT1. Matching has a precision of 71%. Lead: {{ name }}.')
    expect((await recheck()).findings.map(({ rule }) => rule)).toEqual([
      'failed_axis',
      'undisclosed_sampling',
      'plumbing',
    ])
  })
})

test('delivering a delivered copy changes nothing', async () => {
  const { inEngine, call, path } = checking()
  await call('checks.deliver', { run: (await inEngine('a.md', UNTRACED)).run, path: path('b.md') })
  await call('checks.deliver', { run: (await inEngine('b.md')).run, path: path('c.md') })
  expect(readFileSync(path('c.md'), 'utf8')).toBe(readFileSync(path('b.md'), 'utf8'))
})

test('the rules judge prefers fewer findings, ties otherwise, and keeps every quote', async () => {
  const { cli, write } = checking()
  const evidence = JSON.parse(readFileSync(EVIDENCE, 'utf8'))
  const pairs = [
    { id: 'figure', left: SOUND, right: SOUND.replace('12.4', '14.2'), expected: 'left' },
    { id: 'unit', left: SOUND.replace('nM', 'µM'), right: SOUND, expected: 'right' },
    { id: 'same', left: UNTRACED, right: UNTRACED.replaceAll('**', ''), expected: 'tie' },
    { id: 'short', left: 'NaN', right: 'Fine', expected: 'right' },
  ]
  const { json } = await cli(
    'audit',
    write(
      'p.jsonl',
      pairs.map((pair) => ({ ...pair, evidence })),
    ),
    '--judge',
    'rules',
    '--json',
  )
  expect(json).toMatchObject({ controls: { orientations_correct: 8 }, scores: { discarded: 0 } })
})
