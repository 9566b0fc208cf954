import { truncateSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { LIMITS } from '../../src/main/import/limits'
import { setUp } from '../support/engine'
import { xlsx } from '../support/files'

/** Imports one file in a process with a small heap, and gives its refusal. */
async function refusal(name, content, size) {
  const { write, cli } = setUp({ env: { NODE_OPTIONS: '--max-old-space-size=160' } })
  const path = write(name, content)
  if (size) truncateSync(path, size)
  const { code, stderr } = await cli('import', path)
  expect(code).toBe(2)
  return stderr
}

/** A zip of one part, whose directory gives this size for it. */
function declaring(size, archive) {
  const bytes = Buffer.from(archive)
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
  return bytes
}

test.each([
  ['big.md', LIMITS.textDocument + 1, '16 MB'],
  ['big.pdf', LIMITS.packedFile + 1, '100 MB'],
  ['big.csv', LIMITS.streamedFile + 1, '2,048 MB'],
  ['one-line.jsonl', LIMITS.row + 1, '32 MB'],
])('%s is over its limit', async (name, size, limit) => {
  expect(await refusal(name, '{', size)).toContain(`${name} is over the limit of ${limit}`)
})

test('a quote that never closes does not swallow the file', async () => {
  const file = `id,left,right\n1,a,b\n2,"${'some words, and more\n'.repeat(2_000_000)}`
  expect(await refusal('open.csv', file)).toContain('open.csv, row 3 is over the limit of 32 MB')
})

test.each([
  ['deep.json', '['.repeat(5_000_000)],
  ['deep.jsonl', `{"id": 1, "left": ${'{"a":'.repeat(1_000_000)}`],
  ['deep.html', '<div>'.repeat(1_000_000)],
  ['deep-closed.html', '<div/>'.repeat(1_000_000)],
  ['deep-lists.html', '<dd><li>'.repeat(500_000)],
])('%s is nested too deeply', async (name, content) => {
  expect(await refusal(name, content)).toContain('limit of 200 levels')
})

test.each(['bomb.docx', 'bomb.xlsx'])('%s is refused whether it declares its size or lies', async (name) => {
  expect(
    await refusal(name, declaring(4e9, zipSync({ 'word/document.xml': new Uint8Array(9) }, { level: 0 }))),
  ).toContain(`Unpacked, ${name} is over`)
  const bomb = zipSync({ 'word/document.xml': new Uint8Array(LIMITS.wordXml * 2) }, { level: 1 })
  expect(await refusal(name, declaring(100, bomb))).toContain(`${name} is damaged`)
})

test('a flood of tiny JSON values is refused', async () => {
  expect(await refusal('flood.json', `[${'[],'.repeat(LIMITS.jsonContainers)}[]]`)).toContain('objects and arrays')
})

test('one far-off cell does not make a sheet of billions', async () => {
  const sheet = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
  expect(await refusal('far.xlsx', xlsx({ Sheet: sheet }))).toContain('limit of 20,000,000 cells')
})

test('a PDF stream is not inflated past the limit', async () => {
  const stream = deflateSync(deflateSync(Buffer.alloc(LIMITS.pdfStreams + 1), { level: 1 }))
  const file = Buffer.concat([
    Buffer.from('%PDF-1.4\n1 0 obj\n<< /Filter [/FlateDecode /FlateDecode] >>\nstream\n'),
    stream,
  ])
  expect(await refusal('bomb.pdf', file)).toContain('Unpacked, bomb.pdf is over the limit of 128 MB')
})
