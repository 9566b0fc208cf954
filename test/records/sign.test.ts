import { existsSync, readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { readJsonl } from '../support/paths'
import { flawless, hardControl, many, taskPair } from '../trials/simulate'
import { analyst } from './analyst'
import { PASSPHRASE, SEVEN_PAIRS, unzip } from './archives'

const ada = await analyst('Ada')
const ben = await analyst('Ben')
const [PAIRS] = SEVEN_PAIRS
const onePair = ada.write('one.jsonl', readJsonl(PAIRS).slice(0, 1))
const FIRST = { spec: 'baseline:first' }

test('the engine refuses a decision more lenient than the outcome, and signs nothing', async () => {
  const [rejected, inconclusive] = [await ada.replay(), await ada.audit(onePair, { spec: 'baseline:longer' })]
  const path = ada.path('lenient.zip')
  for (const [run, decision] of [
    [rejected, 'no_grounds'],
    [rejected, 'inconclusive'],
    [inconclusive, 'no_grounds'],
  ]) {
    await expect(ada.sign(run, { decision, path })).rejects.toThrow('never more lenient')
    expect(await ada.call('runs.get', { run })).toMatchObject({ signed: false })
  }
  expect(existsSync(path)).toBe(false)
  expect((await ada.sign(inconclusive)).manifest).toMatchObject({
    run: { outcome: 'inconclusive' },
    sign_off: { decision: 'reject' },
  })
})

test('a judge that is not rejected can be signed as no grounds, and its report names only the losers', async () => {
  const pairs = [...many(60, hardControl), ...many(3, taskPair)]
  const log = pairs.flatMap((pair) =>
    ['left', 'right'].map((first) => ({ pair_id: pair.id, first, ...flawless({ pair, first }) })),
  )
  const run = await ada.replay([ada.write('hard.jsonl', pairs), ada.write('flawless.jsonl', log)])
  for (const documents of [true, false]) {
    const { path } = await ada.sign(run, { decision: 'no_grounds', documents })
    expect(await ada.verify(path)).toMatchObject({ status: 'intact', manifest: { run: { outcome: 'not_rejected' } } })
    const report = unzip(path)['report.html']
    expect(report).toContain('In 3 of 3 pairs, one document lost both ways. That endorses no winner.')
    expect(report.includes('task-0')).toBe(documents)
  }
})

test('a log with a failed call and a missing orientation owes no reply', async () => {
  const log = [
    { pair_id: 'TGT1', first: 'left', winner: 'A' },
    { pair_id: 'TGT1', first: 'right', error: 'Timed out' },
    { pair_id: 'TGT2', first: 'left', winner: 'B' },
  ]
  const { path } = await ada.sign(await ada.replay([PAIRS, ada.write('partial.jsonl', log)]), {
    decision: 'inconclusive',
  })
  expect(await ada.verify(path)).toMatchObject({ status: 'intact', recomputed: true })
  expect(unzip(path)['report.html']).toContain('the judge gave no quotes')
})

test('a run is not signed unfinished, without a reason, or when its record cannot be saved', async () => {
  await expect(ada.sign(await ada.call('trials.create', { files: [onePair], judge: FIRST }))).rejects.toThrow(
    'unfinished',
  )
  const run = await ada.replay()
  await expect(ada.sign(run, { reason: ' ' })).rejects.toThrow('needs a reason')
  await expect(ada.sign(run, { path: ada.workspace })).rejects.toThrow('is the workspace')
  expect(await ada.call('records.view', { of: run })).toMatchObject({
    run: { signed: false },
    record: null,
    siblings: [],
  })
})

test('an outcome that was edited in the workspace file is not signed', async () => {
  const run = await ada.replay()
  const db = new Database(ada.workspace)
  db.prepare("UPDATE runs SET outcome = 'not_rejected' WHERE id = ?").run(run)
  db.close()
  await expect(ada.sign(run, { decision: 'no_grounds' })).rejects.toThrow('does not follow from its replies')
})

test('a draft is marked, and a signed run is fixed with its notes', async () => {
  const run = await ada.replay()
  await ada.call('records.setNotes', { run, notes: 'Slot A wins nearly always.' })
  expect(await ada.exported(run, 'html')).toMatch(/Draft · not signed[^]*Slot A wins nearly always/)

  const record = await ada.sign(run)
  await ada.call('records.setNotes', { run, notes: 'Second thoughts.' })
  const report = await ada.exported(run, 'html')
  expect(report).toBe(unzip(record.path)['report.html'])
  expect(report).toContain('Slot A wins nearly always')
  expect(report).not.toMatch(/draft|Second thoughts/i)
  await expect(ada.call('runs.delete', { run })).rejects.toThrow('is signed')
  await expect(ada.call('runs.rename', { run, name: 'Other' })).rejects.toThrow('is signed')
  await expect(ada.call('records.remove', { record: record.id })).rejects.toThrow('stays')

  await ada.call('records.export', { of: record.id.slice(0, 16), format: 'zip', path: ada.path('again.zip') })
  expect(readFileSync(ada.path('again.zip')).equals(readFileSync(record.path))).toBe(true)
})

test('signing otherwise than before is a correction, which names every record that it replaces', async () => {
  const run = await ada.audit(onePair, { spec: 'baseline:shorter' })
  const whole = await ada.sign(run, { decision: 'inconclusive' })
  const bare = await ada.sign(run, { decision: 'inconclusive', documents: false })
  expect(bare.manifest.sign_off.replaces).toEqual([])

  const correction = await ada.sign(run, { decision: 'reject' })
  expect(correction.manifest.sign_off.replaces).toEqual([bare.id, whole.id])
  expect(unzip(correction.path)['report.html']).toContain(whole.id.slice(0, 16))
  expect(await ada.call('records.view', { of: run })).toMatchObject({
    record: { id: correction.id },
    siblings: [{ replacedBy: correction.id }, { replacedBy: correction.id }],
  })

  const rerun = await ada.sign(await ada.audit(PAIRS, { spec: 'baseline:shorter' }), { replaces: correction.id })
  expect(rerun.manifest.sign_off.replaces).toEqual([correction.id])
  expect(await ada.verify(whole.path)).toMatchObject({ status: 'intact' })
})

test('the record lists every other run of its judge, deleted and unfinished ones too', async () => {
  const unlucky = await ben.audit(PAIRS, FIRST)
  await ben.call('runs.delete', { run: unlucky })
  const unfinished = await ben.call('trials.create', { files: [PAIRS], judge: FIRST })
  await ben.audit(onePair, { spec: 'baseline:longer' })

  const { manifest, path } = await ben.sign(await ben.audit(onePair, FIRST))
  expect(manifest.other_runs).toMatchObject([
    { id: unlucky, outcome: 'rejected', deleted: true },
    { id: unfinished, outcome: null, deleted: false },
  ])
  expect(unzip(path)['report.html']).toContain('2 other runs of this judge: 1 rejected, 1 unfinished (1 since deleted)')
})

test('a countersignature keeps the record as it was, and either key makes it intact', async () => {
  const record = await ada.sign(await ada.replay())
  await ben.call('records.open', { path: record.path })
  const request = { record: record.id, key: ben.key, passphrase: PASSPHRASE, path: ben.path('both.zip') }
  await ben.call('records.countersign', request)
  await expect(ben.call('records.countersign', request)).rejects.toThrow('already')

  for (const { verify } of [ada, ben]) {
    expect(await verify(request.path)).toMatchObject({
      status: 'intact',
      record: record.id,
      signers: [{ name: 'Ada' }, { name: 'Ben' }],
    })
  }
  const files = unzip(request.path)
  const renamed = { ...files, 'envelope.json': files['envelope.json'].replace('"Ben"', '"The director"') }
  expect(await ada.verify(ada.zip(renamed))).toMatchObject({ status: 'tampered' })

  // The first signer takes it back, and an older copy then takes nothing away.
  await ada.call('records.open', { path: request.path })
  expect(await ada.call('records.open', { path: record.path })).toMatchObject({
    opened: false,
    signers: [{ name: 'Ada' }, { name: 'Ben' }],
  })
})
