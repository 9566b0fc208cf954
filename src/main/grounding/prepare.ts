import { setImmediate } from 'node:timers/promises'
import { number } from '../../shared/format'
import type { Context } from '../context'
import type { Material, PrepareTools } from '../runs/kind'
import { now } from '../store/ids'
import { allCases } from './cases'
import { failureOf } from './search/failure'
import { httpSearch } from './search/http-search'
import { embeddingServers, openSnapshotSearch, type Search } from './search/snapshot-search'
import { type Searched, searchKey, type Spec, type StoredSearch } from './spec'

/** Few enough not to burden a search that is serving customers. */
const SEARCHES_AT_ONCE = 4
const NOTE_EVERY = 10

export const serversOf = ({ source, profile }: Searched): string[] =>
  source === 'http' ? [profile.url!] : source === 'snapshot' ? embeddingServers(profile) : []

export const openSearch = async (
  context: Context,
  { snapshot, profile }: Searched,
  signal: AbortSignal,
): Promise<Search> =>
  snapshot ? openSnapshotSearch(context, snapshot, profile, signal) : httpSearch(context, profile, signal)

/** Makes the searches that a run still lacks. One that a pause cuts short has not failed, and is not stored. */
export async function searchAll(
  material: Material<Spec>,
  { context, signal, save, note }: PrepareTools,
): Promise<void> {
  if (material.spec.source === 'logged') return
  const due = allCases(material)
    .filter(({ outside, search }) => !outside && !search)
    .map(({ position, query }) => ({ position, query }))
    .toArray()
  if (due.length === 0) return
  note('searching')
  const search = await openSearch(context, material.spec, signal).catch((error: unknown) => {
    if (!signal.aborted) throw error
  })
  if (!search) return

  const queue = due.values()
  let made = 0
  async function work(open: Search): Promise<void> {
    for (const { position, query } of queue) {
      const result = await open(query).then(
        (fragments) => ({ fragments }),
        (error: unknown) => ({ error: failureOf(context, error) }),
      )
      if (signal.aborted) return
      const stored: StoredSearch = { queried_at: now(), ...result }
      save(searchKey(position), { status: 'answered', text: JSON.stringify(stored) })
      if (++made % NOTE_EVERY === 0) note(`${number(made)} of ${number(due.length)} searches made`)
      // A keyword search never waits, and a pause would go unnoticed.
      await setImmediate()
    }
  }
  await Promise.all(Array.from({ length: SEARCHES_AT_ONCE }, () => work(search)))
}
