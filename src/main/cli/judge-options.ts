import type { Command } from 'commander'
import type { Call } from '../../shared/calls'
import type { JudgeConfig } from '../../shared/judges'
import type { RunSummary } from '../../shared/runs'
import { asNumber } from './command'

export interface JudgeOptions {
  judge?: string
  baseUrl?: string
  concurrency?: number
}

/** The options of every command that calls a judge. */
export const withJudgeOptions = (command: Command): Command =>
  command
    .option('--judge <judge>', 'rules, baseline:NAME, anthropic:MODEL, openai:MODEL or ollama:MODEL')
    .option('--base-url <url>', "the judge's server")
    .option('--concurrency <n>', 'calls in flight at once', asNumber)

export const judgeFrom = ({ judge, baseUrl }: JudgeOptions): JudgeConfig | undefined =>
  judge === undefined ? undefined : { spec: judge, baseUrl }

/** Makes a run's calls as the options say. */
export const workOn = (call: Call, run: string, { concurrency }: JudgeOptions): Promise<RunSummary> =>
  call('runs.work', { run, concurrency, allow: true })
