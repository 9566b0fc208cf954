// Installs whatever a task is missing. It runs before any dependency exists, and on Node 20.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { isSupported } from '../bin/node-version.js'
import { condaPrefix, fallbackElectronDir, installFallbackElectron, say } from './fallback.js'

const WINDOWS = process.platform === 'win32'
export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH
}

/** Runs a program in the foreground and returns its exit code. Windows needs a shell for npm's command shims. */
export function exec(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', shell: WINDOWS })
  if (error) throw error
  return status ?? 1
}

/** npm notes what it has installed in the same form as the lock file. */
function hasPackages() {
  const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {})
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

export function ensureNodeAndPackages() {
  const prefix = isSupported(process.versions.node) ? null : condaPrefix('node-24', 'nodejs=24')
  if (prefix) addToPath(WINDOWS ? prefix : join(prefix, 'bin'))

  if (!hasPackages()) {
    say('installing packages')
    if (exec('npm', 'ci', '--include=dev', '--ignore-scripts', '--loglevel=error') !== 0)
      throw new Error('npm ci failed.')
  }
  // bin/voirdire.js finds this link when it is started by the system's older Node.
  const link = 'node_modules/.bin/node'
  if (prefix && !WINDOWS && !existsSync(link)) {
    // It dangles if the cache has moved.
    rmSync(link, { force: true })
    symlinkSync(join(prefix, 'bin/node'), link)
  }
  addToPath(join(process.cwd(), 'node_modules/.bin'))
}

export function ensureElectron() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync('node_modules/electron/path.txt')) return
  const fallback = join(fallbackElectronDir, 'electron')
  if (!existsSync(fallback)) {
    say('downloading Electron')
    if (spawnSync('node', ['node_modules/electron/install.js'], { timeout: 600_000 }).status === 0) return
    say('the download failed, so Electron 39 comes from conda-forge instead')
    installFallbackElectron()
  }
  process.env.ELECTRON_OVERRIDE_DIST_PATH = fallbackElectronDir
  process.env.ELECTRON_EXEC_PATH = fallback
}
