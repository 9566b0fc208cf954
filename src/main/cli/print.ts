import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { UserError } from '../../shared/errors'

const TIMEOUT_MS = 120_000
const OTHER_WAYS = 'Export it from the desktop app, or save the report as .html and print that from a browser.'

/** Importing the electron package would download its runtime, so this only reads where it says that it put one. */
function packagedRuntime(): string {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron'))
    return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  } catch {
    return ''
  }
}

function findElectron(): string | undefined {
  const { ELECTRON_EXEC_PATH, XDG_CACHE_HOME = join(homedir(), '.cache') } = process.env
  const fromSetUp = join(XDG_CACHE_HOME, 'voirdire/electron-39/electron')
  return ELECTRON_EXEC_PATH || [packagedRuntime(), fromSetUp].find((path) => existsSync(path))
}

/** Prints a report with the app's own browser, in a process that shows no window. */
export function printWithElectron(html: string): Uint8Array<ArrayBuffer> {
  const electron = findElectron()
  if (!electron) throw new UserError(`A PDF needs the Electron runtime, and this installation has none. ${OTHER_WAYS}`)
  const flags = [
    ...(process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []),
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const folder = mkdtempSync(join(tmpdir(), 'voirdire-'))
  try {
    writeFileSync(join(folder, 'report.html'), html)
    const { stderr, error } = spawnSync(electron, [...flags, join(import.meta.dirname, 'print-process.js'), folder], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
      timeout: TIMEOUT_MS,
      encoding: 'utf8',
    })
    const pdf = join(folder, 'report.pdf')
    if (existsSync(pdf)) return readFileSync(pdf)
    const cause = error?.message ?? stderr.trim().split('\n').at(-1)
    throw new UserError(`Electron could not print the report (${cause}). ${OTHER_WAYS}`)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
