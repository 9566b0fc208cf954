import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { AxeBuilder } from '@axe-core/playwright'
import { _electron, chromium, test as base, expect } from '@playwright/test'
import { cleanEnv, runCli } from '../support/cli'
import { ROOT } from '../support/paths'
import { makeScratch } from '../support/scratch'

// Chromium refuses to start its sandbox as root.
const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** Playwright puts a script in every frame, and a report's frame refuses it. */
const INJECTION_REFUSED = "Blocked script execution in 'app://report/"

/** Starts the real app on a home folder, in a 1280×720 window. */
export async function launch(home, { env = {}, args = [], resize = true } = {}) {
  const electron = await _electron.launch({
    args: [...SANDBOX_FLAGS, ...args, ROOT],
    env: { ...cleanEnv(), VOIRDIRE_HOME: home, ...env },
    colorScheme: null,
  })
  const page = await electron.firstWindow()
  page.setDefaultTimeout(30_000)
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && !message.text().startsWith(INJECTION_REFUSED) && errors.push(message.text()),
  )
  if (resize) await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720))
  await page.getByRole('navigation').waitFor()

  return {
    electron,
    page,
    errors,
    go: (screen) => page.getByRole('navigation').getByRole('button', { name: screen }).click(),
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),

    /** Answers native dialogs, which Playwright cannot click. */
    willOpen: (...paths) =>
      electron.evaluate(
        ({ dialog }, filePaths) => void (dialog.showOpenDialog = async () => ({ canceled: false, filePaths })),
        paths,
      ),
    willSave: (path) =>
      electron.evaluate(
        ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
        path,
      ),

    /** Has axe check the screen in both themes. With SCREENSHOTS set to a folder, it also saves a picture of each. */
    async inspect(name) {
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme })
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ['violations'] })
          .analyze()
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png` })
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
        expect(serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`)).toEqual([])
      }
    },
  }
}

/** Starts a program with nothing of Playwright's inside it, and attaches to its page, `after` some milliseconds. */
export async function attachTo(program, args, { home, env = {}, after = 0 }) {
  const child = spawn(program, [...SANDBOX_FLAGS, '--remote-debugging-port=0', ...args], {
    cwd: home,
    env: { ...cleanEnv(), VOIRDIRE_HOME: home, ...env },
  })
  const exited = once(child, 'exit')
  let address
  for await (const line of createInterface(child.stderr))
    if ((address = /ws:\/\/127\.0\.0\.1\S+/.exec(line)?.[0])) break
  child.stderr.resume()
  await setTimeout(after)
  const [context] = (await chromium.connectOverCDP(address)).contexts()
  return { page: context.pages()[0] ?? (await context.waitForEvent('page')), close: () => child.kill() && exited }
}

export const test = base.extend({
  scratch: async ({}, provide) => {
    const scratch = makeScratch()
    await provide({ ...scratch, cli: (...args) => runCli(args, { home: scratch.folder }) })
    scratch.remove()
  },
  app: async ({ scratch }, provide) => {
    const app = await launch(scratch.folder)
    await provide(app)
    await app.electron.close()
    expect(app.errors).toEqual([])
  },
})

export { expect }
