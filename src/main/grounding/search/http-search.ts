import type { Fragment, Profile } from '../../../shared/search'
import type { Context } from '../../context'
import { isRecord } from '../../import/json'
import { asText } from '../../import/tables/cells'
import { requestJson } from '../../judges/http'
import type { Search } from './snapshot-search'

type Values = Record<string, unknown>

const SLOT = /\{\{(query|threshold|top_k|mode|scopes)\}\}/g

/** A string that is one slot takes the value with its type. Within other text, the value is written out. */
function fill(template: unknown, values: Values): unknown {
  if (Array.isArray(template)) return template.map((item) => fill(item, values))
  if (isRecord(template))
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fill(item, values)]))
  if (typeof template !== 'string') return template
  if (template.match(SLOT)?.[0] === template) return values[template.slice(2, -2)]
  return template.replace(SLOT, (_, name: string) => [values[name] ?? []].flat().map(asText).join(','))
}

const at = (value: unknown, path: string): unknown =>
  path
    .split('.')
    .filter(Boolean)
    .reduce((inner, key) => (inner as Values | null | undefined)?.[key], value)

function fragmentsIn(reply: unknown, { reply: paths }: Profile): Fragment[] {
  const { fragments = 'fragments', id = 'id', text = 'text', score = 'score' } = paths ?? {}
  const items = at(reply, fragments)
  const error = at(reply, 'error')
  if (error) throw new Error(`The search replied with an error: ${asText(error).slice(0, 300)}`)
  if (!Array.isArray(items)) throw new Error(`The reply has no list at “${fragments}”.`)
  return items.map((item: unknown) => {
    if (typeof item === 'string') return { id: null, text: item }
    const found = { id: at(item, id) ?? null, text: at(item, text), score: at(item, score) }
    if (typeof found.text !== 'string') throw new Error(`A fragment of the reply has no text at “${text}”.`)
    return {
      id: found.id === null ? null : asText(found.id),
      text: found.text,
      score: typeof found.score === 'number' ? found.score : undefined,
    }
  })
}

/** The bot's own search. What it returns is what the bot would have read, so nothing is filtered out afterwards. */
export function httpSearch({ env }: Context, profile: Profile, signal: AbortSignal): Search {
  const { threshold, top_k, mode, scopes, key_header } = profile
  const key = env.VOIRDIRE_SEARCH_KEY
  const access = key && key_header ? { headers: { [key_header]: key } } : { key }
  return async (query) => {
    const values = { query, threshold, top_k, mode, scopes }
    const request = (profile.request ? fill(profile.request, values) : values) as Values
    const url = new URL(profile.url!)
    const isGet = profile.method === 'GET'
    for (const [name, value] of isGet ? Object.entries(request) : []) {
      for (const item of [value ?? []].flat()) url.searchParams.append(name, asText(item))
    }
    const options = { ...access, body: isGet ? undefined : request, signal, timeoutMs: profile.timeout_seconds * 1000 }
    return fragmentsIn(await requestJson(url, options), profile)
  }
}
