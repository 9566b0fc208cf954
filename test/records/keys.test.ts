import { generateKeyPairSync } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unlockKey } from '../../src/main/records/keys'
import { analyst } from './analyst'
import { editJson, PASSPHRASE } from './archives'

const ada = await analyst('Ada')
const keyText = readFileSync(ada.key, 'utf8')

test('the key file is for its owner alone, and holds neither the key nor the passphrase in the clear', () => {
  const secret = unlockKey(ada.key, PASSPHRASE).privateKey.export({ type: 'pkcs8', format: 'der' }).subarray(-32)
  expect(Buffer.from(JSON.parse(keyText).private_key, 'base64').includes(secret)).toBe(false)
  expect(keyText).not.toContain(PASSPHRASE)
  if (process.platform !== 'win32') expect(statSync(ada.key).mode & 0o077).toBe(0)
  expect(readFileSync(ada.publicKey, 'utf8')).toMatch(/^-----BEGIN PUBLIC KEY-----\n/)
})

test('a wrong passphrase, a changed name and a public key are each refused in plain words', () => {
  expect(() => unlockKey(ada.key, 'wrong')).toThrow('does not unlock')
  const renamed = ada.write(
    'renamed.key',
    editJson(keyText, (file) => (file.name = 'Someone else')),
  )
  expect(() => unlockKey(renamed, PASSPHRASE)).toThrow('does not unlock')
  expect(() => unlockKey(ada.publicKey, PASSPHRASE)).toThrow('is not a signing key')
})

test('a passphrase is the same however its accents are encoded, and a key survives Windows line ends', async () => {
  await ada.call('keys.create', { name: 'Zoë', path: ada.path('zoe'), passphrase: 'caf\u00e9' })
  const resaved = ada.write('zoe.txt', `\ufeff${readFileSync(ada.path('zoe'), 'utf8').replaceAll('\n', '\r\n')}`)
  expect(unlockKey(resaved, 'cafe\u0301').name).toBe('Zoë')
})

test('neither half of a key is ever overwritten, and a key needs a passphrase', async () => {
  const create = (path, passphrase = 'x') => ada.call('keys.create', { name: 'Other', path, passphrase })
  await expect(create(ada.key)).rejects.toThrow('never overwritten')
  ada.write('half.pub', 'kept')
  await expect(create(ada.path('half'))).rejects.toThrow('never overwritten')
  await expect(create(ada.path('open'), '')).rejects.toThrow('cannot be empty')
  await expect(ada.sign(await ada.replay(), { path: ada.key })).rejects.toThrow('is a key')
  expect([existsSync(ada.path('half')), existsSync(ada.path('open'))]).toEqual([false, false])
  expect(readFileSync(ada.key, 'utf8')).toBe(keyText)
})

test('the list of trusted keys decides, unless keys are named', async () => {
  const { path } = await ada.sign(await ada.replay())
  const status = async (trust) => (await ada.call('records.verify', { path, trust })).status
  expect(await status()).toBe('untrusted')

  await ada.call('keys.trust', { path: ada.publicKey })
  const { fingerprint } = await ada.call('keys.trust', { path: ada.publicKey, name: 'Ada at work' })
  expect(await ada.call('keys.trusted', {})).toEqual([{ name: 'Ada at work', fingerprint }])
  expect([await status(), await status([])]).toEqual(['intact', 'untrusted'])

  await ada.call('keys.distrust', { fingerprint })
  expect(await status()).toBe('untrusted')
})

test('only an Ed25519 public key can be trusted', async () => {
  const other = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey.export({ type: 'spki', format: 'pem' })
  for (const path of [ada.key, ada.write('p256.pub', other)]) {
    await expect(ada.call('keys.trust', { path })).rejects.toThrow('not an Ed25519 public key')
  }
})
