import { basename, resolve } from 'node:path'
import type { CallInput } from '../../shared/calls'
import { UserError } from '../../shared/errors'
import type { PairedFolders, PairSetSummary } from '../../shared/library'
import type { Pair } from '../../shared/pairs'
import { readDocuments } from '../import/documents'
import { inputFiles } from '../import/documents/find'
import { withoutExtension } from '../import/files'
import { getText } from '../store/texts'
import type { Workspace } from '../store/workspace'
import { getDocument, type NewDocument } from './documents'
import { exportPairs, savePairSet } from './pair-sets'

interface Half {
  text: string
  evidence?: { text: string }
}

/** Where the sides bring different evidence the judge gets both, in an order that does not say whose is whose. */
function textsOf(left: Half, right: Half): Pick<Pair, 'left' | 'right' | 'evidence'> {
  const sources = [...new Set([left, right].flatMap(({ evidence }) => evidence?.text ?? []))].sort()
  return { left: left.text, right: right.text, evidence: sources.length > 1 ? `[${sources.join(',\n')}]` : sources[0] }
}

function byStem(documents: NewDocument[]): Map<string, NewDocument> {
  const stems = new Map<string, NewDocument>()
  for (const document of documents) {
    const stem = withoutExtension(document.name).normalize().toLowerCase()
    const twin = stems.get(stem)
    if (twin)
      throw new UserError(`${twin.name} and ${document.name} are in one folder under one name. Keep one of them.`)
    stems.set(stem, document)
  }
  return stems
}

/** Pairs the documents that have the same name, whatever its letter case and extension. */
export function matchByName(
  left: NewDocument[],
  right: NewDocument[],
): { pairs: Pair[]; unmatched: PairedFolders['unmatched'] } {
  const [lefts, rights] = [byStem(left), byStem(right)]
  const alone = (side: typeof lefts, other: typeof lefts): string[] =>
    [...side].filter(([stem]) => !other.has(stem)).map(([, { name }]) => name)
  const pairs = [...lefts].flatMap(([stem, document]) => {
    const partner = rights.get(stem)
    return partner ? [{ id: withoutExtension(document.name).normalize(), ...textsOf(document, partner) }] : []
  })
  return { pairs, unmatched: { left: alone(lefts, rights), right: alone(rights, lefts) } }
}

/** Each folder's name is kept as the author of its side. */
export async function pairFolders(
  workspace: Workspace,
  { name, task, out, ...folders }: CallInput<'library.pairFolders'>,
): Promise<PairedFolders> {
  const [left, right] = [await readDocuments([folders.left]), await readDocuments([folders.right])]
  const refused = [...left.refused, ...right.refused]
  const { pairs, unmatched } = matchByName(left.documents, right.documents)
  if (pairs.length === 0) {
    const problem = `No document in ${folders.left} has the name of one in ${folders.right}.`
    throw new UserError([problem, ...refused.map(({ reason }) => reason)].join('\n'))
  }
  const about = { task, left_author: basename(resolve(folders.left)), right_author: basename(resolve(folders.right)) }
  const described = pairs.map((pair) => ({ ...pair, ...about }))
  return workspace.transaction(() => {
    const set = savePairSet(workspace, name ?? `${about.left_author} v ${about.right_author}`, described)
    if (out) exportPairs(workspace, set.id, out, inputFiles([folders.left, folders.right]))
    return { set, unmatched, refused }
  })
}

/** Pairs of the library's documents, each named for its two. */
export function pairDocuments(workspace: Workspace, request: CallInput<'library.pairDocuments'>): PairSetSummary {
  const load = (id: string): Half & { name: string } => {
    const { name, textHash, evidenceHash } = getDocument(workspace, id)
    const evidence = evidenceHash ? { text: getText(workspace, evidenceHash) } : undefined
    return { name, text: getText(workspace, textHash), evidence }
  }
  const uses = new Map<string, number>()
  const pairs = request.pairs.map(({ expected, ...sides }) => {
    const [left, right] = [load(sides.left), load(sides.right)]
    const name = `${left.name} v ${right.name}`
    const use = (uses.get(name) ?? 0) + 1
    uses.set(name, use)
    return { id: use > 1 ? `${name} (${use})` : name, ...textsOf(left, right), task: request.task, expected }
  })
  const more = pairs.length > 1 ? `, and ${pairs.length - 1} more` : ''
  return savePairSet(workspace, request.name ?? pairs[0]!.id + more, pairs)
}
