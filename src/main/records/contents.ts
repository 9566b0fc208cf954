import { z } from 'zod'
import { digest } from '../../shared/manifest'
import { type Reply, replySchema } from '../../shared/replies'
import { reviewSchema } from '../../shared/runs'
import type { Material, RunKind } from '../runs/kind'
import { loadMaterial, specHash } from '../runs/material'
import { allReplies } from '../runs/replies'
import { sha256 } from '../store/ids'
import { getText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { type Entry, readArchive } from './archive'
import { linesOf, parseJson, toJsonLines } from './json'
import { insist } from './steps'

export const FILE = {
  envelope: 'envelope.json',
  results: 'results.json',
  report: 'report.html',
  rows: 'rows.jsonl',
  spec: 'spec.json',
  inputs: 'inputs.jsonl',
  replies: 'replies.jsonl',
  reviews: 'reviews.jsonl',
  hashes: 'hashes.json',
} as const

export type Files = Map<string, Buffer>

/** The files that a statement covers. */
export const signedFiles = (documents: boolean): string[] => [
  FILE.results,
  FILE.report,
  ...(documents ? [FILE.rows, FILE.spec, FILE.inputs, FILE.replies, FILE.reviews] : [FILE.hashes]),
]

/** A zip of the folder that a record was unpacked into is still that record. */
const IN_FOLDER = /^(?:\.\/)?(?:[^./\\:][^/\\:]*\/)*(?=envelope\.json$)/

/** The files of a record, by their names in it. */
export function recordEntries(archive: Buffer, source: string): Entry[] {
  const entries = readArchive(archive, source)
  const folders = entries.flatMap(({ name }) => IN_FOLDER.exec(name)?.[0] ?? [])
  const folder = folders.length === 1 ? folders[0]! : ''
  return entries.map(({ name, ...entry }) => ({
    ...entry,
    name: name.startsWith(folder) ? name.slice(folder.length) : `../${name}`,
  }))
}

/** A run's material on its way into a record or out of one. Texts and replies are read only as they are asked for. */
export interface Contents {
  /** As it was hashed before the first call. */
  specText: string
  material: Material<unknown>
  /** The hashes of the texts. */
  inputs: string[]
  replies(): IteratorObject<[key: string, reply: Reply]>
}

export const modelsOf = (replies: IteratorObject<[string, Reply]>): string[] =>
  [...new Set(replies.flatMap(([, { model }]) => (model ? [model] : [])))].sort()

export function loadContents(workspace: Workspace, kind: RunKind, run: string): Contents {
  const material = loadMaterial(workspace, kind, run)
  return {
    specText: getText(workspace, specHash(workspace, kind, run)),
    material,
    inputs: [...new Set(kind.texts(material.spec))],
    replies: () => allReplies(workspace, run),
  }
}

/** Each file's pieces, which can be read once. */
export const packContents = (contents: Contents): Record<string, Iterable<Buffer>> => ({
  [FILE.spec]: [Buffer.from(contents.specText)],
  [FILE.inputs]: toJsonLines(
    contents.inputs.values().map((hash) => ({ sha256: hash, text: contents.material.text(hash) })),
  ),
  [FILE.replies]: toJsonLines(contents.replies().map(([key, reply]) => ({ key, ...reply }))),
  [FILE.reviews]: toJsonLines(contents.material.reviews),
})

const inputLine = z.object({ sha256: digest, text: z.string() })
const replyLine = replySchema.extend({ key: z.string() })

const readLines = <Line>(files: Files, name: string, schema: z.ZodType<Line>): IteratorObject<[Line, Buffer]> =>
  linesOf(files.get(name)!).map((bytes, index) => {
    const { data } = schema.safeParse(parseJson(bytes))
    insist(data, `Line ${index + 1} of ${name} cannot be read.`)
    return [data, bytes]
  })

/** Throws where the files do not hold together. It keeps where each line is, and not a second copy of its text. */
export function unpackContents(kind: RunKind, files: Files): Contents {
  const specText = files.get(FILE.spec)!.toString()
  const spec = parseJson(specText)
  insist(kind.spec.safeParse(spec).success, `${FILE.spec} is not the spec of a ${kind.name} run.`)

  const texts = new Map<string, Buffer>()
  for (const [{ sha256: hash, text }, line] of readLines(files, FILE.inputs, inputLine)) {
    insist(text.isWellFormed() && sha256(text) === hash, `The input ${hash} does not match its hash.`)
    texts.set(hash, line)
  }
  const wanted = new Set(kind.texts(spec))
  const [stray] = wanted.symmetricDifference(texts)
  insist(!stray, `The input ${stray} is ${texts.has(stray!) ? 'no part of this run' : 'missing'}.`)

  const replies = new Map<string, Buffer>()
  for (const [{ key }, line] of readLines(files, FILE.replies, replyLine)) {
    insist(!replies.has(key), `The call ${key} has two replies.`)
    replies.set(key, line)
  }
  const replyIn = (line: Buffer): Reply => replySchema.parse(parseJson(line))

  return {
    specText,
    material: {
      spec,
      reviews: Array.from(readLines(files, FILE.reviews, reviewSchema), ([review]) => review),
      text: (hash) => inputLine.parse(parseJson(texts.get(hash))).text,
      reply: (key) => (replies.has(key) ? replyIn(replies.get(key)!) : undefined),
    },
    inputs: [...wanted],
    replies: () => replies.entries().map(([key, line]) => [key, replyIn(line)]),
  }
}
