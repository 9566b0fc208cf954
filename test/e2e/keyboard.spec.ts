import { existsSync } from 'node:fs'
import { PASSPHRASE } from '../records/archives'
import { expect, test } from './app'

const MOST_STOPS = 20

/** Tabs to an element, which must be near, and presses a key there. */
async function press(target, key = 'Enter') {
  const { keyboard } = target.page()
  await expect(target).toBeEnabled()
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) break
    const isAhead = await target.evaluate(
      (element) => document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    )
    await keyboard.press(isAhead ? 'Tab' : 'Shift+Tab')
  }
  await expect(target).toBeFocused()
  await keyboard.press(key)
}

test('the keyboard alone leads from the first launch to a signed record', async ({ app, scratch }) => {
  const { page, button } = app
  const { keyboard } = page
  await press(button('Run the sample audit'))
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()

  await press(button(/^Flipped/))
  await expect(page.getByRole('grid')).toBeFocused()
  await keyboard.press('/')
  await keyboard.type('no such pair')
  await expect(page.getByText('Nothing matches')).toBeVisible()

  await press(button('Report and sign'))
  await expect(page.frameLocator('iframe').getByText('Draft · not signed')).toBeVisible()
  await press(button('Sign…'))
  await expect(page.getByText('Choose a decision.')).toBeVisible()
  await press(page.getByRole('radio', { name: /^Reject/ }), 'Space')
  await press(page.getByRole('textbox', { name: 'Reason' }), 'x')
  await press(button('New key…'))
  await expect(page.getByLabel('Your name')).toBeFocused()
  for (const text of ['Ada', PASSPHRASE, PASSPHRASE]) {
    await keyboard.type(text)
    await keyboard.press('Tab')
  }
  await app.willSave(scratch.path('ada.key'))
  await press(button('Save key…'))
  await expect(button('New key…')).toBeFocused()

  await app.willSave(scratch.path('record.zip'))
  await press(button('Sign and save…'))
  await expect(page.frameLocator('iframe').getByText('Decision: Reject')).toBeVisible()
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  expect(existsSync(scratch.path('record.zip'))).toBe(true)
})

test('an import inside a dialog keeps the focus, and its complaint can be reached', async ({ app, scratch }) => {
  await app.go('Dossiers')
  await press(app.button('New check…'))
  await app.willOpen(scratch.write('good.md', 'A dossier.'), scratch.write('bad.pdf', 'No PDF.'))
  await press(app.button('Import files…'))
  const complaint = app.page.getByRole('dialog').getByRole('alert')
  await expect(complaint).toContainText('bad.pdf')
  await expect(app.button('Import files…')).toBeFocused()
  await press(complaint.getByRole('button', { name: 'Dismiss' }))
  await expect(complaint).toBeHidden()
})
