import { basename } from 'node:path'
import { UserError } from '../../shared/errors'
import { DOCUMENT_FORMATS, type DocumentFormat, type Refusal } from '../../shared/library'
import { type DocumentFile, findDocuments } from './documents/find'
import { jsonToMarkdown } from './documents/json-outline'
import { type Evidence, readEvidence } from './evidence'
import { extensionOf, readText } from './files'
import { parseJson } from './json'
import { LIMITS } from './limits'

export interface ReadDocument {
  name: string
  path: string
  /** Of the file. The text of any format but `text` is Markdown. */
  format: DocumentFormat
  text: string
  evidence?: Evidence
}

function readPlain(path: string): string {
  const text = readText(path, LIMITS.textDocument)
  if (/\0[^]{0,8}\0/.test(text)) throw new UserError(`${basename(path)} is not text. Save it as UTF-8.`)
  return text
}

const READERS: Record<DocumentFormat, (path: string) => string | Promise<string>> = {
  markdown: readPlain,
  text: readPlain,
  json: (path) => jsonToMarkdown(parseJson(readPlain(path), basename(path))),
  html: async (path) => (await import('./documents/html')).htmlToMarkdown(readPlain(path), basename(path)),
  docx: async (path) => (await import('./documents/docx')).readDocx(path),
  pdf: async (path) => (await import('./documents/pdf')).readPdf(path),
}

async function readDocument({ name, path, evidencePath }: DocumentFile): Promise<ReadDocument> {
  const format = DOCUMENT_FORMATS[extensionOf(path) || 'txt']
  if (!format) throw new UserError(`${name} is not a Markdown, text, HTML, DOCX, PDF or JSON document.`)
  const text = await READERS[format](path)
  if (!text.trim()) throw new UserError(`${name} is empty.`)
  return { name, path, format, text, evidence: evidencePath ? await readEvidence(evidencePath) : undefined }
}

/**
 * Reads files and folders. A file that cannot be read is refused, in a sentence that names it, and the rest go on.
 * A path that does not exist is an error, and so is finding no document at all.
 */
export async function readDocuments(paths: string[]): Promise<{ documents: ReadDocument[]; refused: Refusal[] }> {
  const files = findDocuments(paths)
  if (files.length === 0) throw new UserError(`There are no documents in ${paths.join(', ')}.`)
  const documents: ReadDocument[] = []
  const refused: Refusal[] = []
  for (const file of files) {
    try {
      documents.push(await readDocument(file))
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      refused.push({ path: file.path, reason: error.message })
    }
  }
  return { documents, refused }
}
