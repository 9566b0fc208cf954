import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { resolve } from 'node:path'
import * as fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { ROOT } from '../support/paths'
import { analyst } from './analyst'
import { FORGER_PEM, signAgain, stepsIn, unzip, zipOf } from './archives'

const ada = await analyst('Ada')
const record = await ada.sign(await ada.replay())
const files = unzip(record.path)
const bytes = readFileSync(record.path)
const statusOf = async (entries) => (await ada.verify(ada.zip(entries))).status

test('a good record is intact, and every step is taken', async () => {
  const verification = await ada.verify(record.path)
  expect(verification).toMatchObject({ status: 'intact', recomputed: true, problems: [], record: record.id })
  expect(stepsIn(verification, 'holds')).toHaveLength(verification.steps.length)
  expect(verification.steps.at(-1).id).toBe('results')
  expect(JSON.parse(files['results.json'])).toMatchObject({
    outcome: 'rejected',
    scores: { total: 210, discarded: 86 },
  })
})

test('a good record from an unknown key is untrusted, and is still recomputed', async () => {
  const verification = await ada.verify(record.path, [])
  expect(verification).toMatchObject({ status: 'untrusted', recomputed: true, problems: [] })
  expect(verification.signers).toMatchObject([{ name: 'Ada', trusted_as: null }])
})

describe('the commands of docs/openssl.md', () => {
  const page = readFileSync(resolve(ROOT, 'docs/openssl.md'), 'utf8')
  const script = Array.from(page.matchAll(/```sh\n([^]*?)```/g), ([, block]) => block).join('')
  function follow(archive, publicKey = readFileSync(ada.publicKey)) {
    const scratch = setUp()
    scratch.write('record.zip', archive)
    scratch.write('signer.pub', publicKey)
    return spawnSync('sh', ['-ec', script], { cwd: scratch.folder, encoding: 'utf8' })
  }

  test('verify a record with openssl alone, and give the same fingerprint', () => {
    const { status, stdout } = follow(bytes)
    expect(status).toBe(0)
    expect(stdout).toMatch(
      new RegExp(`^${record.signers[0].fingerprint}.*\nSignature Verified Successfully\nEvery file`),
    )
  })

  test('fail on another key, and on a changed or an added file', () => {
    expect(follow(bytes, FORGER_PEM)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Verification Failure'),
    })
    for (const name of ['results.json', '.added']) {
      expect(follow(zipOf({ ...files, [name]: '{}' }))).toMatchObject({
        status: 1,
        stdout: expect.stringContaining(`> ${name}`),
      })
    }
  })
})

test('packing the same files with another tool, or the other base64 alphabet, changes nothing', async () => {
  const envelope = JSON.parse(files['envelope.json'])
  const urlSafe = (text) => Buffer.from(text, 'base64').toString('base64url')
  envelope.payload = urlSafe(envelope.payload)
  Object.assign(envelope.signatures[0], { sig: urlSafe(envelope.signatures[0].sig), keyid: 'only a hint' })
  expect(await statusOf({ ...files, 'envelope.json': JSON.stringify(envelope, null, 2) })).toBe('intact')
})

describe('unzipped and zipped again', () => {
  const inFolder = (folder) => Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]))

  test.each(['./', 'record/', 'My audits/2026/'])('under %s, with its directory entry, it is intact', async (folder) =>
    expect(await statusOf({ [folder]: '', ...inFolder(folder) })).toBe('intact'),
  )

  test('stored and in another order, it is intact', async () => {
    const zip = zipSync(Object.fromEntries(Object.entries(unzipSync(bytes)).toReversed()), { level: 0 })
    expect(await ada.verify(ada.write('stored.zip', zip))).toMatchObject({ status: 'intact' })
  })

  test('a file outside its folder is tampering, and so is a directory entry that holds data', async () => {
    const { 'record/report.html': report, ...rest } = inFolder('record/')
    expect(await statusOf({ ...rest, 'report.html': report })).toBe('tampered')
    expect(await statusOf({ ...files, 'folder/': 'data' })).toBe('tampered')
  })

  test.each(['../', '/tmp/', 'C:/'])('under %s it is no record', (folder) =>
    expect(statusOf(inFolder(folder))).rejects.toThrow('not a Voir Dire record'),
  )
})

test('a signature that another tool wrote over the first is its own key’s, and takes no name from it', async () => {
  const resigned = signAgain(record.path, () => {})
  const envelope = JSON.parse(resigned['envelope.json'])
  envelope.signatures[0].signer = JSON.parse(files['envelope.json']).signatures[0].signer
  const path = ada.zip({ ...resigned, 'envelope.json': JSON.stringify(envelope) })
  expect(await ada.verify(path, [ada.write('forger.pub', FORGER_PEM)])).toMatchObject({
    status: 'intact',
    signers: [{ name: null, trusted_as: 'forger.pub' }],
  })
  expect(await ada.verify(path)).toMatchObject({ status: 'tampered' })
})

describe('after signing', () => {
  const flipped = (text, at, bit) => {
    const changed = Buffer.from(text)
    changed[at % changed.length] ^= 1 << bit
    return changed
  }

  test.each(Object.keys(files).filter((name) => files[name]))('a changed byte in %s is tampering', (name) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.nat(7), async (at, bit) => {
        expect(await statusOf({ ...files, [name]: flipped(files[name], at, bit) })).toBe('tampered')
      }),
      { seed: 1, numRuns: 10 },
    ),
  )

  test('so is a change to any byte of the envelope around its payload', async () => {
    const text = files['envelope.json']
    const payloadEnd = text.indexOf('","signatures"')
    for (const at of [...Array(60).keys(), ...Array.from(text.slice(payloadEnd - 4), (_, n) => payloadEnd - 4 + n)]) {
      expect(await statusOf({ ...files, 'envelope.json': flipped(text, at, 0) }), `byte ${at}`).toBe('tampered')
    }
  })

  test.each(Object.keys(files))('removing %s is tampering', async (name) => {
    const { [name]: _, ...rest } = files
    expect(await statusOf(rest)).toBe('tampered')
  })

  test.each(['notes.txt', '../escaped.txt', '/tmp/absolute.txt', 'Report.html'])(
    'adding %s is tampering, and nothing reaches the disk',
    async (name) => {
      const path = ada.zip({ ...files, [name]: 'added' })
      const before = readdirSync(ada.folder)
      expect(await ada.verify(path)).toMatchObject({ status: 'tampered', problems: [expect.stringContaining(name)] })
      expect(readdirSync(ada.folder)).toEqual(before)
      expect(existsSync(resolve(ada.folder, name))).toBe(false)
    },
  )

  test('a second file of the same name is tampering', async () => {
    const zip = readFileSync(ada.zip({ ...files, 'report.htmX': 'another report' })).toString('latin1')
    const path = ada.write('twice.zip', Buffer.from(zip.replaceAll('report.htmX', 'report.html'), 'latin1'))
    expect(await ada.verify(path)).toMatchObject({
      status: 'tampered',
      problems: ['Added, and not signed: report.html.'],
    })
  })

  test('every signature is checked, not only the first', async () => {
    const envelope = JSON.parse(files['envelope.json'])
    envelope.signatures.push({ sig: Buffer.alloc(64, 1).toString('base64') })
    const { problems } = await ada.verify(ada.zip({ ...files, 'envelope.json': JSON.stringify(envelope) }))
    expect(problems).toEqual([expect.stringContaining('Signature 2 of 2 does not match')])
  })
})

describe('an archive that is no record is refused', () => {
  const verify = (content) => ada.verify(ada.write('bad.zip', content))
  const indexEntry = (zip) => zip.lastIndexOf('PK\x01\x02')

  test.each([
    ['empty', Buffer.alloc(0), 'not a zip file'],
    ['text', 'Dear colleague, please find the record attached.', 'not a zip file'],
    ['cut short', bytes.subarray(0, -100), 'cut short'],
    ['with another archive before it', Buffer.concat([zipSync({ 'report.html': Buffer.from('x') }), bytes]), 'refused'],
    ['with bytes after it', Buffer.concat([bytes, Buffer.from('more')]), 'belong to none of its files'],
    ['of other files', zipSync({ 'letter.txt': Buffer.from('Hello') }), 'not a Voir Dire record'],
    [
      'of too many files',
      zipSync(Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [n, Buffer.alloc(0)]))),
      'more than 1000 files',
    ],
  ])('%s', (_, content, why) => expect(verify(content)).rejects.toThrow(why))

  test('with a file that its index leaves out', () => {
    const zip = readFileSync(ada.zip({ ...files, hidden: 'another report' }))
    for (const count of [12, 14]) zip.writeUInt16LE(Object.keys(files).length, zip.length - count)
    return expect(verify(zip)).rejects.toThrow('belong to none of its files')
  })

  test.each([
    ['to gigabytes', 2 ** 21, 2e9, 'more than 1 GB'],
    ['to hundreds of times its size', 2 ** 18, 2e8, 'over 250 times its size'],
    ['to more than any zip could', 100, 4e9, 'damaged'],
  ])('that would unpack %s, before any of it is unpacked', (_, packed, unpacked, why) => {
    const zip = readFileSync(ada.zip({ ...files, filler: randomBytes(packed) }))
    zip.writeUInt32LE(unpacked, indexEntry(zip) + 24)
    return expect(verify(zip)).rejects.toThrow(why)
  })

  test.each([
    ['with a password', () => 6, 1, 'has a password'],
    ['packed with bzip2', (zip) => indexEntry(zip) + 10, 12, 'not packed with deflate'],
  ])('%s, which is not tampering', (_, field, value, why) => {
    const zip = Buffer.from(bytes)
    zip.writeUInt16LE(value, field(zip))
    return expect(verify(zip)).rejects.toThrow(why)
  })

  test('with a second header inside a file’s own', () => {
    const hiding = [Buffer.from(files['report.html']), { extra: { 1234: Buffer.from('PK\x03\x04') } }]
    return expect(verify(zipSync({ ...unzipSync(bytes), 'report.html': hiding }))).rejects.toThrow('belong to none')
  })

  test('too large, before it is read', async () => {
    const path = ada.write('huge.zip', '')
    truncateSync(path, 2 ** 30)
    await expect(ada.verify(path)).rejects.toThrow('500 MB')
  })

  test('whatever byte of the archive is changed, it is never a fault, nor other contents called intact', () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.nat(100),
          fc.nat(bytes.length - 1),
          fc.nat(600).map((n) => bytes.length - 1 - n),
        ),
        async (at) => {
          const zip = Buffer.from(bytes)
          zip[at] ^= 0x55
          const verdict = await verify(zip).catch((error) => ({ status: error.name }))
          expect(['tampered', 'UserError', 'intact']).toContain(verdict.status)
          if (verdict.status === 'intact') expect(verdict.record).toBe(record.id)
        },
      ),
      { seed: 1, numRuns: 100 },
    ))
})

test('a file that understates its size is unpacked no further than it stated', async () => {
  const zip = readFileSync(ada.zip({ ...files, 'report.html': files['report.html'] + ' '.repeat(2 ** 22) }))
  zip.writeUInt32LE(Buffer.byteLength(files['report.html']), zip.lastIndexOf('report.html') - 46 + 24)
  const { problems } = await ada.verify(ada.write('bad.zip', zip))
  expect(problems).toEqual(['report.html is not the file that was signed.'])
})
