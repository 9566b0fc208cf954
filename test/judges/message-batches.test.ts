import { expect, test } from 'vitest'
import { findings, openaiAt, refuse, serve, setUpTrial, steady } from '../support/trial'
import { anthropicAt, ENV, errorBody, serveBatches, succeeded } from './anthropic-server'

const trialAt = (service) => setUpTrial(anthropicAt(service), { env: ENV })
const sizes = ({ batches }) => batches.map(({ requests }) => requests.length)

test('a run is submitted, left, collected, and sent again only where it errored or expired', async () => {
  const service = await serveBatches()
  const { cli } = await trialAt(service)
  expect(await cli('resume', '--batch', '--allow')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('Waiting for 30'),
  })
  expect((await cli('resume')).code).toBe(4)
  expect(sizes(service)).toEqual([30])

  const mishaps = [{ type: 'expired' }, { type: 'errored', error: errorBody('api_error', 'Oops') }]
  service.end(service.batches[0], (request, at) => mishaps[at] ?? succeeded(request))
  expect((await cli('resume')).code).toBe(4)
  expect(sizes(service)).toEqual([30, 2])
  service.end(service.batches[1])

  const live = await setUpTrial(openaiAt(await serve(steady)))
  await live.work()
  expect(findings((await cli('resume', '--json')).json)).toEqual(findings(await live.results()))
})

test('batches may end in any order, and their calls are never bought live meanwhile', async () => {
  const service = await serveBatches()
  const { work } = await trialAt(service)
  await work({ batch: true, budgetCalls: 10 })
  await work({ budgetCalls: null })
  expect(sizes(service)).toEqual([10, 20])
  service.end(service.batches[1])
  expect((await work({ batch: false })).progress).toMatchObject({ done: 20, batched: 10 })
  service.end(service.batches[0])
  expect((await work({ collectOnly: true })).status).toBe('finished')
  expect(service.requests.filter(({ url }) => url === '/v1/messages')).toEqual([])
})

test('a batch whose id never arrived is found again, not bought twice', async () => {
  const service = await serveBatches({ onCreate: (response) => void response.destroy() })
  const { work } = await trialAt(service)
  expect((await work({ batch: true })).problem).toContain('broke')
  await work()
  service.end(service.batches[0])
  expect((await work()).status).toBe('finished')
  expect(sizes(service)).toEqual([30])
})

test('a batch that was refused is not waited for', async () => {
  const server = await serve((_body, _request, response) =>
    refuse(response, 401, errorBody('authentication_error', 'No')),
  )
  const run = await (await trialAt(server)).work({ batch: true })
  expect(run).toMatchObject({ problem: expect.stringContaining('Check the API key'), progress: { batched: 0 } })
})

test('cancelling keeps what a batch had answered', async () => {
  const service = await serveBatches()
  const { work, cli, run } = await trialAt(service)
  await work({ batch: true })
  expect((await cli('batch', 'cancel', run)).code).toBe(0)
  expect((await work({ collectOnly: true })).progress).toMatchObject({ done: 1, batched: 0 })
})

test('the key does not follow results to another host', async () => {
  const [service, elsewhere] = [await serveBatches(), await serve(() => ({}))]
  const { work } = await trialAt(service)
  await work({ batch: true })
  service.resultsHost = elsewhere.url
  service.end(service.batches[0])
  expect((await work()).problem).toContain('another host')
  expect(elsewhere.requests).toEqual([])
})
