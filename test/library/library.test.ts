import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { pdf } from '../support/files'
import { readJsonl } from '../support/paths'

const PAIR = { id: 'a', left: 'One text.', right: 'Another text.' }

test('pairs are imported from all the files or from none', async () => {
  const { write, call } = setUp()
  const good = write('good.jsonl', [PAIR])
  await expect(call('library.importPairs', { paths: [good, write('bad.jsonl', [PAIR, PAIR])] })).rejects.toThrow(
    'bad.jsonl, line 2',
  )
  expect((await call('library.pairSets', {})).total).toBe(0)

  const [set] = await call('library.importPairs', { paths: [good] })
  expect(await call('library.importPairs', { paths: [good] })).toEqual([set])
  expect(await call('library.pair', { set: set.id, id: 'a' })).toEqual(PAIR)
})

test('a trial outlives the set that it was made from', async () => {
  const { write, call } = setUp()
  const [{ id: set }] = await call('library.importPairs', { paths: [write('p.jsonl', [PAIR])] })
  const run = await call('trials.create', { sets: [set], judge: { spec: 'baseline:first' } })
  await call('library.renamePairSet', { set, name: '100% new' })
  expect((await call('library.pairSets', { search: '0% NEW' })).total).toBe(1)
  await call('library.deletePairSet', { set })
  await call('runs.work', { run })
  expect((await call('trials.pair', { run, pair: 'a' })).texts).toMatchObject({ left: PAIR.left, right: PAIR.right })
})

test('evidence is attached, replaced and removed, and a bad file changes nothing', async () => {
  const { write, call } = setUp()
  const [{ id }] = (await call('library.importDocuments', { paths: [write('a.md', 'Text')] })).documents
  const held = async () => (await call('library.document', { id })).evidence?.text
  await call('library.attachEvidence', { id, path: write('one.json', '[1]') })
  await call('library.attachEvidence', { id, path: write('two.json', '[2]') })
  await expect(call('library.attachEvidence', { id, path: write('bad.json', '[') })).rejects.toThrow('bad.json')
  expect(await held()).toBe('[2]')
  await call('library.attachEvidence', { id, path: null })
  expect(await held()).toBeUndefined()
  expect((await call('library.document', { id })).content.text).toBe('Text')
})

test('`import` tells pairs from documents, and goes on past a scan', async () => {
  const { write, cli } = setUp()
  const scan = write('scan.pdf', pdf([], { scan: true }))
  const paths = [write('report.json', '{"id": 1, "text": "Prose."}'), write('set.json', JSON.stringify([PAIR])), scan]
  const { code, json, stderr } = await cli('import', ...paths, '--json')
  expect(code).toBe(0)
  expect(json).toMatchObject({
    documents: [{ name: 'report.json' }],
    sets: [{ name: 'set', pairs: 1 }],
    refused: [{ path: scan }],
  })
  expect(stderr).toContain('scan.pdf is a scan')
  expect((await cli('import', scan)).code).toBe(2)
  expect((await cli('library', '--json')).json).toMatchObject({ documents: [{}], sets: [{}] })
})

test('`import --map` reads other column names', async () => {
  const { write, cli } = setUp()
  const table = write('p.csv', 'Case,"Old, short",New\n1,a,b\n')
  const { json } = await cli('import', table, '--map', 'id=Case,left=Old, short', '--map', 'right=new', '--json')
  expect(json.sets).toMatchObject([{ pairs: 1 }])
})

test('`pair` matches names across case and format, and its set can be audited', async () => {
  const { write, path, cli } = setUp()
  const files = {
    'old/EGFR.md': 'Old text.',
    'old/EGFR.evidence.json': '{"n": 2}',
    'old/alone.md': 'Alone.',
    'new/egfr.html': '<p>New text.',
    'new/egfr.evidence.json': '{"n": 1}',
  }
  for (const [name, content] of Object.entries(files)) write(name, content)
  const folders = [path('old'), path('new')]
  const { json } = await cli('pair', ...folders, '--task', 'Describe it.', '--out', path('pairs.jsonl'), '--json')
  expect(json.unmatched).toEqual({ left: ['alone.md'], right: [] })
  expect(readJsonl(path('pairs.jsonl'))).toEqual([
    {
      id: 'EGFR',
      left: 'Old text.',
      right: 'New text.',
      evidence: '[{"n": 1},\n{"n": 2}]',
      task: 'Describe it.',
      left_author: 'old',
      right_author: 'new',
    },
  ])
  expect((await cli('audit', json.set.id, '--judge', 'baseline:first', '--json')).json.pairs).toMatchObject({
    flipped: 1,
  })

  expect((await cli('pair', ...folders, '--out', path('old/EGFR.evidence.json'))).stderr).toContain(
    'is not overwritten',
  )
  expect(readFileSync(path('old/EGFR.evidence.json'), 'utf8')).toBe('{"n": 2}')
  write('new/EGFR.txt', 'A second one.')
  expect((await cli('pair', ...folders)).stderr).toContain('EGFR.txt and egfr.html are in one folder under one name')
})
