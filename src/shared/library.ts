import { z } from 'zod'
import { action, label, type Page, paging, query } from './define-call'
import type { SetBlock } from './markdown'
import { type Pair, pairSchema, type Side } from './pairs'
import { mappingSchema, type TablePreview } from './tables'

export type DocumentFormat = 'markdown' | 'text' | 'html' | 'docx' | 'pdf' | 'json'

export const DOCUMENT_FORMATS: Record<string, DocumentFormat> = {
  md: 'markdown',
  markdown: 'markdown',
  txt: 'text',
  html: 'html',
  htm: 'html',
  docx: 'docx',
  pdf: 'pdf',
  json: 'json',
}
export const DOCUMENT_EXTENSIONS = Object.keys(DOCUMENT_FORMATS)

/** A file that could not be read. `reason` is a sentence that names it. */
export interface Refusal {
  path: string
  reason: string
}

export interface DocumentSummary {
  id: string
  name: string
  format: string
  length: number
  evidenceName: string | null
  createdAt: string
}

export interface PairSetSummary {
  id: string
  name: string
  pairs: number
  controls: number
  createdAt: string
}

export interface ImportedDocuments {
  documents: DocumentSummary[]
  refused: Refusal[]
}

/** The start of a stored text, for reading on screen. */
export interface Excerpt {
  text: string
  /** Of the whole. */
  length: number
}

export interface DocumentView extends DocumentSummary {
  content: Excerpt
  /** `content`, set for reading. */
  blocks: SetBlock[]
  evidence: Excerpt | null
}

export type PairListing = Pick<Pair, 'id' | 'expected' | 'kind'>

export type SortedFiles = Record<'documents' | 'pairs', string[]>

export interface PairedFolders {
  set: PairSetSummary
  /** The documents of each folder that the other has no name for. */
  unmatched: Record<Side, string[]>
  refused: Refusal[]
}

/** `left` and `right` are the ids of documents. */
const handPairSchema = pairSchema.pick({ left: true, right: true, expected: true })
export type HandPair = z.infer<typeof handPairSchema>

const task = z.string().trim().min(1).optional()
const id = z.string().min(1)
const path = z.string().min(1)
const paths = z.array(path).min(1)
const listing = { search: z.string().default(''), ...paging }

export const libraryCalls = {
  'library.sortFiles': action({ paths }).returns<SortedFiles>(),
  /** Files and folders. Those that cannot be read are refused, and the rest imported. */
  'library.importDocuments': action({ paths }).returns<ImportedDocuments>(),
  /** One set for each file: all of them, or none. */
  'library.importPairs': action({ paths, mapping: mappingSchema.optional() }).returns<PairSetSummary[]>(),
  'library.previewTable': action({
    path,
    columns: z.record(z.string(), z.array(z.string()).readonly()),
  }).returns<TablePreview>(),

  'library.documents': query(listing).returns<Page<DocumentSummary>>(),
  'library.document': query({ id }).returns<DocumentView>(),
  /** A null path takes the evidence away. */
  'library.attachEvidence': action({ id, path: path.nullable() }).returns<void>(),
  'library.renameDocument': action({ id, name: label }).returns<void>(),
  'library.deleteDocument': action({ id }).returns<void>(),

  /** `out` also gets the pairs, as JSON Lines. */
  'library.pairFolders': action({
    left: path,
    right: path,
    name: label.optional(),
    task,
    out: path.optional(),
  }).returns<PairedFolders>(),
  'library.pairDocuments': action({
    name: label.optional(),
    task,
    pairs: z.array(handPairSchema).min(1),
  }).returns<PairSetSummary>(),
  'library.exportPairs': action({ set: id, path }).returns<void>(),
  'library.pairSets': query(listing).returns<Page<PairSetSummary>>(),
  'library.pairSet': query({ set: id }).returns<PairSetSummary>(),
  'library.pairs': query({ set: id, ...listing }).returns<Page<PairListing>>(),
  'library.pair': query({ set: id, id }).returns<Pair>(),
  'library.renamePairSet': action({ set: id, name: label }).returns<void>(),
  'library.deletePairSet': action({ set: id }).returns<void>(),
}
