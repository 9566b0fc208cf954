import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { app, type BrowserWindow, dialog, nativeTheme } from 'electron'
import type { Handlers } from '../../shared/define-call'
import { UserError } from '../../shared/errors'
import type { hostCalls } from '../../shared/host'
import { readAppState, updateAppState } from '../locations'
import type { ApiKeys } from './api-keys'
import type { OpenWorkspace } from './open-workspace'
import { printReport } from './report'

export interface Desktop {
  window: BrowserWindow
  workspace: OpenWorkspace
  apiKeys: ApiKeys
  switchTo(path: string): Promise<void>
}

const PICKS = { file: ['openFile'], files: ['openFile', 'multiSelections'], folder: ['openDirectory'] } as const

const filtersFor = (extensions: string[]): Electron.FileFilter[] =>
  extensions.length === 0
    ? []
    : [
        { name: extensions.map((extension) => `.${extension}`).join(' '), extensions },
        { name: 'All files', extensions: ['*'] },
      ]

export const hostHandlers = (desktop: Desktop): Handlers<typeof hostCalls> => ({
  'app.info': () => ({
    version: app.getVersion(),
    workspace: desktop.workspace.path,
    recent: (readAppState().recent ?? []).filter((path) => path !== desktop.workspace.path && existsSync(path)),
    theme: nativeTheme.themeSource,
  }),

  'app.setTheme': ({ theme }) => {
    nativeTheme.themeSource = theme
    updateAppState({ theme })
  },

  'app.newWorkspace': ({ path }) => {
    if (existsSync(path))
      throw new UserError(`${basename(path)} already exists, and was left as it is. A new workspace needs a new name.`)
    return desktop.switchTo(path)
  },
  'app.openWorkspace': ({ path }) => desktop.switchTo(path),

  'apiKeys.places': () => desktop.apiKeys.places(),
  'apiKeys.set': ({ url, key }) => desktop.apiKeys.set(new URL(url).origin, key),

  'report.savePdf': async ({ of, path }) => {
    const { call } = desktop.workspace
    await call('records.savePdf', { pdf: await printReport(await call('records.report', { of })), path })
  },

  'dialog.open': async ({ title, pick, extensions }) =>
    (
      await dialog.showOpenDialog(desktop.window, {
        title,
        properties: [...PICKS[pick]],
        filters: filtersFor(extensions),
      })
    ).filePaths,

  'dialog.save': async ({ title, name, extensions }) => {
    const defaultPath = name.replace(/[\\/:*?"<>|]/g, '-')
    const options = {
      title,
      defaultPath,
      filters: filtersFor(extensions),
      properties: ['showOverwriteConfirmation' as const],
    }
    return (await dialog.showSaveDialog(desktop.window, options)).filePath || null
  },
})
