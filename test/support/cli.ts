import { spawn } from 'node:child_process'
import { BIN } from './paths'

/** The environment without any provider's key, so that no test can reach a hosted model. */
export const cleanEnv = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|OPENAI|OLLAMA|VOIRDIRE)_/.test(name)))

/** Runs the built command. The promise carries `child`, for tests that signal it. */
export function runCli(args, { home, env = {} }) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...cleanEnv(), VOIRDIRE_HOME: home, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text))
  const done = new Promise((resolve) => child.on('close', resolve)).then((code) => ({
    code,
    ...output,
    json: args.includes('--json') && output.stdout ? JSON.parse(output.stdout) : undefined,
  }))
  return Object.assign(done, { child })
}
