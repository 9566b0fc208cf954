import { count } from '../../shared/format'
import { DOCUMENT_EXTENSIONS, type Refusal } from '../../shared/library'
import { PAIR_LAYOUT, TABLE_EXTENSIONS } from '../../shared/tables'
import { call, host } from '../state/engine'
import { notify } from '../state/notices'
import { askMapping } from './mapping'

const SHOWN_REFUSALS = 8

export const chooseDocuments = (): Promise<string[]> =>
  host('dialog.open', { title: 'Import documents', pick: 'files', extensions: DOCUMENT_EXTENSIONS })

export const chooseFolder = (title = 'Import a folder of documents'): Promise<string[]> =>
  host('dialog.open', { title, pick: 'folder' })

export const choosePairFiles = (): Promise<string[]> =>
  host('dialog.open', { title: 'Import pairs', pick: 'files', extensions: TABLE_EXTENSIONS })

export function reportRefusals(refused: Refusal[]): void {
  if (refused.length === 0) return
  const reasons = refused.slice(0, SHOWN_REFUSALS).map(({ reason }) => reason)
  if (refused.length > SHOWN_REFUSALS) reasons.push(`And ${refused.length - SHOWN_REFUSALS} more.`)
  notify({ tone: 'error', text: [`Left out ${count(refused.length, 'file')}.`, ...reasons].join('\n') })
}

/** Gives the ids of the documents. */
export async function importDocuments(paths: string[]): Promise<string[]> {
  if (paths.length === 0) return []
  const { documents, refused } = await call('library.importDocuments', { paths })
  if (documents.length > 0) notify({ text: `Imported ${count(documents.length, 'document')}` })
  reportRefusals(refused)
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
