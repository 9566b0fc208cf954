import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { messageOf, UserError } from '../../shared/errors'
import { list } from '../../shared/format'
import { isServerKind, isThisMachine, splitSpec } from '../../shared/judge-spec'
import { DEEDS } from '../../shared/judge-wording'
import type { Consent, JudgeConfig } from '../../shared/judges'
import type { Context } from '../context'
import { replaceFile } from '../export/output'
import { dataFolder } from '../locations'
import { sha256 } from '../store/ids'
import { baseUrlOf, keyVariable } from './endpoint'

// Consent is kept with the user's settings, one file each. In the workspace, it could arrive with somebody else's file.
const folderOf = ({ env, workspace }: Context): string =>
  join(dataFolder(env), 'consents', sha256(resolve(workspace.path)).slice(0, 32))

const fileOf = (context: Context, target: string): string => join(folderOf(context), sha256(target).slice(0, 32))

interface GivenConsent extends Consent {
  /** The working folder at the time, which is where a command runs from then on. */
  cwd: string
}

const read = (file: string): GivenConsent => JSON.parse(readFileSync(file, 'utf8')) as GivenConsent

export const serverConsents = (url: string): Consent[] =>
  isThisMachine(url) ? [] : [{ to: 'documents', target: new URL(url).origin }]

export function judgeConsents(context: Context, { spec, baseUrl, byFile }: JudgeConfig): Consent[] {
  const { kind, name } = splitSpec(spec)
  if (kind === 'command') return [{ to: 'command', target: name }]
  if (!isServerKind(kind) || byFile) return []
  const url = baseUrlOf(kind, baseUrl)
  if (!isThisMachine(url)) return serverConsents(url)
  const key: Consent[] = keyVariable(context, kind, url) ? [{ to: 'key', target: new URL(url).origin }] : []
  // A local Ollama passes the prompts for these models on to its maker.
  return /[:-]cloud$/.test(name) ? [...key, ...serverConsents('https://ollama.com')] : key
}

export const notGiven = (context: Context, consents: Consent[]): Consent[] =>
  consents.filter((consent) => !existsSync(fileOf(context, consent.target)))

export function giveConsent(context: Context, consents: Consent[]): void {
  try {
    for (const consent of consents) {
      const given: GivenConsent = { ...consent, cwd: process.cwd() }
      replaceFile(fileOf(context, consent.target), JSON.stringify(given))
    }
  } catch (error) {
    throw new UserError(`${messageOf(error)} Set VOIRDIRE_HOME to a folder where settings can be kept.`)
  }
}

export function givenConsents(context: Context): Consent[] {
  const folder = folderOf(context)
  const given = existsSync(folder) ? readdirSync(folder).map((name) => read(join(folder, name))) : []
  return given.map(({ to, target }) => ({ to, target })).sort((a, b) => (a.target < b.target ? -1 : 1))
}

export const revokeConsent = (context: Context, target: string): void =>
  rmSync(fileOf(context, target), { force: true })

export function requireConsent(context: Context, consents: Consent[]): void {
  const deeds = notGiven(context, consents).map(({ to, target }) => `${DEEDS[to]} ${target}`)
  if (deeds.length === 0) return
  throw new UserError(
    `This would ${list(deeds)}, which you have not allowed in this workspace. To allow it, resume the run in the app, or with --allow.`,
  )
}

export const commandFolder = (context: Context, line: string): string => read(fileOf(context, line)).cwd
