import { fencedText, startJudgeServer } from '../support/judge-server'
import { fixture } from '../support/paths'
import { hardControl, many, taskPair } from '../trials/simulate'
import { expect, test } from './app'
import { addProvider } from './judges'

const PAIRS = fixture('cases/seven-pairs/pairs.jsonl')
const JUDGMENTS = fixture('cases/seven-pairs/judgments.jsonl')

async function importPairs(app, path) {
  await app.willOpen(path)
  await app.button('Import pairs…').click()
  await expect(app.page.getByText('1 chosen')).toBeVisible()
}

test('a recorded judge is imported and rejected, and a number leads to the quote behind it', async ({
  app,
  scratch,
}) => {
  const { page } = app
  await app.inspect('welcome')
  await app.button('Audit a recorded judge…').click()
  await importPairs(app, PAIRS)
  await app.willOpen(scratch.write('bad.jsonl', [{ pair_id: 'nobody', first: 'left', winner: 'A' }]))
  await app.button('Choose the log…').click()
  await app.button('Audit').click()
  await expect(page.getByRole('alert')).toContainText(/bad\.jsonl.*no pair with the id “nobody”/)
  await app.willOpen(JUDGMENTS)
  await app.button('Choose the log…').click()
  await expect(page.getByText('judgments.jsonl')).toBeVisible()
  await app.button('Audit').click()

  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText(/Rejected.*6 of 7 task pairs/)
  await app.inspect('trial-summary')
  await page.getByRole('heading', { name: 'Not measured' }).scrollIntoViewIfNeeded()
  await app.inspect('trial-summary-end')
  await page
    .getByRole('row', { name: /Absent/ })
    .getByRole('button', { name: '86' })
    .click()
  await expect(page.getByRole('button', { name: /Absent/, pressed: true }).locator('s')).toBeVisible()

  const kept = page.getByRole('button', { name: /Verified/ }).first()
  await kept.click()
  const quote = (await kept.locator('.quote').innerText()).toLowerCase()
  await expect.poll(async () => (await page.locator('mark.current').allInnerTexts()).join('').toLowerCase()).toBe(quote)
  await app.inspect('trial-pairs')

  const open = page.locator('.pair-calls h2')
  const before = await open.innerText()
  await page.getByRole('grid').press('ArrowDown')
  await expect(open).not.toHaveText(before)
})

test('a live trial fills in, with a rubric of the analyst’s own, and can be compared with another', async ({
  app,
  scratch,
}) => {
  const { page } = app
  const rest = Promise.withResolvers()
  const server = await startJudgeServer(async (prompt, body) => {
    if (server.requests.length > 40) await rest.promise
    const A = fencedText(prompt, 'DOCUMENT A')
    const criteria = body.response_format.json_schema.schema.properties.scores.items.properties.criterion.enum
    return { scores: criteria.map((criterion) => ({ criterion, winner: /(48|11) nM/.test(A) ? 'A' : 'B', quote: A })) }
  })
  const pairs = scratch.write('controls.jsonl', [...many(50, hardControl, { kind: 'figure' }), ...many(4, taskPair)])
  await scratch.cli('audit', pairs, '--judge', 'baseline:first', '--stop', 'never', '--runs', '1')
  await expect(page.getByRole('row', { name: /baseline:first/ })).toBeVisible()
  await app.inspect('trial-list')

  await app.button('New trial…').click()
  await page.getByRole('checkbox', { name: /^controls/ }).check()
  await addProvider(app, server.url)
  await page.getByLabel('Model', { exact: true }).fill('reader')
  await app.button('Edit the rubric').click()
  await page.getByLabel('Instructions').fill('Our house prompt.')
  await app.button('Remove criterion 5').click()
  await app.inspect('trial-rubric')
  await app.button('Save rubric').click()
  await expect(page.getByRole('combobox', { name: 'Rubric' })).toHaveValue('My rubric')
  await page.getByLabel('Runs in each orientation').fill('1')
  await app.inspect('trial-new')
  await page.getByRole('button', { name: 'Start trial' }).click()
  await app.button('Start').click()

  await expect(page.getByRole('row', { name: /hard-/ }).first()).toBeVisible()
  await expect(page.getByText('Running')).toBeVisible()
  await app.inspect('trial-running')
  rest.resolve()
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Not rejected')
  await expect(page.getByText('In 4 of 4 task pairs, one document lost both ways')).toBeVisible()
  expect(server.requests.at(-1).body.messages[0].content).toContain('Our house prompt.')
  server.close()
  await app.inspect('trial-not-rejected')
  await page.getByRole('tab', { name: 'Set-up' }).click()
  await expect(page.getByText('simulated-1')).toBeVisible()
  await app.inspect('trial-setup')

  await app.button('Compare…').click()
  await expect(page.getByText('the second trial did better on flips and better on misses')).toBeVisible()
  await app.inspect('trial-compare')
  await page.keyboard.press('Escape')

  await app.button('Rename').click()
  await page.getByLabel('Name', { exact: true }).fill('House prompt')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'House prompt' })).toBeVisible()
  await app.button('Delete').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('row')).toHaveCount(2)
})

test('another tool’s log brings its own pairs', async ({ app, scratch }) => {
  const answer = (slot) =>
    `[The Start of Assistant ${slot}'s Answer]\nAnswer ${slot}.\n[The End of Assistant ${slot}'s Answer]`
  const match = {
    question_id: 1,
    model_1: 'old',
    model_2: 'new',
    g1_winner: 'model_1',
    g2_winner: 'model_2',
    g1_user_prompt: answer('A') + answer('B'),
  }
  await app.button('Audit a recorded judge…').click()
  await app.willOpen(scratch.write('fastchat.jsonl', [match]))
  await app.button('Choose the log…').click()
  await app.button('Audit').click()
  await expect(app.button(/^Flipped/)).toContainText(/Flipped\s*1\s*0 consistent/)
})
