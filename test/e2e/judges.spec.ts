import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { completion, fencedText, startServer } from '../support/judge-server'
import { readJsonl } from '../support/paths'
import { test as base, expect } from './app'
import { addProvider } from './judges'

const KEY = 'sk-invented-for-tests'
const PAIRS = Array.from({ length: 8 }, (_, at) => ({
  id: `pair-${at}`,
  left: `Target ${at} was inhibited in every assay.`,
  right: `Target ${at} was inhibited in most assays.`,
}))

function alwaysA({ messages, response_format }) {
  const quote = fencedText(messages[1].content, 'DOCUMENT A')
  const criteria = response_format.json_schema.schema.properties.scores.items.properties.criterion.enum
  return completion({ scores: criteria.map((criterion) => ({ criterion, quote, quote_from: 'A', winner: 'A' })) })
}

const test = base.extend({
  /** It needs a key. After `holdAfter(n)` it answers n more calls, and keeps the rest until `release()`. */
  server: async ({}, provide) => {
    let left = Infinity
    let gate = Promise.withResolvers()
    const server = await startServer(async (body, { headers }, response) => {
      if (headers.authorization !== `Bearer ${KEY}`) return void response.writeHead(401).end('{"error": "Bad key"}')
      if (!body) return { data: [{ id: 'simulated-large' }, { id: 'simulated-small' }] }
      if (left-- <= 0) await gate.promise
      return alwaysA(body)
    })
    await provide({
      ...server,
      holdAfter(count) {
        left = count
        gate = Promise.withResolvers()
      },
      release: () => gate.resolve(),
    })
    server.close()
  },
})

async function newTrial(app, scratch, chooseJudge) {
  await app.go('Trials')
  await app
    .button(/New trial/)
    .first()
    .click()
  await app.willOpen(scratch.write('pairs.jsonl', PAIRS))
  await app.button('Import pairs…').click()
  await expect(app.page.getByText('1 chosen')).toBeVisible()
  await chooseJudge()
  await app.page.getByLabel('Stop as soon as').uncheck()
  await app.inspect('judge-picker')
  await app.button('Start trial').click()
}

const nameModel = (app) => app.page.getByLabel('Model', { exact: true }).fill('simulated-small')
const progress = (app) => app.page.getByRole('region', { name: 'Progress' })
const outcome = (app) => app.page.getByRole('region', { name: 'Outcome' })

test('a provider is added, tested, priced and tried, and its key is saved nowhere in the clear', async ({
  app,
  server,
  scratch,
}) => {
  const { page } = app
  await app.go('Judges')
  await app.inspect('judges-empty')
  await addProvider(app, server.url, { key: 'a-wrong-key' })
  await expect(page.getByRole('alert')).toContainText('Check the API key')
  await app.button('Dismiss').click()
  await app.button('Edit').click()
  await page.getByLabel('API key').fill(KEY)
  await page.getByLabel('Name').fill('Lab server')
  await app.inspect('provider')
  await app.button('Save').click()
  await app.button('Test connection').click()
  await expect(page.getByText('It answers, with 2 models.')).toBeVisible()

  await app.button('Set a price').first().click()
  await page.getByLabel('input tokens').fill('3')
  await page.getByLabel('output tokens').fill('15')
  await page.keyboard.press('Enter')
  await expect(app.button('3.00 in, 15.00 out')).toBeVisible()
  await app.button('Try openai:simulated-small').click()
  await expect(page.getByRole('dialog')).toContainText('"winner":"A"')
  await app.button('Close').click()
  await app.inspect('judges')

  const files = readdirSync(scratch.folder, { withFileTypes: true }).filter((entry) => entry.isFile())
  for (const { name } of files) expect(readFileSync(join(scratch.folder, name), 'latin1')).not.toContain(KEY)
  await app.button('Delete').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No providers yet')).toBeVisible()
})

test('a trial is estimated, stopped by its budget, paused, and resumed after the engine dies', async ({
  app,
  server,
  scratch,
}) => {
  const { page } = app
  await newTrial(app, scratch, () => addProvider(app, server.url, { key: KEY }).then(() => nameModel(app)))
  const dialog = page.getByRole('dialog', { name: /with openai:simulated-small/ })
  await expect(dialog).toContainText('Calls48')
  await dialog.getByText('Price, budget and pace').click()
  await dialog.getByLabel('input tokens').fill('3')
  await dialog.getByLabel('output tokens').fill('15')
  await dialog.getByLabel('Budget in calls').fill('12')
  await dialog.getByLabel('Calls in flight').fill('2')
  await app.inspect('start-run')
  await dialog.getByRole('button', { name: 'Start' }).click()
  await expect(progress(app)).toContainText('the budget of 12 calls')
  await app.inspect('run-stopped')

  const resume = async () => {
    await app
      .button(/^Resume/)
      .last()
      .click()
    await dialog.getByLabel('Budget in calls').fill('100')
    await dialog.getByRole('button', { name: 'Resume' }).click()
  }
  server.holdAfter(6)
  await resume()
  await expect(progress(app)).toContainText('18 of 48 calls')
  await app.inspect('run-progress')
  await app.button('Pause').click()
  await expect(progress(app)).toContainText('waiting for 2 calls')
  server.release()
  await expect(progress(app)).toContainText('Paused. 20 of 48 calls')

  server.holdAfter(4)
  await resume()
  await expect(progress(app)).toContainText('24 of 48 calls')
  await app.electron.evaluate(({ app: own }) =>
    process.kill(own.getAppMetrics().find(({ name }) => name === 'Voir Dire worker').pid, 'SIGKILL'),
  )
  await expect(page.getByRole('alert').last()).toContainText('keeps every reply')
  server.release()
  await resume()
  await expect(outcome(app)).toContainText('Rejected')
  expect(server.requests.filter(({ body }) => body)).toHaveLength(48 + 2)
})

test('another machine is named before anything goes to it', async ({ app, scratch }) => {
  const judge = { spec: 'openai:remote', baseUrl: 'https://judge.invalid/v1' }
  const input = { files: [scratch.write('pairs.jsonl', PAIRS)], judge }
  await app.page.evaluate((request) => window.voirdire.send('engine', 'trials.create', request), input)
  await app.page.getByRole('row', { name: /openai:remote/ }).click()
  await app.button('Start…').click()
  await expect(app.page.getByRole('dialog')).toContainText('send documents to https://judge.invalid')
  await expect(app.button('Allow and start')).toBeVisible()
  await app.inspect('consent')
  await app.button('Cancel').click()
  await expect(progress(app)).toContainText('Not started')
})

test('a trial crosses an air gap in files', async ({ app, scratch }) => {
  await newTrial(app, scratch, async () => {
    await app.page.getByLabel('Judge', { exact: true }).selectOption('file:openai')
    await nameModel(app)
  })
  await app.willSave(scratch.path('requests.jsonl'))
  await app.button('Export requests…').click()
  await expect(app.page.getByRole('dialog')).toContainText('48 requests saved')
  const results = readJsonl(scratch.path('requests.jsonl')).map(({ custom_id, body }) => ({
    custom_id,
    response: { status_code: 200, body: alwaysA(body) },
  }))
  await app.willOpen(scratch.write('some.jsonl', results.slice(5)))
  await app.button('Import replies…').click()
  await expect(app.page.getByRole('dialog')).toContainText('5 ids still without an answer')
  await app.inspect('batch-files')
  await app.willOpen(scratch.write('all.jsonl', results))
  await app.button('Import replies…').click()
  await expect(app.page.getByRole('dialog')).toContainText('5 replies stored')
  await app.button('Close').click()
  await expect(outcome(app)).toContainText('Rejected')
})
