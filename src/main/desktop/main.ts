import { join } from 'node:path'
import { app, ipcMain } from 'electron'
import { type AppEvent, CHANNELS, type Result, toResult } from '../../shared/bridge'
import type { CallName } from '../../shared/calls'
import { dispatch } from '../../shared/define-call'
import { hostCalls } from '../../shared/host'
import { dataFolder, defaultWorkspace, readAppState, updateAppState } from '../locations'
import { ApiKeys } from './api-keys'
import { type Desktop, hostHandlers } from './host-handlers'
import { installMenu } from './menu'
import { OpenWorkspace } from './open-workspace'
import { declareScheme, HOME_PAGE, servePages } from './pages'
import { openWindow } from './window'

const MOST_RECENT = 8

function start(): void {
  servePages((of) => desktop.workspace.call('records.report', { of }))
  const emit = (event: AppEvent): void => {
    if (!desktop.window.isDestroyed()) desktop.window.webContents.send(CHANNELS.event, event)
  }
  const apiKeys = new ApiKeys()
  const desktop: Desktop = {
    apiKeys,
    workspace: new OpenWorkspace(defaultWorkspace(), emit, apiKeys),
    window: openWindow(),
    async switchTo(path) {
      const next = new OpenWorkspace(path, emit, apiKeys)
      await next.call('workspace.version', {}).catch(async (error: unknown) => {
        await next.close()
        throw error
      })
      const previous = desktop.workspace
      desktop.workspace = next
      const recent = [...new Set([previous.path, ...(readAppState().recent ?? [])])].slice(0, MOST_RECENT)
      updateAppState({ workspace: path, recent })
      desktop.window.reload()
      await previous.close()
    },
  }
  installMenu(emit)

  function listen(channel: string, answer: (name: string, input: unknown) => Promise<Result>): void {
    ipcMain.handle(channel, ({ senderFrame }, name: unknown, input: unknown) => {
      if (senderFrame?.url !== HOME_PAGE || senderFrame.parent) throw new Error('Only the main window may call.')
      return answer(String(name), input)
    })
  }
  const handlers = hostHandlers(desktop)
  listen(CHANNELS.engine, (name, input) => desktop.workspace.send(name as CallName, input))
  listen(CHANNELS.host, (name, input) => toResult(() => dispatch(hostCalls, handlers, name, input)))

  app.on('second-instance', () => desktop.window.show())
  desktop.window.on('closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    app.releaseSingleInstanceLock()
    void desktop.workspace.close().then(() => app.exit())
  })
}

app.setPath('userData', join(dataFolder(), 'window'))
declareScheme()
if (app.requestSingleInstanceLock()) void app.whenReady().then(start)
else app.quit()
