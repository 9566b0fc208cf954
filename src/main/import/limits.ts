import { UserError } from '../../shared/errors'
import { number } from '../../shared/format'

const MB = 2 ** 20

/** Sizes are in bytes. docs/formats.md states each of these. */
export const LIMITS = {
  /** JSON Lines, CSV and TSV, which are streamed. */
  streamedFile: 2048 * MB,
  row: 32 * MB,
  /** Any file that has to be read whole. */
  wholeFile: 256 * MB,
  evidenceFile: 32 * MB,
  /** Markdown, text, HTML and JSON documents. */
  textDocument: 16 * MB,
  /** PDF, DOCX and XLSX as they stand on disk, pictures included. */
  packedFile: 100 * MB,
  workbookXml: 128 * MB,
  wordXml: 16 * MB,
  sheetCells: 20_000_000,
  pdfStreams: 128 * MB,
  pdfPages: 2000,
  /** Objects and arrays in one JSON value. */
  jsonContainers: 5_000_000,
  nesting: 200,
  /** Outputs for one of promptfoo's test cases. Pairs grow with the square of this. */
  testOutputs: 50,
  folderFiles: 100_000,
}

export const tooMany = (what: string, limit: number, things: string): UserError =>
  new UserError(`${what} is over the limit of ${number(limit)} ${things}.`)

export const tooLarge = (what: string, bytes: number): UserError => tooMany(what, bytes / MB, 'MB')

export const tooDeep = (what: string): UserError =>
  new UserError(`${what} is nested more deeply than the limit of ${LIMITS.nesting} levels.`)
