import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { chainHash } from '../../src/main/store/history'
import { setUp } from '../support/engine'
import { analyst } from './analyst'

const ada = await analyst('Ada')
const record = await ada.sign(await ada.replay())

/** A copy of the workspace, changed by someone with a SQLite tool. */
async function altered(change) {
  const copy = setUp()
  await ada.call('workspace.backUp', { path: copy.workspace })
  const db = new Database(copy.workspace)
  db.exec('DROP TRIGGER history_is_not_changed; DROP TRIGGER history_is_not_cut')
  change(db)
  db.close()
  return copy.call('history.check', {})
}

test('the history lists imports, runs and signatures, newest first, and can be searched', async () => {
  const { rows } = await ada.call('history.list', {})
  expect(rows.map(({ event }) => event)).toEqual(['record.signed', 'run.assessed', 'run.created', 'pairs.imported'])
  expect(await ada.call('history.list', { search: 'Record Signed' })).toMatchObject({
    total: 1,
    rows: [{ detail: { record: record.id, analyst: 'Ada', decision: 'reject' } }],
  })
  expect(await ada.call('history.check', {})).toEqual({ entries: 4, head: rows[0].hash, brokenAt: null })
})

test('a changed or a removed entry breaks the chain', async () => {
  expect(await altered((db) => db.exec("UPDATE history SET detail = '{}' WHERE position = 2"))).toMatchObject({
    brokenAt: 2,
  })
  expect(await altered((db) => db.exec('DELETE FROM history WHERE position = 2'))).toMatchObject({ brokenAt: 3 })
})

test('a chain that was rewritten whole no longer matches the record that was signed on it', async () => {
  const check = await altered((db) => {
    db.exec("UPDATE history SET detail = '{}' WHERE position = 1")
    let hash = ''
    for (const entry of db.prepare('SELECT * FROM history ORDER BY position').all()) {
      db.prepare('UPDATE history SET hash = ? WHERE position = ?').run((hash = chainHash(hash, entry)), entry.position)
    }
  })
  expect(check).toMatchObject({ brokenAt: record.manifest.sign_off.history.position })
})
