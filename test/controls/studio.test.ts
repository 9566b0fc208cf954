import { expect, test } from 'vitest'
import { createEngine } from '../../src/main/engine'
import { setUp } from '../support/engine'
import { readJsonl } from '../support/paths'
import { REPORTS } from './support'

async function openDraft() {
  const context = setUp()
  const { call } = context
  const { documents } = await call('library.importDocuments', { paths: [REPORTS] })
  const { id: draft } = await call('controls.create', { name: 'Reports', documents: documents.map(({ id }) => id) })
  const source = (await call('controls.draft', { draft })).sources.find(({ name }) => name === 'corvane.md').id
  const { text } = await call('controls.source', { draft, source })
  const spanOf = (passage) => ({ start: text.indexOf(passage), end: text.indexOf(passage) + passage.length })
  const flaw = (passage, replacement) => ({
    kind: 'other',
    decidable_from: 'evidence',
    edits: [{ ...spanOf(passage), text: replacement }],
  })
  const rows = async (filter) => (await call('controls.rows', { draft, ...filter })).rows
  return { ...context, documents, draft, source, spanOf, flaw, rows }
}

test('a passage gets suggestions, and one can be added once', async () => {
  const { call, draft, source, spanOf } = await openDraft()
  const suggestions = await call('controls.suggest', { draft, source, ...spanOf('weighed 920 kg') })
  expect(suggestions.map(({ flaw }) => flaw.kind).slice(0, 2)).toEqual(['figure', 'unit'])
  const { flaw } = suggestions[1]
  expect(await call('controls.add', { draft, source, flaw })).toMatchObject({ status: 'kept', change: 'kg → lbs' })
  await expect(call('controls.add', { draft, source, flaw })).rejects.toThrow('has this pair already')
})

test('a typed flaw must change something, and is warned of a giveaway', async () => {
  const { call, draft, source, flaw } = await openDraft()
  const add = (written) => call('controls.add', { draft, source, flaw: written })
  await expect(add(flaw('920 kg', '920  kg'))).rejects.toThrow('changes no word')
  await expect(add({ ...flaw('920', '640'), edits: [{ start: 0, end: 1e6, text: 'x' }] })).rejects.toThrow('outside')
  const { id } = await add(flaw('920 kg', '**640** kg'))
  expect((await call('controls.control', { draft, id })).objection).toMatch('changes markup')
})

test('keeping, dropping and editing can be undone and redone, after a restart too', async () => {
  const { call, workspace, draft, rows } = await openDraft()
  await call('controls.generate', { draft, count: 10, kinds: ['figure'] })
  const generated = await rows()
  const [first, second] = generated
  await call('controls.review', { draft, ids: [first.id], status: 'dropped' })
  const { flaw } = await call('controls.control', { draft, id: second.id })
  const edits = flaw.edits.map((edit) => ({ ...edit, text: edit.text.replace(/\d/g, '7') }))
  const edited = await call('controls.edit', { draft, id: second.id, flaw: { ...flaw, edits } })
  const reviewed = await rows()
  expect(reviewed.slice(0, 2)).toMatchObject([
    { status: 'dropped' },
    { id: edited.id, status: 'kept', author: 'analyst' },
  ])

  const restarted = createEngine({ workspace, resources: '', env: {} })
  expect(await restarted.call('controls.draft', { draft })).toMatchObject({ controls: 9, undo: 'editing a flaw' })
  for (const _ of [1, 2]) await restarted.call('controls.undo', { draft })
  restarted.close()
  expect(await rows()).toEqual(generated)
  for (const _ of [1, 2]) await call('controls.redo', { draft })
  expect(await rows()).toEqual(reviewed)
  await call('controls.undo', { draft })
  await call('controls.review', { draft, ids: [second.id], status: 'kept' })
  expect((await call('controls.draft', { draft })).redo).toBeNull()
})

test('generating again adds only new pairs', async () => {
  const { call, draft, rows } = await openDraft()
  for (const _ of [1, 2]) expect((await call('controls.generate', { draft, count: 20 })).made).toBe(20)
  expect(new Set((await rows()).map(({ id }) => id)).size).toBe(40)
})

test('a frozen version never changes: editing makes the next', async () => {
  const { call, path, draft, rows, documents } = await openDraft()
  await call('controls.generate', { draft, count: 10 })
  const first = await call('controls.freeze', { draft })
  const [{ id }] = await rows()
  await call('controls.review', { draft, ids: [id], status: 'kept' })
  expect(await call('controls.freeze', { draft })).toEqual(first)

  await call('controls.review', { draft, ids: [id], status: 'dropped' })
  expect(await call('controls.draft', { draft })).toMatchObject({ version: 2, frozen: false })
  for (const document of documents) await call('library.deleteDocument', { id: document.id })
  expect(await call('controls.freeze', { draft })).toMatchObject({ name: 'Reports v2', pairs: 9 })

  await call('controls.delete', { draft })
  await call('library.exportPairs', { set: first.id, path: path('first.jsonl') })
  expect(readJsonl(path('first.jsonl')).map((pair) => pair.id)).toContain(id)
})

test('the gauge names the feature that gives a set away, and the pairs responsible', async () => {
  const { call, draft, rows } = await openDraft()
  expect(await call('controls.gauge', { draft })).toBeNull()
  await call('controls.generate', { draft, count: 4, families: ['null'] })
  await call('controls.generate', { draft, count: 12, families: ['wreck'] })
  expect(await call('controls.gauge', { draft })).toMatchObject({
    difficulty: 'too_easy',
    strongest: { name: 'longer', feature: 'length', pairs: 12 },
  })
  const responsible = await rows({ givenAwayBy: 'longer' })
  expect(responsible.map(({ kind }) => kind)).toEqual(Array(12).fill('gutted'))
  await call('controls.dropAll', { draft, givenAwayBy: 'longer' })
  expect((await call('controls.gauge', { draft })).difficulty).toBe('hard')
})

test('the gauge holds a control’s surface gap against the task pairs’', async () => {
  const { call, write, draft, source, flaw, rows } = await openDraft()
  await call('controls.add', { draft, source, flaw: flaw('920 kg', `${'920,'.repeat(12)}000 kg`) })
  expect((await call('controls.gauge', { draft })).easyPairs).toBe(0)
  const tasks = write('tasks.jsonl', [{ id: 'a', left: 'One plain report.', right: 'One other report.' }])
  const [set] = await call('library.importPairs', { paths: [tasks] })
  await call('controls.compareWith', { draft, set: set.id })
  expect(await call('controls.gauge', { draft })).toMatchObject({ easyPairs: 1, gapLimit: 0.25 })
  expect(await rows({ givenAwayBy: 'gap' })).toHaveLength(1)
})
