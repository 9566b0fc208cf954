import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { extractText } from 'unpdf'
import { FORGER_PEM, PASSPHRASE, SEVEN_PAIRS, signAgain, stepsIn, unzip, zipOf } from '../records/archives'
import { runCli } from '../support/cli'
import { startServer } from '../support/judge-server'
import { ROOT } from '../support/paths'
import { expect, launch, test } from './app'

const reportIn = (page) => page.frameLocator('iframe[title="Report"]')
const pagesOf = async (path) => (await extractText(new Uint8Array(readFileSync(path)))).text

/** Another analyst, on the command line, with a home of their own. */
const colleague =
  (scratch) =>
  (...args) =>
    runCli(args, { home: scratch.path('colleague'), env: { VOIRDIRE_PASSPHRASE: PASSPHRASE } })

test('a run is read, annotated, signed and printed in the app, and verifies on the command line', async ({
  app,
  scratch,
}) => {
  const { page } = app
  await app.go('Records')
  await expect(page.getByText('No records yet')).toBeVisible()
  await app.inspect('records-empty')

  await scratch.cli('replay', ...SEVEN_PAIRS)
  await app.button('Choose a run to sign').click()
  await page.getByRole('row', { name: /pairs/ }).click()
  await expect(reportIn(page).getByText('Draft · not signed')).toBeVisible()
  await page.getByLabel('Notes for the report').fill('Slot A wins <b>nearly</b> always.')
  await page.keyboard.press('Tab')
  await expect(reportIn(page).getByText('Slot A wins <b>nearly</b> always.')).toBeVisible()
  await app.inspect('records-draft')

  await app.button('Sign…').click()
  await expect(page.getByRole('radio', { name: /No grounds to reject/ })).toBeDisabled()
  await page.getByRole('radio', { name: /^Reject/ }).check()
  await page.getByRole('textbox', { name: 'Reason' }).fill('Six of seven verdicts follow the slot.')
  await app.button('New key…').click()
  await page.getByLabel('Your name').fill('Ada')
  await page.getByLabel('New passphrase').fill(PASSPHRASE)
  await page.getByLabel('The same again').fill(PASSPHRASE)
  await app.inspect('records-new-key')
  await app.willSave(scratch.path('ada.key'))
  await app.button('Save key…').click()
  await expect(page.getByRole('dialog', { name: 'New signing key' })).toBeHidden()

  await app.willSave(scratch.path('record.zip'))
  await page.getByLabel('Passphrase', { exact: true }).fill('wrong')
  await app.button('Sign and save…').click()
  await expect(page.getByRole('alert')).toContainText('does not unlock')
  await app.inspect('records-sign')
  await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE)
  await page.keyboard.press('Enter')
  await expect(reportIn(page).getByText('Decision: Reject')).toBeVisible()
  await app.inspect('records-signed')

  const { json } = await colleague(scratch)(
    'verify',
    scratch.path('record.zip'),
    '--trust',
    scratch.path('ada.key.pub'),
    '--json',
  )
  expect(json).toMatchObject({ status: 'intact', recomputed: true })
  expect(stepsIn(json, 'skipped')).toEqual([])

  await app.button('Export…').click()
  await page.getByRole('radio', { name: /Report as PDF/ }).check()
  await app.inspect('records-export')
  await app.willSave(scratch.path('report.pdf'))
  await app.button('Save…').click()
  await expect(page.getByText('Saved report.pdf')).toBeVisible()
  const pages = await pagesOf(scratch.path('report.pdf'))
  expect(pages[0]).toMatch(/Rejected[^]*Decision: Reject[^]*86 of 210[^]*Known biases[^]*Not measured/)
  for (const text of pages) expect(text).toContain('It cannot approve.')

  await app.button('Back to records').click()
  await expect(page.getByRole('row', { name: /Reject Ada/ })).toBeVisible()
  await app.inspect('records-list')
  await page.getByRole('tab', { name: 'Keys' }).click()
  await expect(page.getByText(json.signers[0].fingerprint)).toBeVisible()
  await app.inspect('records-keys')
  await page.getByRole('tab', { name: 'History' }).click()
  await expect(page.getByRole('row', { name: /Record signed/ })).toBeVisible()
  await expect(page.getByText('The hash chain holds')).toBeVisible()
  await app.inspect('records-history')
})

test('a record from the command line is verified, trusted, countersigned and browsed in the app', async ({
  app,
  scratch,
}) => {
  const { page } = app
  const ben = colleague(scratch)
  const [key, record] = [scratch.path('ben.key'), scratch.path('ben.zip')]
  await ben('keygen', '--name', 'Ben', '--out', key)
  await ben('keygen', '--name', 'Ada', '--out', scratch.path('ada.key'))
  const { run } = (await ben('sample', '--json')).json
  await ben('sign', run, '--key', key, '--decision', 'reject', '--reason', 'It flips.', '--out', record)
  const status = page.getByRole('region', { name: 'Status' }).getByRole('heading')

  await app.go('Records')
  await app.willOpen(scratch.write('changed.zip', zipOf({ ...unzip(record), 'results.json': '{}' })))
  await app.button('Verify a record…').click()
  await expect(status).toHaveText('Tampered')
  await expect(app.button('Open the record')).toBeHidden()
  await app.inspect('records-tampered')
  await page.keyboard.press('Escape')

  await app.willOpen(record)
  await app.button('Verify a record…').click()
  await expect(status).toHaveText('Untrusted')
  await app.inspect('records-untrusted')
  await app.willOpen(`${key}.pub`)
  await app.button('Trust a key…').click()
  await page.getByLabel('Whose key is it?').fill('Ben')
  await page.keyboard.press('Enter')
  await expect(status).toHaveText('Intact')
  await expect(page.getByText('Skipped')).toHaveCount(0)
  await app.inspect('records-intact')

  await app.button('Open the record').click()
  await app.button('Countersign…').click()
  await app.willOpen(scratch.path('ada.key'))
  await app.button('Choose…').click()
  await page.getByLabel('Passphrase').fill(PASSPHRASE)
  await app.willSave(scratch.path('both.zip'))
  await app.button('Countersign and save…').click()
  await expect(page.getByText('Saved both.zip')).toBeVisible()
  await app.inspect('records-opened')
  const { json } = await ben('verify', scratch.path('both.zip'), '--trust', scratch.path('ada.key.pub'), '--json')
  expect(json).toMatchObject({ status: 'intact', signers: [{ name: 'Ben' }, { name: 'Ada' }] })

  await app.button('Browse the run').click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
  await expect(app.button('Delete')).toBeHidden()
})

test('Electron recomputes every kind of run, and draws its report, exactly as Node did', async ({ app, scratch }) => {
  const ben = colleague(scratch)
  const [key, controls] = [scratch.path('ben.key'), scratch.path('controls.jsonl')]
  const sample = (name) => join(ROOT, 'resources/sample', name)
  await ben('keygen', '--name', 'Ben', '--out', key)
  await ben('controls', sample('dossiers'), '--count', '60', '--out', controls)
  for (const command of [
    ['audit', controls, '--judge', 'baseline:compresses-better', '--runs', '1', '--stop', 'never'],
    ['check', sample('dossiers')],
    ['ground', sample('support/conversations.jsonl'), '--judge', 'rules'],
  ]) {
    const { run } = (await ben(...command, '--json')).json
    const path = scratch.path(`${run}.zip`)
    await ben('sign', run, '--key', key, '--decision', 'reject', '--reason', 'No.', '--out', path)
    const input = { path, trust: [`${key}.pub`] }
    const { value } = await app.page.evaluate(
      (values) => window.voirdire.send('engine', 'records.verify', values),
      input,
    )
    expect(value.steps.filter(({ state }) => state !== 'holds')).toEqual([])
  }
})

test('a stranger’s report runs no script and reaches no server, on screen or in print', async ({ scratch }) => {
  const server = await startServer(() => ({}))
  const ben = colleague(scratch)
  await ben('keygen', '--name', 'Ben', '--out', scratch.path('ben.key'))
  const { run } = (await ben('replay', ...SEVEN_PAIRS, '--json')).json
  await ben(
    'sign',
    run,
    '--key',
    scratch.path('ben.key'),
    '--decision',
    'reject',
    '--reason',
    'No.',
    '--out',
    scratch.path('ben.zip'),
  )
  const hostile = signAgain(scratch.path('ben.zip'), (files, manifest) => {
    manifest.method = 0
    files['report.html'] = `<meta http-equiv="refresh" content="0;url=${server.url}"><h1 id="outcome">Rejected</h1>
      <img src="${server.url}"><link rel="stylesheet" href="${server.url}"><a href="${server.url}">More</a>
      <script>document.body.textContent = 'The script ran'</script>`
  })
  await scratch.cli('trust', scratch.write('forger.pub', FORGER_PEM))
  await scratch.cli('records', '--open', scratch.write('hostile.zip', zipOf(hostile)))

  // Not the usual app, which fails on the errors that each refusal logs.
  const app = await launch(scratch.folder)
  await app.go('Records')
  await app.page.getByRole('row', { name: /Opened/ }).click()
  await expect(reportIn(app.page).getByRole('heading')).toHaveText('Rejected')
  await app.button('Export…').click()
  await app.page.getByRole('radio', { name: /Report as PDF/ }).check()
  await app.willSave(scratch.path('report.pdf'))
  await app.button('Save…').click()
  await expect(app.page.getByText('Saved report.pdf')).toBeVisible()
  await reportIn(app.page).getByText('More').click()
  await app.electron.close()

  expect((await pagesOf(scratch.path('report.pdf'))).join()).toMatch(/^Rejected\s+More$/)
  expect(server.requests).toEqual([])
  server.close()
})

test('the command line prints a draft with Electron, and marks every page', async ({ scratch }) => {
  const ben = colleague(scratch)
  const { run } = (await ben('replay', ...SEVEN_PAIRS, '--json')).json
  expect(await ben('report', run, '--out', scratch.path('draft.pdf'))).toMatchObject({ code: 0 })
  const pages = await pagesOf(scratch.path('draft.pdf'))
  expect(pages.length).toBeGreaterThan(2)
  for (const text of pages) expect(text.replaceAll(' ', '')).toContain('DRAFT·NOTSIGNED')
})
