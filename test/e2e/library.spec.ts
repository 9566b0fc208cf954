import { readJsonl, ROOT } from '../support/paths'
import { csv, pdf } from '../support/files'
import { expect, test } from './app'

const SAMPLE = `${ROOT}/resources/sample`

/** Drops real files on the window, as the system would. */
async function drop({ page }, files) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    })
}

test('documents are imported, read, given evidence, paired by hand, renamed and deleted', async ({ app, scratch }) => {
  const { page } = app
  await app.go('Library')
  await expect(page.getByText('Drop files or folders here')).toBeVisible()
  await app.inspect('library-empty')

  scratch.write('more/scan.pdf', pdf([], { scan: true }))
  scratch.write('more/Notes.html', '<h1>Notes</h1><table><tr><td>12<td>34</table>')
  await drop(app, [`${SAMPLE}/dossiers`, scratch.path('more')])
  await expect(page.getByRole('tab', { name: 'Documents (8)' })).toBeVisible()
  await expect(page.getByText(/scan\.pdf is a scan/)).toBeVisible()
  await expect(page.getByRole('region', { name: 'Text' })).toContainText('HALDN2 is a transporter')
  await app.inspect('library-documents')

  await page.getByRole('grid', { name: 'Documents' }).press('ArrowDown')
  await expect(page.getByRole('columnheader', { name: '34', exact: true })).toBeVisible()
  await page.getByRole('tab', { name: 'Text' }).click()
  await expect(page.getByRole('region', { name: 'Text' })).toContainText('| 12 | 34 |')
  await page.getByRole('tab', { name: 'Evidence' }).click()
  await app.willOpen(scratch.write('assays.csv', 'name,ic50\nVX-1,12\n'))
  await app.button('Attach evidence…').click()
  await expect(page.getByRole('region', { name: 'Evidence' })).toContainText('"ic50": 12')

  await app.button('Rename').click()
  await page.getByLabel('Name', { exact: true }).fill('Assay notes')
  await page.keyboard.press('Enter')
  await page.getByRole('searchbox').fill('assay')
  await expect(page.getByRole('row')).toHaveCount(2)

  await app.button('Pair with…').click()
  await page.getByLabel('Right document of pair 1').selectOption({ label: 'TAVRK.md' })
  await page.getByLabel('Answer for pair 1').selectOption('right')
  await app.inspect('library-by-hand')
  await app.button('Make 1 pair').click()
  await expect(page.getByRole('heading', { name: 'Assay notes v TAVRK.md', level: 1 })).toBeVisible()

  await app.go('Library')
  await app.button('Delete').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('tab', { name: 'Documents (7)' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Text' })).toContainText('HALDN2')
  await page.getByRole('tab', { name: 'Sets of pairs (1)' }).click()
  await page.getByRole('grid').press('Enter')
  await expect(page.getByRole('region', { name: 'Pair' })).toContainText('| 12 | 34 |')
})

test('a table with its own column names is mapped, browsed and exported', async ({ app, scratch }) => {
  const { page } = app
  const rows = [
    ['Case', 'Question', 'Old', 'New'],
    ['7', 'What is the refund window?', 'Thirty days.', 'Thirty days from delivery.'],
    ['8', 'Can I pay by invoice?', 'No.', 'Only on a business account.'],
  ]
  await app.go('Library')
  await app.willOpen(scratch.write('answers.csv', csv(rows, ';')))
  await app.button('Import files…').click()
  await expect(app.button('Use these columns')).toBeDisabled()
  await page.getByLabel('Id', { exact: true }).selectOption('Case')
  await page.getByLabel('Left', { exact: true }).selectOption('Old')
  await app.inspect('library-mapping')
  await page.getByLabel('Right', { exact: true }).selectOption('New')
  await app.button('Use these columns').click()

  await expect(page.getByRole('gridcell', { name: 'answers' })).toBeVisible()
  await app.inspect('library-sets')
  await page.getByRole('gridcell', { name: 'answers' }).click()
  await expect(page.getByRole('region', { name: 'Pair' })).toContainText('Thirty days from delivery.')
  await app.willSave(scratch.path('out.jsonl'))
  await app.button('Export…').click()
  await expect(page.getByText('Saved out.jsonl')).toBeVisible()
  expect(readJsonl(scratch.path('out.jsonl'))[1]).toEqual({ id: '8', task: rows[2][1], left: 'No.', right: rows[2][3] })
})

test('two folders are paired by file name, and the set starts a trial', async ({ app }) => {
  const { page } = app
  await app.go('Library')
  await page.getByRole('tab', { name: /Sets of pairs/ }).click()
  await app.button('Pair two folders…').click()
  for (const [side, folder] of Object.entries({ left: 'dossiers', right: 'rivals' })) {
    await app.willOpen(`${SAMPLE}/${folder}`)
    await app.button(`Choose the ${side} folder…`).click()
    await expect(page.getByText(folder, { exact: true })).toBeVisible()
  }
  await app.inspect('library-folders')
  await app.button('Make pairs').click()
  await expect(page.getByRole('region', { name: 'Pair' })).toContainText('flagship programme')
  await app.inspect('library-set')
  await app.button('Run a trial…').click()
  await expect(page.getByRole('checkbox', { name: /dossiers v rivals/ })).toBeChecked()
  await app.inspect('library-picker')
})

test('the sample audit is one click, and rejects its judge', async ({ app }) => {
  await app.go('Library')
  await app.button('Run the sample audit').click()
  await expect(app.page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
})
