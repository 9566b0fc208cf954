import { UserError } from '../../shared/errors'
import type { SortedFiles } from '../../shared/library'
import { PAIR_LAYOUT, TABLE_EXTENSIONS } from '../../shared/tables'
import { isEvidenceFile } from './documents/find'
import { extensionOf, inspect } from './files'
import { previewTable } from './preview'

async function holdsPairs(path: string): Promise<boolean> {
  if (inspect(path).isDirectory() || isEvidenceFile(path)) return false
  if (extensionOf(path) !== 'json') return TABLE_EXTENSIONS.includes(extensionOf(path))
  try {
    const { log, mapping } = await previewTable(path, PAIR_LAYOUT.columns)
    return Boolean(log ?? mapping.left ?? mapping.right)
  } catch (error) {
    if (error instanceof UserError) return false
    throw error
  }
}

/** Tables hold pairs, and all else is documents. A JSON file can be either, and goes by its keys. */
export async function sortFiles(paths: string[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { pairs: [], documents: [] }
  for (const path of paths) sorted[(await holdsPairs(path)) ? 'pairs' : 'documents'].push(path)
  return sorted
}
