import { join } from 'node:path'
import { ROOT } from '../support/paths'
import { expect, test } from './app'

// The steps of docs/walkthrough.md, on the sample's files. The manual's pictures are this test's screenshots.

const sample = (name) => join(ROOT, 'resources/sample', name)
const outcomeOf = ({ page }) => page.getByRole('region', { name: 'Outcome' })

async function picture(app, name) {
  for (const notice of await app.button('Dismiss').all()) await notice.click({ timeout: 1000 }).catch(() => {})
  await app.inspect(`manual-${name}`)
}

test('the sample audit, and its report', async ({ app }) => {
  await app.button('Run the sample audit').click()
  await expect(outcomeOf(app)).toContainText('Rejected')
  await picture(app, 'trial')
  await app.page
    .getByRole('row', { name: /Altered/ })
    .getByRole('button')
    .click()
  await expect(app.page.getByText('Against the closest passage').first()).toBeVisible()
  await picture(app, 'trial-pairs')
  await app.button('Report and sign').click()
  await expect(app.page.frameLocator('iframe[title="Report"]').getByText('Draft · not signed')).toBeVisible()
  await picture(app, 'record')

  await app.go('Dossiers')
  await app.page.getByRole('row', { name: /Sample/ }).click()
  await app.page.getByRole('row', { name: /ORLIX1/ }).click()
  await expect(app.page.getByRole('heading', { name: /ORLIX1/ }).first()).toBeVisible()
  await app.page.keyboard.press('j')
  await picture(app, 'dossier')
})

test('controls are built from dossiers, and a judge is tried on them', async ({ app }) => {
  const { page } = app
  await app.go('Controls')
  await app.button('New set…').click()
  await app.willOpen(sample('dossiers'))
  await app.button('Import folder…').click()
  await expect(page.getByText('7 chosen')).toBeVisible()
  await app.button('Create').click()
  await app
    .button(/^Generate/)
    .first()
    .click()
  await page.getByRole('dialog').getByRole('button', { name: 'Generate' }).click()
  await page
    .getByRole('row', { name: /Figure/ })
    .first()
    .click()
  await expect(page.locator('ins').first()).toBeVisible()
  await picture(app, 'controls')

  await app.button('Run a trial…').click()
  await page.getByLabel('Judge', { exact: true }).selectOption('baseline:longer')
  await app.button('Start trial').click()
  await expect(outcomeOf(app)).toContainText(/Rejected.*missed the better document/)
})

test('a support bot is checked against a snapshot', async ({ app }) => {
  const { page } = app
  await app.go('Grounding')
  await app.button('See an invented support desk').click()
  await expect(outcomeOf(app)).toBeVisible()
  await picture(app, 'grounding-summary')
  await app.button(/^Made up/).click()
  await expect(page.getByRole('region', { name: 'The answer' }).locator('mark').first()).toBeVisible()
  await picture(app, 'grounding')
})
