import { z } from 'zod'
import { action, type OutputOf } from './define-call'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export interface AppInfo {
  version: string
  workspace: string
  recent: string[]
  theme: Theme
}

/** A key in memory is gone when the app quits. */
export type KeyPlace = 'keyring' | 'memory'

const extensions = z.array(z.string()).default([])

/** What only the desktop host can do for the window. */
export const hostCalls = {
  'app.info': action({}).returns<AppInfo>(),
  'app.setTheme': action({ theme: z.enum(THEMES) }).returns<void>(),
  /** Makes a workspace where there is no file yet, and switches to it. */
  'app.newWorkspace': action({ path: z.string().min(1) }).returns<void>(),
  /** Switches to a workspace, and reloads the window. */
  'app.openWorkspace': action({ path: z.string().min(1) }).returns<void>(),
  /** Where the key for each origin is kept. No call gives a key back. */
  'apiKeys.places': action({}).returns<Record<string, KeyPlace>>(),
  'apiKeys.set': action({ url: z.url(), key: z.string().trim().min(1).nullable() }).returns<void>(),
  /** Empty where the analyst cancelled. */
  'dialog.open': action({
    title: z.string(),
    pick: z.enum(['file', 'files', 'folder']).default('file'),
    extensions,
  }).returns<string[]>(),
  /** Prints the report of a run or a record. */
  'report.savePdf': action({ of: z.string(), path: z.string() }).returns<void>(),
  'dialog.save': action({ title: z.string(), name: z.string(), extensions }).returns<string | null>(),
}

type HostCalls = typeof hostCalls
export type HostCallName = keyof HostCalls
export type HostCall = <Name extends HostCallName>(
  name: Name,
  input: z.input<HostCalls[Name]['input']>,
) => Promise<OutputOf<HostCalls[Name]>>
