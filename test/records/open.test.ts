import { expect, onTestFinished, test } from 'vitest'
import { standingOf } from '../../src/main/trials/standing'
import { Workspace } from '../../src/main/store/workspace'
import { startJudgeServer } from '../support/judge-server'
import { analyst } from './analyst'
import { FORGER_PEM, SEVEN_PAIRS, signAgain, unzip } from './archives'
import { markedRuns } from './marked-runs'

const ada = await analyst('Ada')
const ben = await analyst('Ben')

test('an opened record is browsed like a run, cannot be changed, and can be removed', async () => {
  const record = await ada.sign(await ada.replay())
  const { run } = await ben.call('records.open', { path: record.path })
  expect(await ben.call('records.open', { path: record.path })).toMatchObject({ run, opened: true })

  for (const [name, input] of [['trials.results'], ['trials.rows'], ['trials.pair', { pair: 'TGT1' }]]) {
    expect(await ben.call(name, { run, ...input })).toEqual(await ada.call(name, { run: record.run, ...input }))
  }
  expect(await ben.exported(run, 'html')).toBe(unzip(record.path)['report.html'])
  await expect(ben.call('runs.delete', { run })).rejects.toThrow('is signed')
  await expect(ben.sign(run)).rejects.toThrow('Countersign')

  await ben.call('records.remove', { record: record.id })
  expect(await ben.call('runs.list', {})).toMatchObject({ total: 0 })
  expect(await ben.call('records.list', {})).toMatchObject({ total: 0 })
})

test('an opened record calls no judge, and gives its judge no standing in this workspace', async () => {
  const server = await startJudgeServer(() => 'No verdict.')
  onTestFinished(server.close)
  const judge = { spec: 'openai:mute', baseUrl: server.url }
  const record = await ada.sign(await ada.audit(SEVEN_PAIRS[0], judge))
  expect(await ada.verify(record.path)).toMatchObject({
    status: 'intact',
    manifest: { run: { models: ['simulated-1'] } },
  })
  expect(JSON.parse(unzip(record.path)['results.json']).plan.stopped_early).toBe(true)

  const calls = server.requests.length
  const { run } = await ben.call('records.open', { path: record.path })
  await ben.call('runs.work', { run, allow: true })
  expect(server.requests).toHaveLength(calls)

  const standingWith = async (who) => {
    const workspace = new Workspace(who.workspace)
    onTestFinished(() => workspace.close())
    return standingOf(workspace, JSON.parse(unzip(record.path)['spec.json']))
  }
  expect(await standingWith(ada)).toEqual({ cleared_by: null, rejected_by: [record.run] })
  expect(await standingWith(ben)).toEqual({ cleared_by: null, rejected_by: [] })
})

test('a check and a grounding run are opened with their rulings', async () => {
  const { check, grounding } = await markedRuns(ada, 'Invented', 'invented')
  for (const [run, name] of [
    [check, 'checks.rows'],
    [grounding, 'grounding.rows'],
  ]) {
    const { path } = await ada.sign(run)
    const opened = await ben.call('records.open', { path })
    expect(await ben.call(name, { run: opened.run })).toEqual(await ada.call(name, { run }))
    expect(await ben.exported(opened.id, 'html')).toBe(unzip(path)['report.html'])
  }
})

test('a tampered record is not opened', async () => {
  const record = await ada.sign(await ada.replay())
  const path = ben.zip({ ...unzip(record.path), 'results.json': '{}' })
  await expect(ben.call('records.open', { path })).rejects.toThrow('tampered with')
  expect(await ben.call('records.list', { search: record.id })).toMatchObject({ total: 0 })
})

test('a record without documents opens as a report, with no run and no rows', async () => {
  const record = await ada.sign(await ada.replay(), { documents: false })
  expect(await ben.call('records.open', { path: record.path })).toMatchObject({ run: null })
  expect(await ben.exported(record.id, 'html')).toContain('without the documents')
  for (const who of [ada, ben]) await expect(who.exported(record.id, 'csv')).rejects.toThrow('no run behind it')
})

test('a stranger’s record cannot mark one of ours as replaced, until that key is trusted', async () => {
  const ours = await ben.sign(await ben.replay())
  await ada.call('records.open', { path: ours.path })
  const claim = await ada.sign(await ada.replay(), { replaces: ours.id })
  await ben.call('records.open', { path: claim.path })
  const replacement = async () => (await ben.call('records.view', { of: ours.id })).record.replacedBy
  expect(await replacement()).toBeNull()
  await ben.call('keys.trust', { path: ada.publicKey })
  expect(await replacement()).toBe(claim.id)
})

test('the report of another build is drawn again here, from what was recomputed', async () => {
  const record = await ada.sign(await ada.replay())
  const forged = signAgain(record.path, (files, manifest) => {
    manifest.build = 'another'
    files['report.html'] = files['report.html'].replace('86 of 210', '6 of 210 honestly')
  })
  await ben.call('keys.trust', { path: ben.write('forger.pub', FORGER_PEM) })
  const { id } = await ben.call('records.open', { path: ben.zip(forged) })
  expect(await ben.exported(id, 'html')).toContain('86 of 210')
})
