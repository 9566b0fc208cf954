import { z } from 'zod'
import { UserError } from '../../../shared/errors'
import type { Profile } from '../../../shared/search'
import type { Context } from '../../context'
import { requestJson } from '../../judges/http'
import { type Base, getFragment, type Scope, type Scores } from './bases'
import { failureOf } from './failure'

const BATCH = 32
/** A local model can take minutes over a batch of long fragments. */
const BATCH_TIMEOUT_MS = 600_000

const replySchema = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.array(z.number()).min(1) })),
})

function unitVector(values: number[]): Float32Array {
  const length = Math.sqrt(values.reduce((total, value) => total + value * value, 0)) || 1
  return Float32Array.from(values, (value) => value / length)
}

function cosine(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length)
    throw new UserError('The embeddings changed in length, so the endpoint now serves another model.')
  let total = 0
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!
  return total
}

/** Embeds the fragments that have no vector yet, and then scores queries by their cosine with each. */
export async function vectorScorer(
  context: Context,
  base: Base,
  profile: Profile,
  { scope, signal }: { scope: Scope; signal: AbortSignal },
): Promise<(query: string) => Promise<Scores>> {
  const { workspace, env } = context
  const url = profile.embeddings_url!.replace(/(?:\/embeddings)?\/?$/, '/embeddings')
  const model = `${url} ${profile.embeddings_model}`

  async function embed(input: string[], timeoutMs: number): Promise<Float32Array[]> {
    const body = { model: profile.embeddings_model, input }
    const { data } = replySchema.safeParse(
      await requestJson(url, { body, key: env.VOIRDIRE_EMBEDDINGS_KEY, signal, timeoutMs }),
    )
    if (data?.data.length !== input.length) throw new UserError(`${url} did not send one embedding for each text.`)
    return data.data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => unitVector(embedding))
  }

  const stored = workspace.all<{ id: number; vector: Buffer | null }>(
    'SELECT id, vector FROM base_fragments LEFT JOIN base_vectors ON fragment = id AND model = ? WHERE base = ?',
    model,
    base.id,
  )
  const vectors = new Map<number, Float32Array>()
  const missing: number[] = []
  for (const { id, vector } of stored.filter((row) => scope.has(row.id))) {
    if (vector) vectors.set(id, new Float32Array(Uint8Array.from(vector).buffer))
    else missing.push(id)
  }
  for (let start = 0; start < missing.length; start += BATCH) {
    const ids = missing.slice(start, start + BATCH)
    const embedded = await embed(
      ids.map((id) => getFragment(workspace, id).text),
      BATCH_TIMEOUT_MS,
    ).catch((error: unknown) => {
      throw new UserError(`The snapshot could not be embedded. ${failureOf(context, error)}`)
    })
    workspace.transaction(() => {
      for (const [at, id] of ids.entries()) {
        vectors.set(id, embedded[at]!)
        workspace.run(
          'INSERT OR IGNORE INTO base_vectors VALUES (?, ?, ?)',
          id,
          model,
          Buffer.from(embedded[at]!.buffer),
        )
      }
    })
  }

  return async (query) => {
    const [asked] = await embed([query], profile.timeout_seconds * 1000)
    return new Map(vectors.entries().map(([id, vector]) => [id, Math.max(0, cosine(asked!, vector))]))
  }
}
