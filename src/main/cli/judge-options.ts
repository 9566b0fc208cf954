import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Call } from '../../shared/calls'
import { StoreError } from '../../shared/errors'
import { count, list, money } from '../../shared/format'
import { MOST_IN_FLIGHT } from '../../shared/judge-spec'
import { costAt, roughly } from '../../shared/judge-wording'
import type { Estimate, JudgeConfig, Price, Terms } from '../../shared/judges'
import type { RunSummary } from '../../shared/runs'
import { asCount, asNumber, asPositive } from './command'
import { Interrupted, warn } from './output'

/** How a run's calls are made. */
export interface WorkOptions {
  concurrency?: number
  timeout?: number
  price?: Price
  budgetCalls?: number
  budgetTokens?: number
  budgetCost?: number
  /** False lifts the budgets that the run had. */
  budget?: boolean
  batch?: boolean
  estimate?: boolean
  export?: string
}

export interface JudgeOptions extends WorkOptions {
  judge?: string
  baseUrl?: string
  maxTokens?: number
  temperature?: number
  context?: number
}

function asConcurrency(value: string): number {
  if (asCount(value) > MOST_IN_FLIGHT) throw new InvalidArgumentError(`It can be ${MOST_IN_FLIGHT} at most.`)
  return Number(value)
}

function asPrice(value: string): Price {
  const [input = -1, output = -1, ...rest] = value.split(',').map(asNumber)
  if (input < 0 || output < 0 || rest.length > 0) throw new InvalidArgumentError('Give two prices, as in 3,15.')
  return { input, output }
}

function asSetVariable(name: string): string {
  if (!process.env[name]) throw new InvalidArgumentError('No such variable is set.')
  return name
}

export function asNewFile(path: string): string {
  if (existsSync(path)) throw new InvalidArgumentError('That file exists already. Name a new one.')
  return resolve(path)
}

export const withKeyOption = (command: Command): Command =>
  command.option('--key-env <name>', 'the environment variable that holds the key', asSetVariable)

/** The options of every command that works on a run. */
export const withWorkOptions = (command: Command): Command =>
  withKeyOption(command.optionsGroup('Making the calls:'))
    .option('--concurrency <n>', 'calls in flight at once', asConcurrency)
    .option('--timeout <seconds>', 'how long one attempt may take (default: learnt from the first answers)', asPositive)
    .option('--price <in,out>', 'prices per million input and output tokens', asPrice)
    .option('--budget-calls <n>', 'stop before the run exceeds this many calls', asCount)
    .option('--budget-tokens <n>', 'stop before it exceeds this many tokens', asCount)
    .option('--budget-cost <amount>', 'stop before it exceeds this cost', asPositive)
    .option('--batch', 'send the calls to Anthropic’s Message Batches, and collect them with resume')
    .addOption(new Option('--estimate', 'show the calls, tokens and cost, and make no call').conflicts('export'))
    .addOption(
      new Option('--export <file>', 'write the requests to a batch file, and make no call')
        .argParser(asNewFile)
        .conflicts('batch'),
    )
    .optionsGroup('Options:')

/** The options that choose a judge. */
export const withJudgeChoice = (command: Command): Command =>
  command
    .optionsGroup('The judge:')
    .option('--judge <judge>', 'openai:MODEL, ollama:MODEL, anthropic:MODEL, command:PROGRAM, baseline:NAME or rules')
    .option('--base-url <url>', 'the judge’s server')
    .option('--max-tokens <n>', 'the longest reply', asCount)
    .option('--temperature <t>', 'default: the server’s', asNumber)
    .option('--context <tokens>', 'Ollama’s context window (default: fitted to the prompts)', asCount)

/** The options of every command that starts a run with a judge. */
export const withJudgeOptions = (command: Command): Command => withWorkOptions(withJudgeChoice(command))

export function judgeFrom(options: JudgeOptions): JudgeConfig | undefined {
  const { judge, baseUrl, maxTokens, temperature, context } = options
  const byFile = options.export !== undefined && baseUrl === undefined ? true : undefined
  return judge === undefined
    ? undefined
    : { spec: judge, baseUrl, byFile, maxTokens, temperature, contextTokens: context }
}

function termsFrom({ concurrency, timeout, price, batch, budget, ...options }: WorkOptions): Terms {
  const lifted = budget === false ? null : undefined
  const { budgetCalls = lifted, budgetTokens = lifted, budgetCost = lifted } = options
  return { concurrency, timeoutSeconds: timeout, price, batch, budgetCalls, budgetTokens, budgetCost }
}

function estimateText({ calls, tokens, builtIn, mayStopEarly, terms }: Estimate, price = terms.price): string {
  const use = `: about ${roughly(tokens.input)} tokens in and ${roughly(tokens.output)} out`
  const cost = price ? `, costing about ${money(costAt(tokens, price))}` : ''
  return `${mayStopEarly ? 'At most ' : ''}${count(calls, 'call')}${builtIn ? '' : use + cost}.`
}

/** Makes a run's calls as the options say. A judge that was named on the command line needs no further consent. */
export async function workOn(call: Call, run: string, options: WorkOptions, allow = true): Promise<RunSummary> {
  if (options.estimate || process.stderr.isTTY) {
    const estimate = await call('runs.estimate', { run })
    if (options.estimate || !estimate.builtIn) warn(estimateText(estimate, options.price))
  }
  // Requests are short-lived garbage. Left alone, V8 answers a stream of them by setting aside 100 MB more.
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1')
  const collectOnly = options.estimate || options.export !== undefined
  const summary = await call('runs.work', { run, ...termsFrom(options), allow, collectOnly }).catch(
    (error: unknown) => {
      throw error instanceof StoreError ? new Interrupted(`${error.message} To go on: voirdire resume ${run}`) : error
    },
  )
  if (options.export === undefined) return summary
  const { files } = await call('batches.export', { run, path: options.export, allow })
  if (files.length > 0) warn(`Run ${list(files)} anywhere, and then: voirdire batch import ${run} RESULTS`)
  return call('runs.get', { run })
}
