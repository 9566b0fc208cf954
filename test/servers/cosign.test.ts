import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { analyst } from '../records/analyst'
import { PASSPHRASE, unzip } from '../records/archives'

const [ada, ben, stranger] = [await analyst('Ada'), await analyst('Ben'), await analyst('Stranger')]

function cosign(files, publicKey, subject) {
  const envelope = ada.write('envelope.json', files['envelope.json'])
  const flags = [
    `--key=${publicKey}`,
    `--signature=${envelope}`,
    '--type=urn:voirdire:record:v1',
    '--insecure-ignore-tlog',
  ]
  const { status, stderr } = spawnSync('cosign', ['verify-blob-attestation', ...flags, ada.write('subject', subject)])
  return status === 0 && stderr.includes('Verified OK')
}

test('cosign verifies each file of a record, and refuses a changed file and another key', async () => {
  const files = unzip((await ada.sign(await ada.replay())).path)
  for (const name of ['results.json', 'report.html', 'replies.jsonl']) {
    expect(cosign(files, ada.publicKey, files[name]), name).toBe(true)
  }
  expect(cosign(files, ada.publicKey, `${files['results.json']} `)).toBe(false)
  expect(cosign(files, stranger.publicKey, files['results.json'])).toBe(false)
})

test('cosign verifies a countersigned record under either key', async () => {
  const { id: record } = await ada.sign(await ada.replay())
  const path = ada.path('both.zip')
  await ada.call('records.countersign', { record, key: ben.key, passphrase: PASSPHRASE, path })
  const files = unzip(path)
  expect([ada, ben].map(({ publicKey }) => cosign(files, publicKey, files['results.json']))).toEqual([true, true])
})
