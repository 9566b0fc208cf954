import { z } from 'zod'
import { digest } from '../../shared/manifest'
import { type Reply, replySchema } from '../../shared/replies'
import { type Review, reviewSchema } from '../../shared/runs'
import type { Material, RunKind } from '../runs/kind'
import { loadMaterial, specHash } from '../runs/material'
import { allReplies } from '../runs/replies'
import { sha256 } from '../store/ids'
import { getText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import type { Files } from './archive'
import { parseJson, parseJsonLines, toJsonLines } from './json'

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

/** The files that a statement covers. */
export const signedFiles = (documents: boolean): string[] => [
  FILE.results,
  FILE.report,
  ...(documents ? [FILE.rows, FILE.spec, FILE.inputs, FILE.replies, FILE.reviews] : [FILE.hashes]),
]

/** A run's material, whole and in memory, on its way into a record or out of one. */
export interface Contents {
  /** As it was hashed before the first call. */
  specText: string
  spec: unknown
  texts: Map<string, string>
  replies: Map<string, Reply>
  reviews: Review[]
}

export const materialOf = ({ spec, texts, replies, reviews }: Contents): Material<unknown> => ({
  spec,
  reviews,
  reply: (key) => replies.get(key),
  text(hash) {
    const text = texts.get(hash)
    if (text === undefined) throw new Error(`The input ${hash} is missing.`)
    return text
  },
})

export const modelsOf = (replies: Iterable<[string, Reply]>): string[] =>
  [...new Set(Iterator.from(replies).flatMap(([, { model }]) => (model ? [model] : [])))].sort()

export function loadContents(workspace: Workspace, kind: RunKind, run: string): Contents {
  const { spec, text, reviews } = loadMaterial(workspace, kind, run)
  return {
    specText: getText(workspace, specHash(workspace, kind, run)),
    spec,
    texts: new Map(Array.from(new Set(kind.texts(spec)), (hash) => [hash, text(hash)])),
    replies: new Map(allReplies(workspace, run)),
    reviews,
  }
}

export const packContents = ({ specText, texts, replies, reviews }: Contents): Files =>
  new Map([
    [FILE.spec, Buffer.from(specText)],
    [FILE.inputs, toJsonLines(texts.entries().map(([hash, text]) => ({ sha256: hash, text })))],
    [FILE.replies, toJsonLines(replies.entries().map(([key, reply]) => ({ key, ...reply })))],
    [FILE.reviews, toJsonLines(reviews)],
  ])

const inputLine = z.object({ sha256: digest, text: z.string() })
const replyLine = replySchema.extend({ key: z.string() })

function readLines<Line>(files: Files, name: string, schema: z.ZodType<Line>): Line[] {
  return Array.from(parseJsonLines(files.get(name)!), (value, index) => {
    const { data } = schema.safeParse(value)
    if (!data) throw new Error(`Line ${index + 1} of ${name} cannot be read.`)
    return data
  })
}

/** Throws where the files do not hold together. */
export function unpackContents(kind: RunKind, files: Files): Contents {
  const spec = parseJson(files.get(FILE.spec))
  if (!kind.spec.safeParse(spec).success) throw new Error(`${FILE.spec} is not the spec of a ${kind.name} run.`)

  const texts = new Map<string, string>()
  for (const { sha256: hash, text } of readLines(files, FILE.inputs, inputLine)) {
    if (!text.isWellFormed() || sha256(text) !== hash) throw new Error(`The input ${hash} does not match its hash.`)
    texts.set(hash, text)
  }
  const wanted = new Set(kind.texts(spec))
  const [stray] = wanted.symmetricDifference(texts)
  if (stray) throw new Error(`The input ${stray} is ${wanted.has(stray) ? 'missing' : 'no part of this run'}.`)

  const replies = new Map<string, Reply>()
  for (const { key, ...reply } of readLines(files, FILE.replies, replyLine)) {
    if (replies.has(key)) throw new Error(`The call ${key} has two replies.`)
    replies.set(key, reply)
  }
  const reviews = readLines(files, FILE.reviews, reviewSchema)
  return { specText: files.get(FILE.spec)!.toString(), spec, texts, replies, reviews }
}
