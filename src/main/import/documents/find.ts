import { readdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { DOCUMENT_EXTENSIONS } from '../../../shared/library'
import { extensionOf, inspect, withoutExtension } from '../files'
import { LIMITS, tooMany } from '../limits'

export interface DocumentFile {
  /** The file's name, with its subfolders where it was found in a folder. */
  name: string
  path: string
  evidencePath?: string
}

const EVIDENCE = /\.evidence\.(json|jsonl|csv|tsv|xlsx)$/i
/** Hidden files, Word's lock files and installed packages. */
const IGNORED = /^(\.|~\$|node_modules$|__MACOSX$)/
/** Documents that cannot be read. They are refused by name, where pictures and the like are passed over. */
const UNREADABLE = ['doc', 'odt', 'rtf', 'pages']

export const isEvidenceFile = (path: string): boolean => EVIDENCE.test(path)

/** Links to folders are not followed, so there can be no loop. */
export function* namesUnder(folder: string, prefix = ''): Generator<string> {
  inspect(folder)
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (IGNORED.test(entry.name)) continue
    if (entry.isDirectory()) yield* namesUnder(join(folder, entry.name), `${prefix}${entry.name}/`)
    else yield prefix + entry.name
  }
}

function filesUnder(folder: string): DocumentFile[] {
  const names = namesUnder(folder)
    .take(LIMITS.folderFiles + 1)
    .toArray()
  if (names.length > LIMITS.folderFiles) throw tooMany(folder, LIMITS.folderFiles, 'files')
  const documents = names.filter((name) => [...DOCUMENT_EXTENSIONS, ...UNREADABLE].includes(extensionOf(name)))
  return documents.sort().map((name) => ({ name, path: join(folder, name) }))
}

/** The evidence files of a folder, by the lower-case name of their document. JSON goes before a table. */
function evidenceIn(folder: string): Map<string, string> {
  const isJson = (name: string): number => Number(extensionOf(name) === 'json')
  const names = readdirSync(folder).filter(isEvidenceFile)
  names.sort((a, b) => isJson(a) - isJson(b))
  return new Map(names.map((name) => [name.replace(EVIDENCE, '').toLowerCase(), join(folder, name)]))
}

/** The documents among these files and folders, each once, with the NAME.evidence.json that stands beside it. */
export function findDocuments(paths: string[]): DocumentFile[] {
  const files = paths.flatMap((path) =>
    inspect(path).isDirectory() ? filesUnder(path) : [{ name: basename(path), path }],
  )
  const unique = new Map(files.filter(({ path }) => !isEvidenceFile(path)).map((file) => [resolve(file.path), file]))
  const folders = new Set(unique.values().map(({ path }) => dirname(path)))
  const evidence = new Map(folders.values().map((folder) => [folder, evidenceIn(folder)]))
  return Array.from(unique.values(), (file) => ({
    ...file,
    evidencePath: evidence.get(dirname(file.path))!.get(withoutExtension(basename(file.path)).toLowerCase()),
  }))
}

/** Every file that reading these would open, which no output may overwrite. */
export const inputFiles = (paths: string[]): string[] =>
  findDocuments(paths).flatMap(({ path, evidencePath }) => (evidencePath ? [path, evidencePath] : [path]))
