import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../shared/errors'
import type { KeyInfo } from '../../shared/records'
import type { Context } from '../context'
import { replaceFile } from '../export/output'
import { dataFolder } from '../locations'
import { parseJson, toJson } from './json'
import { fingerprint, readPublicKey } from './keys'

const trustedKeysSchema = z.array(z.object({ name: z.string(), public_key: z.base64() }))
export type TrustedKey = z.infer<typeof trustedKeysSchema>[number]

type Env = Context['env']

/** Trust belongs to the person. A workspace can come from someone else, so it holds none. */
const listFile = (env: Env): string => join(dataFolder(env), 'trusted-keys.json')

export function trustedKeys(env: Env): TrustedKey[] {
  const path = listFile(env)
  if (!existsSync(path)) return []
  const { data } = trustedKeysSchema.safeParse(parseJson(readFileSync(path)))
  if (!data) throw new UserError(`${path} is damaged. Mend or remove it, and trust the keys again.`)
  return data
}

export const keyFromFile = (path: string, name = basename(path)): TrustedKey => ({
  name,
  public_key: readPublicKey(path),
})

export const describeKey = ({ name, public_key }: TrustedKey): KeyInfo => ({
  name,
  fingerprint: fingerprint(public_key),
})

/** Trusting a key again renames it. */
export function trustKey(env: Env, key: TrustedKey): KeyInfo {
  const others = trustedKeys(env).filter(({ public_key }) => public_key !== key.public_key)
  replaceFile(listFile(env), toJson([...others, key]))
  return describeKey(key)
}

export function distrustKey(env: Env, unwanted: string): void {
  const keys = trustedKeys(env)
  const kept = keys.filter(({ public_key }) => fingerprint(public_key) !== unwanted)
  if (kept.length === keys.length) throw new UserError(`No trusted key has the fingerprint ${unwanted}.`)
  replaceFile(listFile(env), toJson(kept))
}
