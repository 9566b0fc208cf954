import { isUtf8 } from 'node:buffer'
import { accessSync, closeSync, constants, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { UserError } from '../../shared/errors'
import { LIMITS, tooLarge } from './limits'

const BLOCK = 2 ** 18

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase()

export const withoutExtension = (path: string): string => path.slice(0, path.length - extname(path).length)

/** A file or folder that exists and may be read. */
export function inspect(path: string): Stats {
  try {
    accessSync(path, constants.R_OK)
    return statSync(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new UserError(code === 'ENOENT' ? `${path} does not exist.` : `${path} cannot be read (${code}).`)
  }
}

function checkFile(path: string, limit: number): void {
  const stats = inspect(path)
  if (!stats.isFile()) throw new UserError(`${path} is ${stats.isDirectory() ? 'a folder' : 'a stream'}, not a file.`)
  if (stats.size > limit) throw tooLarge(basename(path), limit)
}

export function readBytes(path: string, limit: number): Buffer {
  checkFile(path, limit)
  return readFileSync(path)
}

const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')

/** A file's text exactly as it stands, line ends included, less any byte-order mark. */
export const readText = (path: string, limit = LIMITS.wholeFile): string => decode(readBytes(path, limit))

/** Enough of a file to tell its format by. */
export function readStart(path: string): string {
  checkFile(path, LIMITS.streamedFile)
  const file = openSync(path, 'r')
  try {
    const buffer = Buffer.allocUnsafe(BLOCK)
    return decode(buffer.subarray(0, readSync(file, buffer)))
  } finally {
    closeSync(file)
  }
}

/** A file's text in pieces that each end at a line end, so that no character is cut in two. */
export function* readBlocks(path: string): Generator<string, void> {
  checkFile(path, LIMITS.streamedFile)
  const file = openSync(path, 'r')
  try {
    let buffer = Buffer.allocUnsafe(BLOCK)
    let position = 0
    for (;;) {
      const bytes = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, position))
      if (position === 0 && getBOMEncoding(bytes)?.startsWith('utf-16')) return yield readText(path)
      if (bytes.length < buffer.length) return yield decode(bytes)
      const end = bytes.lastIndexOf('\n') + 1 || bytes.lastIndexOf('\r', -2) + 1
      if (end > 0) yield decode(bytes.subarray(0, end))
      else if (buffer.length < LIMITS.row) buffer = Buffer.allocUnsafe(buffer.length * 2)
      else throw tooLarge(`A line of ${basename(path)}`, LIMITS.row)
      position += end
    }
  } finally {
    closeSync(file)
  }
}
