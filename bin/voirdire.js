#!/usr/bin/env node
import { isSupported, OLDEST_NODE } from './node-version.js'

if (isSupported(process.versions.node)) {
  process.getBuiltinModule('node:module').enableCompileCache()
  await import('../out/main/cli.js')
} else {
  // In a checkout, set-up links a newer Node here.
  const { existsSync, realpathSync } = await import('node:fs')
  const link = new URL('../node_modules/.bin/node', import.meta.url)
  if (existsSync(link) && realpathSync(link) !== process.execPath) {
    const { spawn } = await import('node:child_process')
    // The extra pipe closes when this process dies, however it dies, and the command then ends too.
    const child = spawn(realpathSync(link), process.argv.slice(1), { stdio: [0, 1, 2, 'ipc'] })
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
    child.on('exit', (code) => process.exit(code ?? 4))
  } else {
    console.error(`voirdire needs Node ${OLDEST_NODE} or later, and this is Node ${process.versions.node}.`)
    process.exitCode = 2
  }
}
