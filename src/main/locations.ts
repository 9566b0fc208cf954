import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Theme } from '../shared/host'

/** Where the app keeps its settings and first workspace. The CLI must find the same folder without Electron. */
export function dataFolder(env = process.env): string {
  if (env.VOIRDIRE_HOME) return env.VOIRDIRE_HOME
  if (process.platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData/Roaming'), 'voirdire')
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/voirdire')
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'voirdire')
}

export interface AppState {
  workspace?: string
  recent?: string[]
  theme?: Theme
  /** API keys by origin, encrypted under the system keyring. */
  sealedKeys?: Record<string, string>
  window?: { x: number; y: number; width: number; height: number; maximized: boolean }
}

const appStateFile = (): string => join(dataFolder(), 'app.json')

export function readAppState(): AppState {
  try {
    return JSON.parse(readFileSync(appStateFile(), 'utf8')) as AppState
  } catch {
    return {}
  }
}

export function updateAppState(change: AppState): void {
  mkdirSync(dataFolder(), { recursive: true })
  writeFileSync(`${appStateFile()}.new`, JSON.stringify({ ...readAppState(), ...change }, null, 2))
  renameSync(`${appStateFile()}.new`, appStateFile())
}

/** Every built file stands in out/main. In a package, the resources are beside the archive rather than in it. */
export const RESOURCES = join(import.meta.dirname, '../../resources').replace('app.asar', 'app.asar.unpacked')

/** The workspace that the desktop app opens. */
export const defaultWorkspace = (): string => readAppState().workspace ?? join(dataFolder(), 'Workspace.voirdire')
