import { resolve } from 'node:path'
import { type Command, InvalidArgumentError } from 'commander'
import type { Call } from '../../shared/calls'
import { progressFacts } from '../../shared/judge-wording'
import type { Progress } from '../../shared/runs'
import { defaultWorkspace, RESOURCES } from '../locations'
import { EXIT, print, printJson } from './output'

export interface CommonOptions {
  workspace?: string
  json?: boolean
  keyEnv?: string
}

/** What a command has to say, for programs and for people. */
export interface Answer {
  json: object
  text: string
  exit?: number
}

/** A command with the options that all of them take. */
export const command = (program: Command, usage: string, description: string): Command =>
  program
    .command(usage)
    .description(description)
    .option('--workspace <file>', 'the workspace (default: the one that the desktop app opens)')
    .option('--json', 'print one JSON object')

const showProgress = (progress: Progress): void =>
  void process.stderr.write(
    `\r\x1b[K${progressFacts(progress)
      .join(' · ')
      .slice(0, (process.stderr.columns || 80) - 1)}`,
  )

/** Starts the engine, does one job with it and prints the answer. */
export async function answer(options: CommonOptions, job: (call: Call) => Promise<Answer>): Promise<void> {
  const { createEngine } = await import('../engine')
  const engine = createEngine({
    workspace: resolve(options.workspace ?? defaultWorkspace()),
    resources: RESOURCES,
    env: process.env,
    keyFor: () => options.keyEnv && process.env[options.keyEnv],
    onProgress: process.stderr.isTTY ? showProgress : undefined,
  })
  // The first signal pauses the run; a second one ends the process.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => engine.stop())
  try {
    const {
      json,
      text,
      exit = EXIT.done,
    } = await job(engine.call).finally(() => {
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
    })
    if (options.json) printJson(json)
    else print(text)
    process.exitCode = exit
  } finally {
    engine.close()
  }
}

export function asNumber(value: string): number {
  if (value.trim() === '' || !Number.isFinite(Number(value))) throw new InvalidArgumentError('It must be a number.')
  return Number(value)
}

export function asPositive(value: string): number {
  if (asNumber(value) <= 0) throw new InvalidArgumentError('It must be above 0.')
  return Number(value)
}

export function asWhole(value: string): number {
  if (!Number.isInteger(asNumber(value))) throw new InvalidArgumentError('It must be a whole number.')
  return Number(value)
}

export const asCount = (value: string): number => asPositive(value) && asWhole(value)

export const asList = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
]
