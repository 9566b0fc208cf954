import { UserError } from '../../shared/errors'
import { DOCUMENT_EXTENSIONS } from '../../shared/library'
import type { Pair } from '../../shared/pairs'
import { isEvidenceFile } from '../import/documents/find'
import { extensionOf } from '../import/files'
import type { Workspace } from '../store/workspace'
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

/** Writes one pair at a time, since each is two whole documents and perhaps their evidence. */
export function writePairs(workspace: Workspace, path: string, pairs: Iterable<Pair>, inputs: string[]): void {
  const extension = extensionOf(path)
  if (isEvidenceFile(path))
    throw new UserError(`${path} is named as evidence, and is not overwritten. Name another file.`)
  if (extension !== 'json' && [...DOCUMENT_EXTENSIONS, 'csv', 'tsv', 'xlsx'].includes(extension)) {
    throw new UserError(`${path}: pairs are written as .jsonl or .json.`)
  }
  writeOutput(workspace, path, extension === 'json' ? asJson(pairs) : asJsonLines(pairs), inputs)
}
