import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { createEngine } from '../../src/main/engine'
import { runCli } from '../support/cli'
import { ROOT } from '../support/paths'
import { makeScratch } from '../support/scratch'
import { PASSPHRASE, SEVEN_PAIRS, zipOf } from './archives'

/** An analyst with a workspace and a key, for all the tests of a file: unlocking a key is slow by design. */
export async function analyst(name) {
  const scratch = makeScratch()
  const workspace = scratch.path('Workspace.voirdire')
  const engine = createEngine({ workspace, resources: join(ROOT, 'resources'), env: { VOIRDIRE_HOME: scratch.folder } })
  afterAll(() => {
    engine.close()
    scratch.remove()
  })
  const { call } = engine
  const key = scratch.path(`${name}.key`)
  await call('keys.create', { name, path: key, passphrase: PASSPHRASE })
  let files = 0
  const nextPath = (extension) => scratch.path(`${++files}.${extension}`)

  return {
    ...scratch,
    workspace,
    call,
    key,
    publicKey: `${key}.pub`,
    cli: (...args) => runCli(args, { home: scratch.folder, env: { VOIRDIRE_PASSPHRASE: PASSPHRASE } }),
    replay: ([pairs, judgments] = SEVEN_PAIRS, options = {}) =>
      call('trials.replay', { files: [pairs], judgments, ...options }),
    async audit(pairs, judge, policy = {}) {
      const run = await call('trials.create', { files: [pairs], judge, policy })
      await call('runs.work', { run })
      return run
    },
    async sign(run, options = {}) {
      const path = nextPath('zip')
      const request = { run, key, passphrase: PASSPHRASE, decision: 'reject', reason: 'It flips.', path, ...options }
      return { path, ...(await call('records.sign', request)) }
    },
    async exported(of, format) {
      const path = nextPath(format)
      await call('records.export', { of, format, path })
      return readFileSync(path, 'utf8')
    },
    verify: (path, trust = [`${key}.pub`]) => call('records.verify', { path, trust }),
    zip: (entries) => scratch.write(`${++files}.zip`, zipOf(entries)),
  }
}
