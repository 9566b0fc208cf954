import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { ms, report, timedCli } from './measure'
import { writeWorkload } from './workload'

const env = { VOIRDIRE_PASSPHRASE: 'benchmark' }

test('sign and verify', async () => {
  const { path, cli } = setUp({ env })
  const key = path('key')
  await cli('keygen', '--name', 'Benchmark', '--out', key)
  for (const pairs of [167, 1667, 16_667]) {
    writeWorkload(pairs, path('pairs.jsonl'), path('log.jsonl'))
    const common = ['--workspace', path(`${pairs}.voirdire`), '--json']
    const { run, calls } = (await cli('replay', path('pairs.jsonl'), path('log.jsonl'), ...common)).json
    const record = path(`${pairs}.zip`)
    const signOff = ['--key', key, '--decision', 'reject', '--reason', 'Benchmark', '--out', record]
    const signed = await timedCli(['sign', run, ...signOff, ...common], { env })
    const verified = await timedCli(['verify', record, '--trust', `${key}.pub`, '--json'])
    expect(verified.json).toMatchObject({ status: 'intact', recomputed: true })

    const target = pairs === 1667 ? 'target 5 s' : ''
    const size = `${(statSync(record).size / 1e6).toFixed(1)} MB`
    report(`sign, ${calls.total} calls, into ${size}`, `${ms(signed.time)}, ${signed.memory} MB`, target)
    report(`verify, ${calls.total} calls`, `${ms(verified.time)}, ${verified.memory} MB`, target)
  }
})
