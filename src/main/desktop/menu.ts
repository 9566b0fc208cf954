import { app, Menu, type MenuItemConstructorOptions } from 'electron'
import { type AppEvent, SCREEN_NAMES } from '../../shared/bridge'
import { capitalise } from '../../shared/format'

type MenuCommand = Extract<AppEvent, { type: 'menu' }>['command']

export function installMenu(emit: (event: AppEvent) => void): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => emit({ type: 'menu', command }),
  })
  const line: MenuItemConstructorOptions = { type: 'separator' }
  const isMac = process.platform === 'darwin'
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&File',
      submenu: [
        item('New Workspace…', 'new-workspace', 'CmdOrCtrl+Shift+N'),
        item('Open Workspace…', 'open-workspace', 'CmdOrCtrl+O'),
        item('Back Up Workspace…', 'back-up'),
        line,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...SCREEN_NAMES.map((name, index) => item(capitalise(name), name, `CmdOrCtrl+${index + 1}`)),
        item('Back', 'back', 'CmdOrCtrl+['),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' as const }]),
      ],
    },
    { role: 'help', submenu: [item('Run the Sample Audit', 'sample'), { role: 'about' }] },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
