import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { type AppEvent, type Bridge, CHANNELS } from '../../shared/bridge'

const bridge: Bridge<File> = {
  send: (to, name, input) => ipcRenderer.invoke(CHANNELS[to], name, input),
  pathOf: (file) => webUtils.getPathForFile(file),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: AppEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('voirdire', bridge)
