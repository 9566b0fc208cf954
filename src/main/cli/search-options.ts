import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import type { Call } from '../../shared/calls'
import type { ProfileInput } from '../../shared/search'
import type { Mapping } from '../../shared/tables'
import { asList, asNumber } from './command'
import { asMapping } from './map-option'
import { warn } from './output'

export interface SearchOptions {
  kb?: string
  kbTime?: string
  kbMap?: Mapping
  profile?: string
  saveProfile?: string
  threshold?: number
  topK?: number
  mode?: string
  scope?: string[]
  searchTimeout?: number
  embeddingsUrl?: string
  embeddingsModel?: string
}

/** The options of the commands that search. */
export const withSearchOptions = (command: Command): Command =>
  command
    .option('--kb <path>', 'the knowledge base: a folder of documents, a table of articles, or a snapshot’s id or name')
    .option('--kb-time <time>', 'when the base was captured (default: now)')
    .option('--kb-map <field=column>', 'read id, title, text or scope from a column of another name', asMapping)
    .option('--threshold <score>', 'the lowest score returned; a snapshot’s run from 0 to 1', asNumber)
    .option('--top-k <n>', 'the most fragments returned (default: 5)', asNumber)
    .option('--mode <mode>', 'keyword (the default), vector or hybrid')
    .option('--scope <scopes>', 'search these scopes only (may be repeated)', asList)
    .option('--embeddings-url <url>', 'an OpenAI-style embeddings endpoint, for vector and hybrid')
    .option('--embeddings-model <model>', 'its model')
    .option('--search-timeout <seconds>', 'how long one search may take (default: 10)', asNumber)
    .option('--profile <name|file>', 'start from a saved search profile, or from one in a JSON file')
    .option('--save-profile <name>', 'save these settings as a search profile')

/** The profile that the options describe. Flags, and then `more`, take the place of a saved profile's settings. */
export async function profileFrom(call: Call, options: SearchOptions, more: ProfileInput = {}): Promise<ProfileInput> {
  const flags: ProfileInput = {
    threshold: options.threshold,
    top_k: options.topK,
    mode: options.mode,
    scopes: options.scope,
    timeout_seconds: options.searchTimeout,
    embeddings_url: options.embeddingsUrl,
    embeddings_model: options.embeddingsModel,
    ...more,
  }
  const profile = {
    ...(options.profile === undefined ? {} : await call('profiles.load', { profile: options.profile })),
    ...Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined)),
  }
  if (options.saveProfile !== undefined) await call('profiles.save', { name: options.saveProfile, profile })
  return profile
}

/** The id of the snapshot that `--kb` names, imported where it is a path. */
export async function snapshotFrom(call: Call, { kb, kbTime, kbMap }: SearchOptions): Promise<string | undefined> {
  if (kb === undefined) return undefined
  const saved = existsSync(kb) ? [] : (await call('snapshots.list', { search: kb, limit: 1000 })).rows
  const named = saved.find(({ id, name }) => id === kb || name === kb)
  if (named) return named.id
  const { snapshot, warnings } = await call('snapshots.import', { path: kb, time: kbTime, mapping: kbMap })
  for (const warning of warnings) warn(`voirdire: ${warning}`)
  return snapshot.id
}
