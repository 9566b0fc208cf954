import { readFileSync } from 'node:fs'
import { startServer } from '../support/judge-server'
import { expect, launch, test } from './app'
import { addProvider } from './judges'

/** Launches the app with both of its network stacks logging: Chromium's to a file, and Node's to the console. */
async function launchWatched(scratch) {
  const log = scratch.path('net-log.json')
  const app = await launch(scratch.folder, { args: [`--log-net-log=${log}`], env: { NODE_DEBUG: 'net' } })
  let printed = ''
  app.electron.process().stderr.on('data', (text) => (printed += text))
  async function close() {
    await app.electron.close()
    const { events } = JSON.parse(readFileSync(log, 'utf8'))
    const places = events.flatMap(({ params }) => params?.url ?? params?.host ?? params?.address ?? [])
    return {
      chromium: places.filter((place) => !place.startsWith('app:')),
      node: printed.match(/createConnection/g) ?? [],
    }
  }
  return { app, close }
}

test('from launch to a signed record, the app makes no network request', async ({ scratch }) => {
  const { app, close } = await launchWatched(scratch)
  const { page } = app
  await app.button('Run the sample audit').click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
  for (const screen of ['Library', 'Controls', 'Dossiers', 'Grounding', 'Records', 'Judges', 'Workspace', 'Trials'])
    await app.go(screen)
  await page.getByRole('row', { name: /Sample/ }).click()
  await app.button('Report and sign').click()
  await app.button('Sign…').click()
  await page.getByRole('radio', { name: /^Reject/ }).check()
  await page.getByRole('textbox', { name: 'Reason' }).pressSequentially('Verdikts folow the slot.')
  await app.button('New key…').click()
  await page.getByLabel('Your name').fill('Analyst')
  for (const label of ['New passphrase', 'The same again']) await page.getByLabel(label).fill('a long passphrase')
  await app.willSave(scratch.path('analyst.key'))
  await app.button('Save key…').click()
  await expect(page.getByRole('dialog', { name: 'New signing key' })).toBeHidden()
  await app.willSave(scratch.path('record.zip'))
  await page.getByLabel('Passphrase', { exact: true }).fill('a long passphrase')
  await app.button('Sign and save…').click()
  await expect(page.frameLocator('iframe[title="Report"]').getByText('Decision: Reject')).toBeVisible()

  expect(await close()).toEqual({ chromium: [], node: [] })
  expect(
    (await scratch.cli('verify', scratch.path('record.zip'), '--trust', scratch.path('analyst.key.pub'))).code,
  ).toBe(0)
})

test('both logs would show a request, and the page itself can make none', async ({ scratch }) => {
  const server = await startServer(() => ({ data: [] }))
  const { app, close } = await launchWatched(scratch)
  expect(
    await app.page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'sent',
          () => 'blocked',
        ),
      server.url,
    ),
  ).toBe('blocked')
  expect(server.requests).toEqual([])

  await app.electron.evaluate(
    ({ session }, url) =>
      session
        .fromPartition('unguarded')
        .fetch(url)
        .then(() => null),
    server.url,
  )
  await app.go('Judges')
  await addProvider(app, server.url)
  await expect.poll(() => server.requests.length).toBeGreaterThan(1)
  const { chromium, node } = await close()
  server.close()
  expect(chromium).toContain(`${server.url}/`)
  expect(node).not.toEqual([])
})
