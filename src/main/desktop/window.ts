import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import { type AppState, readAppState, RESOURCES, updateAppState } from '../locations'
import { HOME_PAGE } from './pages'

/** A window last seen on a monitor that is gone opens in the middle again. */
function isOnScreen(bounds: NonNullable<AppState['window']>): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea
  return bounds.x < x + width && bounds.x + bounds.width > x && bounds.y >= y && bounds.y < y + height
}

export function openWindow(): BrowserWindow {
  const { window: last, theme = 'system' } = readAppState()
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    width: last?.width ?? 1360,
    height: last?.height ?? 860,
    ...(last && isOnScreen(last) && { x: last.x, y: last.y }),
    minWidth: 1024,
    minHeight: 620,
    title: 'Voir Dire',
    icon: join(RESOURCES, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181b' : '#fbfaf8',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (last?.maximized) window.maximize()
  window.on('close', () => updateAppState({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }))
  void window.loadURL(HOME_PAGE)
  return window
}
