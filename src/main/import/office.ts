import { basename } from 'node:path'
import { type Unzipped, unzipSync, zipSync } from 'fflate'
import { UserError } from '../../shared/errors'
import { extensionOf, readBytes } from './files'
import { LIMITS, tooLarge } from './limits'

/**
 * Hands `read` an XLSX or DOCX file packed afresh from its XML parts. No part is inflated past the size that it
 * declares and the sizes are capped, so a zip bomb never reaches the library that parses the format.
 */
export async function readOffice<Result>(
  path: string,
  limit: number,
  read: (zip: Buffer, parts: Unzipped) => Promise<Result>,
): Promise<Result> {
  const bytes = readBytes(path, LIMITS.packedFile)
  let unpacked = 0
  try {
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (!/\.(xml|rels)$/i.test(name)) return false
        unpacked += Math.max(size, originalSize)
        if (unpacked > limit) throw tooLarge(`Unpacked, ${basename(path)}`, limit)
        return true
      },
    })
    return await read(Buffer.from(zipSync(parts, { level: 0 }).buffer), parts)
  } catch (error) {
    if (error instanceof UserError) throw error
    const format = extensionOf(path).toUpperCase()
    throw new UserError(`${basename(path)} is damaged, has a password, or is not ${format}.`, { cause: error })
  }
}
