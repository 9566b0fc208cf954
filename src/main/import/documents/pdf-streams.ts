import { constants, inflateSync } from 'node:zlib'
import { LIMITS, tooLarge } from '../limits'

/** How far before a stream its dictionary is looked for. */
const DICTIONARY_LENGTH = 2000
const MOST_LAYERS = 4

/** Null where the bytes are not deflated. */
function inflated(bytes: Buffer, room: number, name: string): Buffer | null {
  try {
    return inflateSync(bytes, { maxOutputLength: Math.max(room, 1), finishFlush: constants.Z_SYNC_FLUSH })
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(`Unpacked, ${name}`, LIMITS.pdfStreams)
    return null
  }
}

/** PDF.js inflates without a limit, so the streams that it would read are measured first. It skips pictures. */
export function checkStreams(pdf: Buffer, name: string): void {
  let room = LIMITS.pdfStreams
  for (let at = pdf.indexOf('stream'); at >= 0; at = pdf.indexOf('stream', at + 1)) {
    const before = pdf.toString('latin1', Math.max(0, at - DICTIONARY_LENGTH), at)
    if (!before.trimEnd().endsWith('>>') || /\/Subtype\s*\/Image/.test(before.split('obj').at(-1)!)) continue
    const opening = /^stream[ \r\n]*/.exec(pdf.toString('latin1', at, at + 16))![0]
    let bytes: Buffer | null = pdf.subarray(at + opening.length)
    for (let layer = 0; bytes && layer < MOST_LAYERS; layer++) {
      bytes = inflated(bytes, room, name)
      room -= bytes?.length ?? 0
    }
  }
}
