// The tasks behind `npm run`. Each installs what it needs first; further arguments go to its last program.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { condaPrefix, has, installVirtualDisplay, say } from './fallback.js'
import { addToPath, ensureElectron, ensureNodeAndPackages, exec, hasDisplay } from './setup.js'

const [task, ...extra] = process.argv.slice(2)
const EXIT_REJECTED = 1
// Chromium refuses to start its sandbox as root.
const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

function must(...command) {
  const status = exec(...command)
  if (status !== 0) process.exit(status)
}

function withWindow(...command) {
  ensureElectron()
  if (hasDisplay) return must(...command)
  installVirtualDisplay()
  must('xvfb-run', '-a', '-s', '-screen 0 1600x1000x24', ...command)
}

const build = () => must('electron-vite', 'build', '--logLevel', 'warn')

function lint() {
  must('oxlint', '--type-aware', '--deny-warnings')
  must('prettier', '--check', '--log-level', 'warn', '.')
  must('tsc', '-p', 'src/main')
  must('tsc', '-p', 'src/renderer')
}

function sampleInTerminal() {
  say('there is no display, so here is the sample audit in the terminal')
  const folder = mkdtempSync(join(tmpdir(), 'voirdire-'))
  const status = exec('node', 'bin/voirdire.js', 'sample', '--workspace', join(folder, 'sample.voirdire'))
  rmSync(folder, { recursive: true })
  // The sample's judge is meant to be rejected.
  process.exit(status === EXIT_REJECTED ? 0 : status)
}

const tasks = {
  build,
  lint,
  format: () => must('prettier', '--write', '--log-level', 'warn', '.'),
  start() {
    build()
    if (!hasDisplay) return sampleInTerminal()
    ensureElectron()
    must('electron', ...sandboxFlags, '.', ...extra)
  },
  dev() {
    ensureElectron()
    must('electron-vite', 'dev', '--', ...sandboxFlags)
  },
  test() {
    lint()
    build()
    must('vitest', 'run', '--project', 'unit')
    withWindow('playwright', 'test', '--project=app')
  },
  unit() {
    build()
    must('vitest', 'run', '--project', 'unit', ...extra)
  },
  e2e() {
    build()
    withWindow('playwright', 'test', '--project=app', ...extra)
  },
  data() {
    build()
    must('vitest', 'run', '--project', 'data')
    withWindow('playwright', 'test', '--project', 'data')
  },
  servers() {
    const packages = { 'llama-server': 'llama.cpp=*=cpu*', ollama: 'ollama=*=cpu*', cosign: 'cosign' }
    for (const [program, spec] of Object.entries(packages)) {
      if (!has(program)) addToPath(join(condaPrefix(program, spec), 'bin'))
    }
    build()
    must('vitest', 'run', '--project', 'servers', ...extra)
  },
  installs() {
    build()
    withWindow('playwright', 'test', '--project=install', ...extra)
  },
  fixtures() {
    build()
    must('node', 'scripts/make-fixtures.js')
  },
  mutation: () => must('stryker', 'run', ...extra),
  bench() {
    build()
    withWindow('vitest', 'run', '--project', 'bench', ...extra)
  },
  package() {
    ensureElectron()
    build()
    must('electron-builder', '--config', 'electron-builder.config.js', ...extra)
  },
}

try {
  ensureNodeAndPackages()
  tasks[task]()
} catch (error) {
  say(error.message)
  process.exit(2)
}
