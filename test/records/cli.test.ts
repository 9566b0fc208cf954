import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli'
import { setUp } from '../support/engine'
import { analyst } from './analyst'
import { PASSPHRASE, SEVEN_PAIRS, stepsIn, unzip } from './archives'

const ada = await analyst('Ada')

test('keygen, sign and verify keep their exit codes and JSON', async () => {
  const { cli, path } = setUp({ env: { VOIRDIRE_PASSPHRASE: PASSPHRASE } })
  const [key, out] = [path('keys/ben'), path('record.zip')]
  expect(await cli('keygen', '--name', 'Ben', '--out', key, '--json')).toMatchObject({ code: 0, json: { name: 'Ben' } })
  const { run } = (await cli('replay', ...SEVEN_PAIRS, '--json')).json
  const sign = (decision) =>
    cli('sign', run, '--key', key, '--decision', decision, '--reason', 'It flips.', '--out', out, '--json')
  expect(await sign('no_grounds')).toMatchObject({ code: 2, json: { error: expect.stringContaining('lenient') } })
  expect(await sign('reject')).toMatchObject({ code: 0, json: { run, decision: 'reject', file: out } })
  expect(await sign('reject')).toMatchObject({ code: 2, json: { error: expect.stringContaining('--force') } })

  const colleague = setUp()
  const verify = (...args) => colleague.cli('verify', ...args, '--json')
  const trust = ['--trust', ada.publicKey, '--trust', `${key}.pub`]
  expect(await verify(out, ...trust)).toMatchObject({
    code: 0,
    json: { status: 'intact', recomputed: true, problems: [] },
  })
  // The engine of these tests and the built command come from the same source, so they draw the same report.
  expect(stepsIn(await ada.verify(out), 'holds')).toContain('report')
  expect(await verify(out)).toMatchObject({ code: 3, json: { status: 'untrusted', recomputed: true } })
  expect(await verify(ada.zip({ ...unzip(out), extra: '' }), ...trust)).toMatchObject({
    code: 1,
    json: { status: 'tampered', recomputed: false },
  })
  expect(await verify(key)).toMatchObject({ code: 2 })

  await colleague.cli('trust', `${key}.pub`, '--name', 'Ben')
  expect(await colleague.cli('verify', out)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('trusted as “Ben”'),
  })
  expect(existsSync(colleague.workspace)).toBe(false)

  expect(await ada.cli('countersign', out, '--key', ada.key, '--out', path('both.zip'))).toMatchObject({ code: 0 })
  expect((await ada.cli('records', '--json')).json.records).toMatchObject([
    { opened: true, signers: [{ name: 'Ben' }, { name: 'Ada' }] },
  ])
  expect((await ada.cli('history', '--json')).json).toMatchObject({
    broken_at: null,
    entries: [{ event: 'record.countersigned' }, {}],
  })
})

test('with no terminal and no passphrase, keygen says what to do', async () => {
  const { code, stderr } = await runCli(['keygen', '--name', 'Ben', '--out', ada.path('new')], { home: ada.folder })
  expect([code, stderr]).toEqual([2, expect.stringContaining('VOIRDIRE_PASSPHRASE')])
})

test('report goes by the extension, says when it is a draft, and replaces no file unasked', async () => {
  const run = await ada.replay()
  const report = (name, ...flags) => ada.cli('report', run, '--out', ada.path(name), ...flags)
  expect(await report('Report.HTML')).toMatchObject({ code: 0, stdout: expect.stringContaining('draft') })
  expect(await report('report.doc')).toMatchObject({ code: 2, stderr: expect.stringContaining('--format') })

  const input = ada.write('pairs.csv', 'id,left,right')
  expect(await report('pairs.csv')).toMatchObject({ code: 2 })
  expect(readFileSync(input, 'utf8')).toBe('id,left,right')
  expect(await report('pairs.csv', '--force')).toMatchObject({ code: 0 })
  expect(readFileSync(input, 'utf8')).toContain('TGT1')
})

test('where Electron cannot be started, a PDF is refused with what to do instead', async () => {
  const args = ['report', await ada.replay(), '--out', ada.path('report.pdf')]
  const { code, stderr } = await runCli(args, { home: ada.folder, env: { ELECTRON_EXEC_PATH: ada.path('nowhere') } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('desktop app')])
  expect(existsSync(ada.path('report.pdf'))).toBe(false)
})
