import { count } from '../../shared/format'
import { DOCUMENT_EXTENSIONS } from '../../shared/library'
import { PAIR_LAYOUT, TABLE_EXTENSIONS } from '../../shared/tables'
import { call, host } from '../state/engine'
import { notify } from '../state/notices'
import { askMapping } from './mapping'

const SHOWN_REASONS = 8

export const chooseDocuments = (): Promise<string[]> =>
  host('dialog.open', { title: 'Import documents', pick: 'files', extensions: DOCUMENT_EXTENSIONS })

export const chooseFolder = (title = 'Import a folder of documents'): Promise<string[]> =>
  host('dialog.open', { title, pick: 'folder' })

export const choosePairFiles = (): Promise<string[]> =>
  host('dialog.open', { title: 'Import pairs', pick: 'files', extensions: TABLE_EXTENSIONS })

/** One sentence for each file. */
export function reportLeftOut(reasons: string[]): void {
  if (reasons.length === 0) return
  const more = reasons.length > SHOWN_REASONS ? [`And ${reasons.length - SHOWN_REASONS} more.`] : []
  const lines = [`Left out ${count(reasons.length, 'file')}.`, ...reasons.slice(0, SHOWN_REASONS), ...more]
  notify({ tone: 'error', text: lines.join('\n') })
}

/** Gives the ids of the documents. */
export async function importDocuments(paths: string[]): Promise<string[]> {
  if (paths.length === 0) return []
  const { documents, refused } = await call('library.importDocuments', { paths })
  if (documents.length > 0) notify({ text: `Imported ${count(documents.length, 'document')}` })
  reportLeftOut(refused.map(({ reason }) => reason))
  return documents.map(({ id }) => id)
}

/** Gives the ids of the sets. Each file may need a mapping of its own. */
export async function importPairs(paths: string[], options?: { always: boolean }): Promise<string[]> {
  const ids: string[] = []
  for (const path of paths) {
    const mapping = await askMapping(path, PAIR_LAYOUT, options)
    for (const set of mapping ? await call('library.importPairs', { paths: [path], mapping }) : []) {
      notify({ text: `Imported ${count(set.pairs, 'pair')} as “${set.name}”` })
      ids.push(set.id)
    }
  }
  return ids
}
