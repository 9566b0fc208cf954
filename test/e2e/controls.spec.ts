import { REPORTS } from '../controls/support'
import { fencedText, startJudgeServer, startServer } from '../support/judge-server'
import { readJsonl } from '../support/paths'
import { expect, launch, test } from './app'
import { addProvider } from './judges'

async function newSet(app) {
  await app.go('Controls')
  await app.button('New set…').click()
  await app.willOpen(REPORTS)
  await app.button('Import folder…').click()
  await expect(app.page.getByText('5 chosen')).toBeVisible()
  await app.button('Create').click()
  await expect(app.page.getByText('No controls yet')).toBeVisible()
}

/** A dialog that has just closed must be gone before the key can open it again. */
async function openGenerator({ page }) {
  await expect(page.locator('dialog')).toHaveCount(0)
  await page.keyboard.press('g')
  await expect(page.getByRole('dialog')).toBeVisible()
}

/** The keys work once the control is on screen, and no dialog is. */
async function keep({ page }) {
  await expect(page.locator('dialog')).toHaveCount(0)
  await expect(page.getByRole('region', { name: 'The control' })).toBeVisible()
  await page.keyboard.press('k')
}

async function generate({ page }, count) {
  await openGenerator({ page })
  await page.getByLabel('Number of controls').fill(String(count))
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Selects a passage of the document as a user of the keyboard would. */
async function select({ page }, passage) {
  const sheet = page.getByLabel('The document')
  await expect(sheet).toHaveValue(new RegExp(passage))
  await sheet.evaluate((area, words) => {
    area.focus()
    area.setSelectionRange(area.value.indexOf(words), area.value.indexOf(words))
  }, passage)
  for (const _ of passage) await page.keyboard.press('Shift+ArrowRight')
}

const subtitle = ({ page }) => page.locator('.page-header')

test('a set is built by generator and by hand, reviewed from the keyboard, and tried', async ({ app, scratch }) => {
  const { page } = app
  await app.go('Controls')
  await app.inspect('controls-empty')
  await newSet(app)
  await openGenerator(app)
  await app.inspect('controls-generate')
  await page.keyboard.press('Escape')
  await generate(app, 40)
  await expect(subtitle(app)).toContainText('40 controls')
  await expect(page.getByRole('region', { name: 'Difficulty' })).toContainText('Hard')

  const rows = page.getByRole('grid').getByRole('row')
  await expect(rows.nth(1)).toHaveAttribute('aria-selected', 'true')
  await keep(app)
  await expect(rows.nth(2)).toHaveAttribute('aria-selected', 'true')
  await page.keyboard.press('d')
  await expect(rows.nth(1)).toContainText('Kept')
  await expect(rows.nth(2)).toContainText('Dropped')
  await expect(subtitle(app)).toContainText('39 controls')
  await page.getByRole('grid').press('ArrowDown')
  await expect(rows.nth(4)).toHaveAttribute('aria-selected', 'true')
  await app.inspect('controls-review')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(subtitle(app)).toContainText('40 controls')

  await page.getByRole('tab', { name: 'Write by hand' }).click()
  await page.getByRole('combobox', { name: 'Document' }).selectOption({ label: 'corvane.md' })
  await select(app, 'weighed 920 kg')
  await expect(page.getByRole('button', { name: /^Figure/ })).toBeVisible()
  await app.inspect('controls-by-hand')
  await select(app, 'the islands')
  await app.button('Type a flaw for this passage…').click()
  await page.getByLabel('Flawed passage').fill('the mainland')
  await app.inspect('controls-type')
  await app.button('Save').click()
  await expect(subtitle(app)).toContainText('41 controls')

  await page.getByRole('tab', { name: 'Review' }).click()
  await expect(page.getByRole('region', { name: 'The control' }).locator('ins')).toHaveText('mainland')
  await page.keyboard.press('e')
  await page.getByLabel('Flawed passage').fill('Late orders were mostly bound for the capital.')
  await app.button('Save').click()
  await expect(page.getByRole('region', { name: 'The control' })).toContainText('capital')
  await page.getByRole('tab', { name: 'Documents and kinds' }).click()
  await app.inspect('controls-makeup')

  await app.willSave(scratch.path('set.jsonl'))
  await app.button('Export the pairs').click()
  await expect(page.getByText('Saved set.jsonl')).toBeVisible()
  expect(readJsonl(scratch.path('set.jsonl')).at(-1)).toMatchObject({ kind: 'other', written_by: 'analyst' })

  await app.button('Run a trial…').click()
  await page.getByLabel('Judge', { exact: true }).selectOption('baseline:first')
  await page.getByRole('button', { name: 'Start trial' }).click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
  await app.go('Controls')
  await expect(page.getByRole('row', { name: /Controls 1/ })).toContainText('Version 1, frozen')
})

test('the gauge names what gives a set away, and the draft survives a restart', async ({ scratch }) => {
  const first = await launch(scratch.folder)
  await newSet(first)
  await generate(first, 10)
  await openGenerator(first)
  for (const box of await first.page.getByRole('dialog').getByRole('checkbox').all()) await box.click()
  await first.button('Generate').click()
  await expect(first.page.getByRole('region', { name: 'Difficulty' })).toContainText(
    /Too easy.*length gives this set away/i,
  )
  await first.electron.close()

  const app = await launch(scratch.folder)
  const gauge = app.page.getByRole('region', { name: 'Difficulty' })
  await app.go('Controls')
  await app.page.getByRole('row', { name: /Controls 1/ }).click()
  await app.button('Choose task pairs…').click()
  await app.willOpen(
    scratch.write('tasks.jsonl', [{ id: 'a', left: 'One plain report.', right: 'A longer, other report.' }]),
  )
  await app.button('Import pairs…').click()
  await expect(app.page.getByText('1 chosen')).toBeVisible()
  await app.button('Choose').click()
  await expect(gauge.getByRole('img', { name: /^Task pairs/ })).toBeVisible()
  await gauge
    .getByRole('button', { name: /^\d+ pairs$/ })
    .first()
    .click()
  await expect(app.button('Won by longer')).toBeVisible()
  await app.inspect('controls-too-easy')
  await app.button(/^Undo generating/).click()
  await expect(gauge).toContainText('Hard')
  await app.electron.close()
  expect([...first.errors, ...app.errors]).toEqual([])
})

test('a model’s flaw waits for review', async ({ app }) => {
  const { page } = app
  const server = await startJudgeServer((prompt) => ({
    kind: 'entity',
    changes: [{ passage: 'the islands', replacement: 'the uplands' }],
    decidable_from: 'document',
    why: fencedText(prompt, 'DOCUMENT').includes('ferries') ? 'No ferry goes to the uplands.' : '',
  }))
  await newSet(app)
  await app.button('Ask a model…').click()
  await addProvider(app, server.url)
  await page.getByLabel('Model', { exact: true }).fill('writer')
  await page.getByLabel('Number of flaws').fill('5')
  await app.inspect('controls-propose')
  await app.button('Ask').click()
  await expect(page.getByRole('region', { name: 'The control' })).toContainText(
    /Written by a model, openai:writer.*No ferry/,
  )
  server.close()
  await expect(subtitle(app)).toContainText('0 controls')
  await keep(app)
  await expect(subtitle(app)).toContainText('1 control ')
})

test('asking a model for flaws can be stopped', async ({ app }) => {
  const { page } = app
  let waiting = 0
  const server = await startServer((body, _, response) => {
    if (!body) return { data: [] }
    waiting++
    response.on('close', () => waiting--)
  })
  await newSet(app)
  await app.button('Ask a model…').click()
  await addProvider(app, server.url)
  await page.getByLabel('Model', { exact: true }).fill('writer')
  await app.button('Ask').click()
  await expect.poll(() => waiting).toBeGreaterThan(0)
  await app.button('Stop').click()
  await expect.poll(() => waiting).toBe(0)
  server.close()
})

test('the analyst judges blind, and is compared with a judge', async ({ app, scratch }) => {
  const { page } = app
  const pairs = scratch.path('blind.jsonl')
  await scratch.cli('controls', REPORTS, '--count', '4', '--kind', 'figure', '--out', pairs)
  await scratch.cli('audit', pairs, '--judge', 'baseline:longer', '--runs', '1')
  await page.getByRole('row', { name: /baseline:longer/ }).click()
  await app.button('Judge blind').click()

  await expect(page.getByRole('region', { name: 'Document A' }).locator('mark.current')).toBeVisible()
  await app.inspect('controls-blind')
  const slots = page.getByRole('region', { name: /^Document/ })
  for (const judged of [1, 2, 3, 4]) {
    const shown = await slots.allTextContents()
    await page.keyboard.press(readJsonl(pairs).some((pair) => pair[pair.expected] === shown[0]) ? 'a' : 'b')
    await expect(subtitle(app)).toContainText(`${judged} of 4`)
    await expect.poll(() => slots.allTextContents()).not.toEqual(shown)
  }
  await app.button('See your results').click()
  await expect(app.button(/^Flaws you caught/)).toContainText('4 of 4')
  await expect(page.getByRole('row', { name: /baseline:longer/ })).toContainText('of 4')
  await app.inspect('controls-blind-results')
})
