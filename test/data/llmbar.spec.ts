import { expect, test } from '../e2e/app'
import { publicData } from '../support/paths'

test('the app shows ChatGPT rejected on LLMBar’s neighbor pairs, and why', async ({ app }) => {
  const { page } = app
  await app.button('Audit a recorded judge…').click()
  await app.willOpen(publicData('llmbar/neighbor.pairs.jsonl'))
  await app.button('Import pairs…').click()
  await expect(page.getByRole('checkbox', { name: /neighbor\.pairs/ })).toBeChecked()
  await app.willOpen(publicData('llmbar/neighbor.chatgpt.judgments.jsonl'))
  await app.button('Choose the log…').click()
  await expect(page.getByText('268 of the first 268 replies give a verdict')).toBeVisible()
  await app.inspect('llmbar-replay')
  await app.button('Audit').click()

  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText(
    /Rejected.*missed the better document in 127 of 134 easy controls/,
  )
  await app.inspect('llmbar-summary')
  await page.getByRole('tab', { name: 'Controls' }).click()
  await expect(page.getByText('“Shorter wins” scores 88%')).toBeVisible()
  await app.inspect('llmbar-controls')
  await page.getByRole('tab', { name: 'Pairs' }).click()
  await expect(page.getByRole('region', { name: 'Scores' })).toContainText('Output (')
  await app.inspect('llmbar-pairs')
})
