import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { UserError } from '../../shared/errors'
import { type JudgeSettings, type Price, priceSchema, type Provider, providerSchema } from '../../shared/judges'
import type { Context } from '../context'
import { replaceFile } from '../export/output'
import { readJson } from '../import/json'
import { dataFolder } from '../locations'
import { givenConsents } from './consent'
import { baseUrlOf, keyVariable } from './endpoint'
import { splitCommand } from './providers/command'

const settingsSchema = z.object({
  providers: z.array(providerSchema).default([]),
  prices: z.record(z.string(), priceSchema).default({}),
})
type Settings = z.infer<typeof settingsSchema>

const fileOf = ({ env }: Context): string => join(dataFolder(env), 'judges.json')

export function readSettings(context: Context): Settings {
  const file = fileOf(context)
  const { data, error } = settingsSchema.safeParse(existsSync(file) ? readJson(file) : {})
  if (!data) throw new UserError(`${file} is damaged. Mend or delete it.\n${z.prettifyError(error)}`)
  return data
}

const writeSettings = (context: Context, settings: Settings): void =>
  replaceFile(fileOf(context), JSON.stringify(settings, null, 2))

export function describeSettings(context: Context): JudgeSettings {
  const { providers, prices } = readSettings(context)
  return {
    providers: providers.map((provider) =>
      provider.kind === 'command'
        ? provider
        : { ...provider, keyVariable: keyVariable(context, provider.kind, provider.address) },
    ),
    prices,
    consents: givenConsents(context),
  }
}

export function saveProvider(context: Context, given: Provider, replaces?: string): Provider {
  if (given.kind === 'command') splitCommand(given.address)
  const provider = given.kind === 'command' ? given : { ...given, address: baseUrlOf(given.kind, given.address) }
  const settings = readSettings(context)
  const others = settings.providers.filter(({ name }) => name !== replaces)
  if (others.some(({ name }) => name === provider.name)) {
    throw new UserError(`There is a provider named “${provider.name}” already.`)
  }
  const providers = [...others, provider].sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
  writeSettings(context, { ...settings, providers })
  return provider
}

export function deleteProvider(context: Context, name: string): void {
  const settings = readSettings(context)
  writeSettings(context, { ...settings, providers: settings.providers.filter((provider) => provider.name !== name) })
}

export function setPrice(context: Context, spec: string, price: Price | null): void {
  const settings = readSettings(context)
  if (price) settings.prices[spec] = price
  else delete settings.prices[spec]
  writeSettings(context, settings)
}
