import { readFileSync } from 'node:fs'
import { startServer } from '../support/judge-server'
import { expect, test } from './app'

const PRICE = 'The Starter plan costs $29 per month and includes email support.'

const logOf = (scratch) =>
  scratch.write(
    'chats.csv',
    `time,question,answer\n${new Date().toISOString()},What does the Starter plan cost?,It costs $49 per month.\n`,
  )

test('the sample desk: counts open their answers, beside their fragments, and the gaps export', async ({
  app,
  scratch,
}) => {
  const { page } = app
  await app.go('Grounding')
  await app.inspect('grounding-empty')
  await app.button('See an invented support desk').click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('made something up in 3 of the 15 answers')
  await expect(page.getByText('7 had no fragments behind them')).toBeVisible()
  await app.inspect('grounding-summary')

  await app.button(/^Made up/).click()
  await expect(page.getByRole('grid', { name: 'Answers' }).getByRole('row')).toHaveCount(4)
  await expect(page.getByRole('region', { name: 'The answer' }).locator('mark')).toContainText('25% off')
  await expect(page.getByRole('region', { name: 'Its fragments' })).toContainText('20% off')
  await app.inspect('grounding-made-up')

  await page.getByLabel('Show').selectOption('not_made_up')
  await expect(page.getByRole('region', { name: 'Its fragments' }).locator('mark')).toContainText('costs $39')
  await page.getByLabel('Show').selectOption('discarded')
  await expect(page.getByText('Quote not found')).toBeVisible()
  await app.inspect('grounding-discarded')

  await page.getByRole('tab', { name: /Gaps/ }).click()
  await app.willSave(scratch.path('gaps.csv'))
  await app.button('Export CSV…').click()
  await expect(page.getByText('Saved gaps.csv')).toBeVisible()
  expect(readFileSync(scratch.path('gaps.csv'), 'utf8')).toContain('1,Can I take deposits when clients book?,4,4')
  await app.inspect('grounding-gaps')
  await page.getByRole('row', { name: /mobile app/ }).click()
  await expect(page.getByText('the judge was not asked whether this answer is made up')).toBeVisible()
})

test('a snapshot stands in for the bot’s search, and its accusation is confirmed from the keyboard', async ({
  app,
  scratch,
}) => {
  const { page } = app
  await app.go('Grounding')
  await app.button('New run…').click()
  await app.willOpen(logOf(scratch))
  await app.button('Choose the log…').click()
  await expect(page.getByText('1 answer in 1 conversation')).toBeVisible()

  scratch.write('kb/billing/prices.md', `# Prices\n\n${PRICE}`)
  await page.getByRole('dialog').getByRole('button', { name: 'New snapshot…' }).click()
  await app.willOpen(scratch.path('kb'))
  await app.button('A folder of documents…').click()
  await app.button('Take snapshot').click()
  await expect(page.getByLabel('Snapshot', { exact: true })).toContainText('kb')
  await app.inspect('grounding-new')
  await app.button('Start run').click()

  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Inconclusive')
  await app.button(/^Made up/).click()
  await expect(page.getByRole('region', { name: 'The answer' }).locator('mark')).toHaveText('$49')
  await page.keyboard.press('m')
  await page.getByLabel('Reason, for the record').fill('The price list says $29')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Rejected', { exact: true })).toBeVisible()

  await app.button('Back to grounding').click()
  await page.getByRole('tab', { name: 'Snapshots' }).click()
  await page.getByLabel('Try a question').fill('How much is Starter?')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('article')).toContainText(PRICE)
  await app.inspect('grounding-snapshots')
})

test('the bot’s own search is described once, saved as a profile, and used again', async ({ app, scratch }) => {
  const { page } = app
  const server = await startServer(() => ({ hits: [{ text: PRICE }] }))
  await app.go('Grounding')
  await app.button('New run…').click()
  await app.willOpen(logOf(scratch))
  await app.button('Choose the log…').click()
  await page.getByLabel('The bot’s own search').check()
  await page.getByLabel('URL of the bot’s search').fill(server.url)
  await page.getByText('The shape of the request and the reply').click()
  await page.getByLabel('Request', { exact: true }).fill('{"q": "{{query}}"}')
  await page.getByLabel('List of fragments, as a path').fill('hits')
  await app.inspect('grounding-own-search')
  await app.button('Save as a profile').click()
  await page.getByLabel('Name', { exact: true }).fill('Production')
  await app.button('Save').click()
  await app.button('Start run').click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')

  await app.button('Run again…').click()
  await page.getByLabel('Logged by the bot').check()
  await page.getByLabel('Search profile').selectOption('Production')
  await expect(page.getByLabel('URL of the bot’s search')).toHaveValue(server.url)
  await app.button('Start run').click()
  await expect
    .poll(() => server.requests.map(({ body }) => body.q))
    .toEqual(Array(2).fill('What does the Starter plan cost?'))
  server.close()
})

test('undated conversations are given a time before they are judged, and keep it in the next run', async ({
  app,
  scratch,
}) => {
  const { page } = app
  const server = await startServer(() => ({ fragments: [{ text: PRICE }] }))
  await app.go('Grounding')
  await app.button('New run…').click()
  await app.willOpen(scratch.write('chats.csv', 'question,answer\nWhat does Starter cost?,It costs $49 per month.\n'))
  await app.button('Choose the log…').click()
  await page.getByLabel('The bot’s own search').check()
  await page.getByLabel('URL of the bot’s search').fill(server.url)
  await expect(page.getByText('Say when the conversations took place.')).toBeVisible()
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 16)
  await page.getByLabel('Time of undated conversations').fill(yesterday)
  await app.button('Start run').click()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Rejected')
  server.close()

  await app.button('Run again…').click()
  await expect(page.getByLabel('Time of undated conversations')).toHaveValue(yesterday)
})
