import { createHash } from 'node:crypto'
import { type InflateRaw, inflateRawSync } from 'node:zlib'
import { type UnzipFileInfo, unzipSync, Zip, ZipDeflate } from 'fflate'
import { UserError } from '../../shared/errors'
import { MOST_RECORD_BYTES } from '../../shared/records'

const MOST_UNPACKED_BYTES = 2 ** 30
const MOST_ENTRIES = 1000
/** Text packs to about a fifth. A large file that packs this well was made to fill the memory. */
const BOMB = { bytes: 2 ** 26, ratio: 250 }

const HEADER_MARK = 'PK\x03\x04'
const END_MARK = 'PK\x05\x06'
const [STORED, DEFLATED] = [0, 8]
const STRAY_BYTES = 'it holds bytes that belong to none of its files'

export interface Entry {
  name: string
  size: number
  /** Unpacks into memory, and never past `size`. Null where the data is not what the archive's index describes. */
  read(): Buffer | null
}

function readIndex(zip: Buffer): UnzipFileInfo[] {
  if (zip.length > MOST_RECORD_BYTES) throw new UserError('it is larger than 500 MB')
  const index: UnzipFileInfo[] = []
  let unpacked = 0
  unzipSync(zip, {
    filenameDecoder: (name) => Buffer.from(name).toString(),
    filter(file) {
      const { compression, size, originalSize } = file
      if (index.push(file) > MOST_ENTRIES) throw new UserError(`it holds more than ${MOST_ENTRIES} files`)
      if ((unpacked += originalSize) > MOST_UNPACKED_BYTES) throw new UserError('it would unpack to more than 1 GB')
      if (originalSize > BOMB.bytes && originalSize > BOMB.ratio * size) {
        throw new UserError(`one of its files would unpack to over ${BOMB.ratio} times its size`)
      }
      if (compression !== STORED && compression !== DEFLATED) throw new UserError('it is not packed with deflate')
      return false
    },
  })
  return index
}

/** fflate would cut a file off at its stated size, where `unzip` goes on to text that nobody signed. */
function unpack(packed: Buffer, { compression, originalSize: size }: UnzipFileInfo): Buffer | null {
  if (compression === STORED) return packed.length === size ? packed : null
  try {
    const options = { maxOutputLength: size + 1, chunkSize: size + 64, info: true }
    const { buffer, engine } = inflateRawSync(packed, options) as unknown as { buffer: Buffer; engine: InflateRaw }
    return buffer.length === size && engine.bytesWritten === packed.length ? buffer : null
  } catch {
    return null
  }
}

/** Some unzippers go by the index and some by the files' own headers. A second report could hide where they differ. */
function matchHeaders(zip: Buffer, index: UnzipFileInfo[]): Entry[] {
  const entries: Entry[] = []
  for (let header = zip.indexOf(HEADER_MARK); header >= 0;) {
    const nameEnd = header + 30 + zip.readUInt16LE(header + 26)
    const start = nameEnd + zip.readUInt16LE(header + 28)
    const name = zip.toString('utf8', header + 30, nameEnd)
    const at = index.findIndex((file) => file.name === name)
    if (at < 0 || zip.subarray(header + 1, start).includes(HEADER_MARK)) throw new UserError(STRAY_BYTES)
    if (zip.readUInt8(header + 6) & 1) throw new UserError('it has a password')
    const file = index.splice(at, 1)[0]!
    entries.push({ name, size: file.originalSize, read: () => unpack(zip.subarray(start, start + file.size), file) })
    header = zip.indexOf(HEADER_MARK, start + file.size)
  }
  if (index.length > 0) throw new RangeError('A file has no header.')
  const end = zip.lastIndexOf(END_MARK)
  if (end + 22 + zip.readUInt16LE(end + 20) !== zip.length) throw new UserError(STRAY_BYTES)
  return entries
}

/** Lists the files of a zip without unpacking them. */
export function readArchive(zip: Buffer, source: string): Entry[] {
  try {
    return matchHeaders(zip, readIndex(zip)).filter(({ name, size }) => size > 0 || !name.endsWith('/'))
  } catch (cause) {
    const why = cause instanceof UserError ? cause.message : 'it is not a zip file, or it is damaged or cut short'
    throw new UserError(`${source} is refused as a record: ${why}.`, { cause })
  }
}

/** Packs files piece by piece, so that none is ever whole in memory. */
export class ArchiveWriter {
  readonly #packed: Uint8Array[] = []
  readonly #zip = new Zip((error, piece) => {
    if (error) throw error
    this.#packed.push(piece)
  })

  /** Returns the file's SHA-256. */
  add(name: string, pieces: Iterable<Buffer>): string {
    const file = new ZipDeflate(name, { level: 1 })
    this.#zip.add(file)
    const digest = digestOf(pieces, (piece) => file.push(piece))
    file.push(new Uint8Array(), true)
    return digest
  }

  /** What could not be read again is not written. */
  finish(): Buffer {
    this.#zip.end()
    const zip = Buffer.concat(this.#packed.splice(0))
    readArchive(zip, 'This run')
    return zip
  }
}

export function digestOf(pieces: Iterable<Buffer>, onPiece?: (piece: Buffer) => void): string {
  const hash = createHash('sha256')
  for (const piece of pieces) {
    hash.update(piece)
    onPiece?.(piece)
  }
  return hash.digest('hex')
}
