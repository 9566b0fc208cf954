import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createEngine } from '../../src/main/engine'
import { runCli } from './cli'
import { ROOT } from './paths'
import { makeScratch } from './scratch'

/** A scratch folder with a real workspace, which `call` (the engine) and `cli` (the built command) both use. */
export function setUp({ env = {} } = {}) {
  const scratch = makeScratch()
  const workspace = scratch.path('Workspace.voirdire')
  const engine = createEngine({
    workspace,
    resources: join(ROOT, 'resources'),
    env: { VOIRDIRE_HOME: scratch.folder, ...env },
  })
  onTestFinished(() => {
    engine.close()
    scratch.remove()
  })
  return {
    ...scratch,
    workspace,
    engine,
    call: engine.call,
    cli: (...args) => runCli(args, { home: scratch.folder, env }),
  }
}
