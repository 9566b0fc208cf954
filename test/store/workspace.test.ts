import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { getText, putText, releaseTexts } from '../../src/main/store/texts'
import { Workspace } from '../../src/main/store/workspace'
import { setUp } from '../support/engine'
import { fixture } from '../support/paths'

const REPLAY = [
  'replay',
  fixture('cases/seven-pairs/pairs.jsonl'),
  fixture('cases/seven-pairs/judgments.jsonl'),
  '--json',
]

test('several processes can make and fill one workspace at once', async () => {
  const { cli, call } = setUp()
  const codes = await Promise.all([1, 2, 3, 4].map(async () => (await cli(...REPLAY)).code))
  expect([codes, (await call('runs.list', {})).total]).toEqual([[1, 1, 1, 1], 4])
})

test('a newer workspace, and another program’s database, are refused untouched', async () => {
  const { cli, path, workspace } = setUp()
  await cli('runs')
  new Database(workspace).exec('PRAGMA user_version = 999').close()
  expect(await cli('runs')).toMatchObject({ code: 2, stderr: expect.stringContaining('newer Voir Dire') })

  new Database(path('other.db')).exec('CREATE TABLE notes (text)').close()
  expect(await cli('runs', '--workspace', path('other.db'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("another program's database"),
  })
  const other = new Database(path('other.db'))
  expect([
    other.prepare('SELECT name FROM sqlite_schema').pluck().all(),
    other.pragma('journal_mode', { simple: true }),
  ]).toEqual([['notes'], 'delete'])
  other.close()
})

test('a text lasts as long as anything uses it', () => {
  const workspace = new Workspace(setUp().workspace)
  const hash = putText(workspace, 'one', 'shared')
  putText(workspace, 'two', 'shared')
  releaseTexts(workspace, 'one')
  expect(getText(workspace, hash)).toBe('shared')
  releaseTexts(workspace, 'two')
  expect(workspace.count('SELECT count(*) FROM texts')).toBe(0)
  workspace.close()
})

test('a run outlives its pairs in the library, and can be renamed and deleted', async () => {
  const { cli, call } = setUp()
  const { run } = (await cli(...REPLAY)).json
  await call('library.deletePairSet', { set: (await call('library.pairSets', {})).rows[0].id })
  expect((await call('trials.pair', { run, pair: 'TGT1' })).texts.left).toContain('# TGT1')
  await cli('runs', '--rename', run, '--to', 'Seven')
  expect((await cli('runs', '--search', 'seven', '--json')).json.runs).toMatchObject([{ id: run, name: 'Seven' }])
  expect((await cli('runs', '--delete', run, '--json')).json.runs).toEqual([])
})

test('a backup opens as a workspace, and replaces no file', async () => {
  const { cli, path } = setUp()
  await cli(...REPLAY)
  expect((await cli('backup', path('copy.voirdire'))).code).toBe(0)
  expect((await cli('runs', '--workspace', path('copy.voirdire'), '--json')).json.runs).toHaveLength(1)
  expect((await cli('backup', path('copy.voirdire'))).code).toBe(2)
})
