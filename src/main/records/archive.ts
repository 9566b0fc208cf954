import { crc32, inflateRawSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { UserError } from '../../shared/errors'
import { MOST_RECORD_BYTES } from '../../shared/records'

const MOST_UNPACKED_BYTES = 2 ** 30
const MOST_ENTRIES = 1000
/** Text packs to about a fifth. A large file that packs this well was made to fill the memory. */
const BOMB = { bytes: 2 ** 26, ratio: 250 }

export type Files = Map<string, Buffer>

export interface Entry {
  name: string
  size: number
  /** Unpacks into memory, and never past `size`. Null where the data is not what the archive's index describes. */
  read(): Buffer | null
}

const END_MARK = Buffer.from('PK\x05\x06')
const INDEX_MARK = 0x02014b50
const HEADER_MARK = 0x04034b50
const STORED = 0
const HAS_DESCRIPTOR = 0x08
const MOST_DESCRIPTOR_BYTES = 24

interface PlacedEntry extends Entry {
  start: number
  end: number
  /** How many bytes may follow the data. */
  slack: number
}

function readEntry(zip: Buffer, at: number): PlacedEntry {
  const name = zip.toString('utf8', at + 46, at + 46 + zip.readUInt16LE(at + 28))
  const size = zip.readUInt32LE(at + 24)
  const start = zip.readUInt32LE(at + 42)
  const nameEnd = start + 30 + zip.readUInt16LE(start + 26)
  if (zip.readUInt32LE(at) !== INDEX_MARK || zip.readUInt32LE(start) !== HEADER_MARK) throw new RangeError('No header')
  const dataStart = nameEnd + zip.readUInt16LE(start + 28)
  const end = dataStart + zip.readUInt32LE(at + 20)
  if (size > BOMB.bytes && size > BOMB.ratio * (end - dataStart)) {
    throw new UserError(`one of its files would unpack to over ${BOMB.ratio} times its size`)
  }

  function read(): Buffer | null {
    if (zip.toString('utf8', start + 30, nameEnd) !== name) return null
    const packed = zip.subarray(dataStart, end)
    try {
      const isStored = zip.readUInt16LE(at + 10) === STORED
      const bytes = isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 })
      return bytes.length === size && crc32(bytes) === zip.readUInt32LE(at + 16) ? bytes : null
    } catch {
      return null
    }
  }
  const slack = zip.readUInt16LE(at + 8) & HAS_DESCRIPTOR ? MOST_DESCRIPTOR_BYTES : 0
  return { name, size, read, start, end, slack }
}

function readIndex(zip: Buffer): Entry[] {
  if (zip.length > MOST_RECORD_BYTES) throw new UserError('it is larger than 500 MB')
  const tail = zip.lastIndexOf(END_MARK)
  if (tail < 0) throw new RangeError('No index')
  const [count, indexStart] = [zip.readUInt16LE(tail + 10), zip.readUInt32LE(tail + 16)]
  if (count > MOST_ENTRIES) throw new UserError(`it holds more than ${MOST_ENTRIES} files`)
  const entries: PlacedEntry[] = []
  let at = indexStart
  while (entries.length < count) {
    entries.push(readEntry(zip, at))
    at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32)
  }
  if (entries.reduce((total, { size }) => total + size, 0) > MOST_UNPACKED_BYTES) {
    throw new UserError('it would unpack to more than 1 GB')
  }

  const parts = [...entries.sort((a, b) => a.start - b.start), { start: indexStart, end: at, slack: 0 }]
  const isWhole = parts.every(({ start, end, slack }, index) => {
    const gap = (parts[index + 1]?.start ?? tail) - end
    return (index > 0 || start === 0) && gap >= 0 && gap <= slack
  })
  if (!isWhole || tail + 22 + zip.readUInt16LE(tail + 20) !== zip.length) {
    throw new UserError('it holds bytes that belong to none of its files')
  }
  return entries
}

/**
 * Lists a zip without unpacking it. Zip libraries pass over bytes that the index does not account for, and there
 * another unzipper could find a second, unsigned report. This reader refuses them.
 */
export function readArchive(zip: Buffer, source: string): Entry[] {
  try {
    return readIndex(zip)
  } catch (cause) {
    const why = cause instanceof UserError ? cause.message : 'it is not a zip file, or it is cut short'
    throw new UserError(`${source} is refused as a record: ${why}.`, { cause })
  }
}

/** What could not be read again is not written. */
export function writeArchive(files: Files): Buffer {
  const { buffer, byteOffset, length } = zipSync(Object.fromEntries(files), { level: 1 })
  const zip = Buffer.from(buffer, byteOffset, length)
  readArchive(zip, 'This run')
  return zip
}
