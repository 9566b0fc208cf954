import { UserError } from '../../shared/errors'
import { DOCUMENT_EXTENSIONS } from '../../shared/library'
import { type Pair, pairSchema } from '../../shared/pairs'
import { isEvidenceFile } from '../import/documents/find'
import { extensionOf } from '../import/files'
import type { Workspace } from '../store/workspace'
import { csvLines } from './csv'
import { writeOutput } from './output'

function* asJsonLines(pairs: Iterable<Pair>): Generator<string> {
  for (const pair of pairs) yield `${JSON.stringify(pair)}\n`
}

function* asJson(pairs: Iterable<Pair>): Generator<string> {
  let separator = ''
  yield '['
  for (const pair of pairs) {
    yield `${separator}\n${JSON.stringify(pair)}`
    separator = ','
  }
  yield '\n]\n'
}

const FIELDS = pairSchema.keyof().options

const asTable = (pairs: Iterable<Pair>, delimiter: string): Iterable<string> =>
  csvLines(
    FIELDS,
    Iterator.from(pairs).map((pair) => FIELDS.map((field) => pair[field])),
    delimiter,
  )

function contentsFor(path: string, pairs: Iterable<Pair>): Iterable<string> {
  const extension = extensionOf(path)
  if (extension === 'json') return asJson(pairs)
  if (extension === 'csv' || extension === 'tsv') return asTable(pairs, extension === 'csv' ? ',' : '\t')
  if (extension !== 'xlsx' && !DOCUMENT_EXTENSIONS.includes(extension)) return asJsonLines(pairs)
  throw new UserError(`${path}: pairs are written as .jsonl, .json, .csv or .tsv.`)
}

/** Writes one pair at a time, since each is two whole documents and perhaps their evidence. */
export function writePairs(workspace: Workspace, path: string, pairs: Iterable<Pair>, inputs: string[]): void {
  if (isEvidenceFile(path))
    throw new UserError(`${path} is named as evidence, and is not overwritten. Name another file.`)
  writeOutput(workspace, path, contentsFor(path, pairs), inputs)
}
