import { UserError } from '../../shared/errors'
import { DEFAULT_URLS, isThisMachine, type ServerKind, splitSpec } from '../../shared/judge-spec'
import type { JudgeConfig } from '../../shared/judges'
import type { Context } from '../context'
import type { Endpoint } from './judge'
import { PROVIDERS } from './providers'

export function baseUrlOf(kind: ServerKind, given = DEFAULT_URLS[kind]): string {
  if (!given) throw new UserError(`${kind}: needs its server’s address, such as --base-url http://127.0.0.1:8080/v1`)
  const url = URL.parse(given)
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UserError('The address of a judge’s server must begin with http:// or https://')
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UserError('An address goes into records, so it can hold no password or query. Give a key separately.')
  }
  return url.href.replace(/\/+$/, '').replace(/\/chat\/completions$/, '')
}

/** The variable whose key a server would get. A maker's key goes only to that maker, or to a proxy on this machine. */
export function keyVariable({ env }: Context, kind: ServerKind, baseUrl: string): string | undefined {
  const { maker } = PROVIDERS[kind]
  const applies = maker && (new URL(baseUrl).origin === maker.origin || isThisMachine(baseUrl))
  return applies && env[maker.variable]?.trim() ? maker.variable : undefined
}

export function endpointOf(context: Context, kind: ServerKind, config: JudgeConfig): Endpoint {
  const baseUrl = baseUrlOf(kind, config.baseUrl)
  const { origin } = new URL(baseUrl)
  const variable = keyVariable(context, kind, baseUrl)
  const key = (context.keyFor?.(origin) || (variable && context.env[variable]))?.trim()
  const { needsKey, maker } = PROVIDERS[kind]
  if (needsKey && !key) {
    throw new UserError(
      `There is no key for ${origin}. Set ${maker?.variable}, name another variable with --key-env, or enter it under Judges in the app.`,
    )
  }
  if (key && !/^[!-~]+$/.test(key)) throw new UserError(`The key for ${origin} has a space or a stray character in it.`)
  return { config, model: splitSpec(config.spec).name, baseUrl, key }
}

/** Servers like to repeat a key that they refuse. A very short one is a placeholder, and may be part of any word. */
export const withoutKey = (text: string, key: string | undefined): string =>
  key && key.length >= 8 ? text.replaceAll(key, '[key]') : text
