import { UserError } from '../../../shared/errors'
import { DEFAULT_THRESHOLDS, type Fragment, MODES, type Profile, type Snapshot } from '../../../shared/search'
import type { Context } from '../../context'
import { rounded } from '../../statistics/intervals'
import { findBase, getFragment, scopeOf, type Scores } from './bases'
import { highest, keywordScorer } from './keyword'
import { vectorScorer } from './vector'

/** It throws where the search failed. */
export type Search = (query: string) => Promise<Fragment[]>

/** A profile with the mode and threshold that a snapshot search will use. */
export function forSnapshot(profile: Profile): Profile {
  const mode = MODES.find((name) => name === (profile.mode?.toLowerCase() ?? 'keyword'))
  if (!mode) throw new UserError(`A snapshot has no search mode “${profile.mode}”. Use ${MODES.join(', ')}.`)
  if (mode !== 'keyword' && !(profile.embeddings_url && profile.embeddings_model)) {
    throw new UserError(
      `A ${mode} search needs an embeddings endpoint and its model: --embeddings-url and --embeddings-model.`,
    )
  }
  const threshold = profile.threshold ?? DEFAULT_THRESHOLDS[mode]
  if (threshold < 0 || threshold > 1)
    throw new UserError('A snapshot’s scores run from 0 to 1, and so must the threshold.')
  return { ...profile, mode, threshold }
}

/** The servers that a snapshot search sends text to. */
export const embeddingServers = ({ mode, embeddings_url }: Profile): string[] =>
  mode === 'keyword' ? [] : [embeddings_url!]

/** `profile` has been through `forSnapshot`. */
export async function openSnapshotSearch(
  context: Context,
  snapshot: Snapshot,
  profile: Profile,
  signal: AbortSignal,
): Promise<Search> {
  const { workspace } = context
  const base = findBase(workspace, snapshot.hash)
  if (!base)
    throw new UserError(`The snapshot “${snapshot.name}” was deleted. Import the same articles again to go on.`)
  const scope = scopeOf(workspace, base, profile.scopes)
  const byKeyword = keywordScorer(workspace, base, scope)
  const byVector = profile.mode === 'keyword' ? null : await vectorScorer(context, base, profile, { scope, signal })

  async function score(query: string): Promise<Scores> {
    if (!byVector) return byKeyword(query)
    const cosines = await byVector(query)
    if (profile.mode === 'vector') return cosines
    const keywords = byKeyword(query)
    return new Map(cosines.entries().map(([id, cosine]) => [id, (cosine + (keywords.get(id) ?? 0)) / 2]))
  }

  return async (query) => {
    const passing = new Map((await score(query)).entries().filter(([, value]) => rounded(value) >= profile.threshold!))
    return highest(passing, profile.top_k).map(([id, value]) => ({
      ...getFragment(workspace, id),
      score: rounded(value),
    }))
  }
}
