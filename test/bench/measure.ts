import { spawn } from 'node:child_process'
import { cleanEnv } from '../support/cli'
import { BIN } from '../support/paths'

/** Prints one figure beside its baseline or target. */
export function report(name, figure, beside = '') {
  console.log(`${name.padEnd(64)} ${String(figure).padStart(16)}   ${beside}`)
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]
export const median = (values) => percentile(values, 0.5)

export const ms = (milliseconds) =>
  milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`
    : `${(milliseconds / 1000).toFixed(2)} s`
export const times = (ratio) => `${ratio.toFixed(1)}x`

/** The median time of some work, in milliseconds. */
export async function timed(work, repeats = 1) {
  const taken = []
  for (let repeat = 0; repeat < repeats; repeat++) {
    const start = performance.now()
    await work()
    taken.push(performance.now() - start)
  }
  return median(taken)
}

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>process.getBuiltinModule('fs').writeSync(3,String(process.resourceUsage().maxRSS)))`

/** Runs the built command as a whole process, and returns its time, its peak memory in MB and its JSON. */
export async function timedCli(args, { env = {} } = {}) {
  const start = performance.now()
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, BIN, ...args], {
    env: { ...cleanEnv(), ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  })
  const output = { 1: '', 3: '' }
  for (const stream of [1, 3]) child.stdio[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text))
  const code = await new Promise((resolve) => child.on('close', resolve))
  const time = performance.now() - start
  return {
    code,
    time,
    memory: Math.round(Number(output[3]) / 1024),
    json: args.includes('--json') ? JSON.parse(output[1]) : undefined,
  }
}
