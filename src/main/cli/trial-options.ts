import { existsSync } from 'node:fs'
import { type Command, InvalidArgumentError } from 'commander'
import type { Call, CallInput } from '../../shared/calls'
import { asList, asPositive, asWhole, type CommonOptions } from './command'
import { type MapOptions, withMapOption } from './map-option'

export interface TrialOptions extends CommonOptions, MapOptions {
  name?: string
  rubric?: string
  criteria?: string[]
  mask?: string[]
  limit?: Record<string, number>
  strictQuotes?: boolean
  bias?: string[]
  seed?: number
}

function asLimits(value: string, earlier: Record<string, number> = {}): Record<string, number> {
  const entries = asList(value).map((entry) => {
    const [, check, amount = '', percent] = /^(\w+)=([^%]+)(%?)$/.exec(entry) ?? []
    if (!check) throw new InvalidArgumentError('Write it as flips=0.1 or flips=10%.')
    const share = asPositive(amount) / (percent ? 100 : 1)
    if (share > 0.5) throw new InvalidArgumentError('A limit can be 0.5, or 50%, at most.')
    return [check, share] as const
  })
  return { ...earlier, ...Object.fromEntries(entries) }
}

/** The options that `audit` and `replay` share. */
export const withTrialOptions = (command: Command): Command =>
  withMapOption(command)
    .option('--name <name>', 'what to call the trial')
    .option('--rubric <name or file>', 'a saved rubric, or a JSON file of one, which is then saved')
    .option('--criteria <a,b>', 'the criteria to score, in place of the rubric’s', asList)
    .option('--mask <a,b>', 'names to hide from the judge', asList)
    .option('--seed <n>', 'decides the order of the pairs (default: 0)', asWhole)
    .option('--limit <check=share>', 'change a check’s limit, as in flips=10%', asLimits)
    .option('--strict-quotes', 'discard quotes that differ in typography')
    .option('--bias <text>', 'state a known bias on the trial (may be repeated)', (text, earlier?: string[]) => [
      ...(earlier ?? []),
      text,
    ])

export async function trialRequest(
  call: Call,
  files: string[],
  options: TrialOptions,
): Promise<CallInput<'trials.create'>> {
  const { name, criteria, mask, seed, limit, strictQuotes, bias, map } = options
  const rubric =
    options.rubric && existsSync(options.rubric)
      ? (await call('rubrics.import', { path: options.rubric })).name
      : options.rubric
  // A set in the library may be named by its id, in place of a file.
  const { rows } = await call('library.pairSets', { limit: 1000 })
  const sets = files.filter((file) => rows.some(({ id }) => id === file))
  return {
    name,
    sets,
    files: files.filter((file) => !sets.includes(file)),
    mapping: map,
    rubric,
    criteria,
    biases: bias,
    policy: { mask, seed, limits: limit, strict_quotes: strictQuotes },
  }
}
