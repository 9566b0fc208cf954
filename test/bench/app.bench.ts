import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { attachTo, launch } from '../e2e/app'
import { setUp } from '../support/engine'
import { ROOT } from '../support/paths'
import { median, ms, report, times } from './measure'
import { writeWorkload } from './workload'

const LAUNCHES = 7
const SETTLE_MS = 2500

/** From starting the process to a performance entry in its page. The page is left alone until it has settled. */
async function timeToEntry(folder, home, entry) {
  const start = Date.now()
  const { page, close } = await attachTo(createRequire(import.meta.url)('electron'), [folder], {
    home,
    after: SETTLE_MS,
  })
  const at = await page.waitForFunction(
    (name) => performance.timeOrigin + performance.getEntriesByName(name)[0]?.startTime,
    entry,
  )
  const time = (await at.jsonValue()) - start
  await close()
  return time
}

/** Runs in the page: from a gesture to the first frame after `shows` has new content, which the engine must supply. */
async function gesture({ click, choose, scroll, shows }) {
  const text = () => document.querySelector(shows)?.textContent
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const before = text()
  const start = performance.now()
  if (click) document.querySelector(click).click()
  if (choose)
    Object.assign(document.querySelector('.toolbar select'), { value: choose }).dispatchEvent(
      new Event('change', { bubbles: true }),
    )
  if (scroll) document.querySelector('.data-table').scrollTop = scroll
  do {
    await frame()
    if (performance.now() - start > 10_000) throw new Error(`Nothing new came to ${shows}.`)
  } while (!text() || text() === before)
  return performance.now() - start
}

async function browse(page, round) {
  const row = (at) => `.data-table .body > :nth-child(${at})`
  const gestures = {
    'open a trial': { click: `${row(1)}`, shows: '.banner' },
    'open its pairs': { click: '[role=tab]:nth-child(2)', shows: row(1) },
    'scroll far': { scroll: 50_000 + 40_000 * round, shows: row(12) },
    'open a pair': { click: row(14), shows: '.pair-calls h2' },
    filter: { choose: ['flips', 'consistent'][round % 2], shows: row(12) },
    'go to the library': { click: '.nav-library', shows: 'h1' },
    'go to the trials': { click: '.nav-trials', shows: row(1) },
  }
  const taken = {}
  for (const [name, step] of Object.entries(gestures)) {
    if (name === 'open a trial') step.click = `${row(await page.locator('.data-table .body > *').count())}`
    taken[name] = await page.evaluate(gesture, step)
    await page.waitForTimeout(250)
  }
  return taken
}

test('the window, on a workspace of 100,000 calls', async () => {
  const { path, write, folder, cli } = setUp()
  writeWorkload(16_667, path('pairs.jsonl'), path('log.jsonl'))
  expect((await cli('replay', path('pairs.jsonl'), path('log.jsonl'))).code).toBe(1)

  write('empty/index.html', '<p>Empty</p>')
  write(
    'empty/index.js',
    `const { app, BrowserWindow } = require('electron'); app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile(__dirname + '/index.html'))`,
  )
  const launches = { empty: [], app: [] }
  for (let round = 0; round < LAUNCHES; round++) {
    launches.empty.push(await timeToEntry(path('empty'), folder, 'first-contentful-paint'))
    launches.app.push(await timeToEntry(ROOT, folder, 'rows'))
  }
  const [empty, full] = [median(launches.empty), median(launches.app)]
  report('launch to a list of trials', ms(full), `${times(full / empty)} an empty window (${ms(empty)}); target 2x`)

  const { page, electron } = await launch(folder)
  const send = (name, input) => page.evaluate((values) => window.voirdire.send('engine', ...values), [name, input])
  for (const busy of [false, true]) {
    if (busy) {
      const sets = (await send('library.pairSets', {})).value.rows.map(({ id }) => id)
      const { value: run } = await send('trials.create', {
        sets,
        judge: { spec: 'baseline:first' },
        policy: { stop: 'never', runs: 9 },
      })
      void send('runs.work', { run }).catch(() => {})
      await page.getByText('Running').waitFor()
    }
    await page.getByRole('row', { name: /recorded/ }).waitFor()
    const rounds = []
    for (let round = 0; round < 5; round++) rounds.push(await browse(page, round))
    if (busy) expect(await page.getByText('Running').count()).toBe(1)
    for (const name of Object.keys(rounds[0])) {
      const taken = rounds.map((round) => round[name])
      report(
        `${name}${busy ? ', while a trial runs' : ''}`,
        ms(median(taken)),
        `slowest ${ms(Math.max(...taken))}; target 100 ms`,
      )
    }
  }
  await electron.close()
})
