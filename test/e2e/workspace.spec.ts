import { existsSync } from 'node:fs'
import { expect, launch, test } from './app'

test('the window is sandboxed, and its calls are checked', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await app.page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])

  const send = (...args) => app.page.evaluate((values) => window.voirdire.send(...values), args)
  expect(await send('engine', 'constructor', {})).toEqual({ ok: false, message: 'There is no call named constructor.' })
  expect(await send('engine', 'runs.get', { run: 7 })).toMatchObject({
    ok: false,
    message: expect.stringContaining('run:'),
  })
  expect(await send('host', 'app.setTheme', { theme: 'green' })).toMatchObject({ ok: false })

  await app.page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  )
  expect(await app.page.evaluate(() => window.ran)).toBeUndefined()
  await expect.poll(() => app.errors.join()).toContain('Content Security Policy')
  app.errors.length = 0
})

test('workspaces are made, backed up and switched, and a file that is none is refused', async ({ app, scratch }) => {
  await app.go('Workspace')
  await app.willSave(scratch.path('Copy.voirdire'))
  await app.button('Back up…').click()
  await expect(app.page.getByText('Saved Copy.voirdire')).toBeVisible()
  expect(existsSync(scratch.path('Copy.voirdire'))).toBe(true)

  await app.willOpen(
    scratch.write('notes.txt', 'These are notes, and much longer than a database header is. '.repeat(9)),
  )
  await app.button('Open another…').click()
  await expect(app.page.getByRole('alert')).toContainText('is not a Voir Dire workspace')

  await app.button('New workspace…').click()
  await expect(app.page.getByText('Copy.voirdire already exists')).toBeVisible()

  await app.willSave(scratch.path('Second.voirdire'))
  await Promise.all([app.page.waitForEvent('load'), app.button('New workspace…').click()])
  await app.go('Workspace')
  await expect(app.page.getByRole('heading', { name: 'Second.voirdire' })).toBeVisible()
  await expect(app.button('Workspace.voirdire')).toBeVisible()
  await app.inspect('workspace')
})

test('the size of the window and the theme are remembered', async ({ scratch }) => {
  const first = await launch(scratch.folder)
  await first.go('Workspace')
  await first.page.getByLabel('Dark').check()
  await expect.poll(() => first.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
  const bounds = await first.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  await first.electron.close()

  const second = await launch(scratch.folder, { resize: false })
  const state = await second.electron.evaluate(({ BrowserWindow, nativeTheme }) => [
    BrowserWindow.getAllWindows()[0].getBounds(),
    nativeTheme.themeSource,
  ])
  await second.electron.close()
  expect(state).toEqual([bounds, 'dark'])
})
