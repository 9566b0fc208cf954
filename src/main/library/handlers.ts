import type { Handlers } from '../../shared/define-call'
import type { libraryCalls } from '../../shared/library'
import type { Context } from '../context'
import { readEvidence } from '../import/evidence'
import { previewTable } from '../import/preview'
import { sortFiles } from '../import/sort-files'
import {
  attachEvidence,
  deleteDocument,
  importDocuments,
  listDocuments,
  renameDocument,
  viewDocument,
} from './documents'
import {
  deletePairSet,
  exportPairs,
  getPair,
  getPairSet,
  importPairs,
  listPairs,
  listPairSets,
  renamePairSet,
} from './pair-sets'
import { pairDocuments, pairFolders } from './pairing'

export const libraryHandlers = ({ workspace }: Context): Handlers<typeof libraryCalls> => ({
  'library.sortFiles': ({ paths }) => sortFiles(paths),
  'library.importDocuments': ({ paths }) => importDocuments(workspace, paths),
  'library.importPairs': ({ paths, mapping }) => importPairs(workspace, paths, mapping),
  'library.previewTable': ({ path, columns }) => previewTable(path, columns),

  'library.documents': (listing) => listDocuments(workspace, listing),
  'library.document': ({ id }) => viewDocument(workspace, id),
  'library.attachEvidence': async ({ id, path }) =>
    attachEvidence(workspace, id, path ? await readEvidence(path) : null),
  'library.renameDocument': ({ id, name }) => renameDocument(workspace, id, name),
  'library.deleteDocument': ({ id }) => deleteDocument(workspace, id),

  'library.pairFolders': (request) => pairFolders(workspace, request),
  'library.pairDocuments': (request) => pairDocuments(workspace, request),
  'library.exportPairs': ({ set, path }) => exportPairs(workspace, set, path),
  'library.pairSets': (listing) => listPairSets(workspace, listing),
  'library.pairSet': ({ set }) => getPairSet(workspace, set),
  'library.pairs': ({ set, ...listing }) => listPairs(workspace, set, listing),
  'library.pair': ({ set, id }) => getPair(workspace, set, id),
  'library.renamePairSet': ({ set, name }) => renamePairSet(workspace, set, name),
  'library.deletePairSet': ({ set }) => deletePairSet(workspace, set),
})
