import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { FORMATS } from '../../src/main/judges/batches/formats'
import { Packer } from '../../src/main/judges/batches/pack'
import { Meter } from '../../src/main/judges/work/meter'
import { setUp } from '../support/engine'
import { completion } from '../support/judge-server'
import { readJsonl } from '../support/paths'
import { findings, openaiAt, promptOf, serve, setUpTrial, somePairs, steady, verdictFor } from '../support/trial'
import { succeeded } from './anthropic-server'

const vllm = ({ custom_id, body }, judge = steady) => ({
  id: 'vllm-1',
  custom_id,
  response: { status_code: 200, request_id: 'vllm-batch-1', body: judge(body) },
  error: null,
})

async function exported(options) {
  const trial = await setUpTrial({ spec: 'openai:simulated', byFile: true }, options)
  const { call, run, path, write } = trial
  await call('batches.export', { run, path: path('requests.jsonl') })
  return {
    ...trial,
    requests: readJsonl(path('requests.jsonl')),
    bring: (lines) => call('batches.import', { run, paths: [write('results.jsonl', lines)] }),
  }
}

async function live(judge, options) {
  const trial = await setUpTrial(openaiAt(await serve(judge)), options)
  await trial.work()
  return findings(await trial.results())
}

test.each([
  ['openai', (request) => vllm(request)],
  ['anthropic', (request) => ({ custom_id: request.custom_id, result: succeeded(request) })],
])('a trial carried in %s files gives the result of the same replies live', async (kind, answer) => {
  const { cli, write, path } = setUp()
  const audit = ['audit', write('pairs.jsonl', somePairs(5)), '--criteria', 'accuracy', '--stop', 'never', '--json']
  const started = await cli(...audit, '--judge', `${kind}:simulated`, '--export', path('requests.jsonl'))
  expect(started.code).toBe(4)
  const requests = readJsonl(path('requests.jsonl'))
  for (const { custom_id } of requests) expect(custom_id).toMatch(/^[\w-]{1,64}$/)
  expect(readFileSync(path('requests.jsonl'), 'utf8')).not.toMatch(/pair-\d|"left"|-left-/)
  expect((await cli('resume')).stderr).toContain('batch file')

  const { json } = await cli(
    'batch',
    'import',
    started.json.run,
    write('out.jsonl', requests.map(answer).reverse()),
    '--json',
  )
  expect(findings(json)).toEqual(await live(steady))
})

test('an early stop falls on the same pair as it does live', async () => {
  const options = { pairs: somePairs(30), policy: { stop: 'early' } }
  const slotA = (body) => completion(verdictFor(promptOf(body), 'A'))
  const { requests, bring, results } = await exported(options)
  await bring(requests.map((request) => vllm(request, slotA)).reverse())
  expect(findings(await results())).toEqual(await live(slotA, options))
})

test('unknown, repeated and missing ids are reported, and importing twice changes nothing', async () => {
  const { requests, bring, call, run, path } = await exported()
  const [absent, errored, overLong, twice, ...rest] = requests
  expect(absent).toMatchObject({ method: 'POST', url: '/v1/chat/completions', body: { model: 'simulated' } })
  const lines = [
    { custom_id: errored.custom_id, response: null, error: { code: 'batch_expired', message: 'Expired' } },
    {
      custom_id: overLong.custom_id,
      response: { status_code: 400 },
      error: { message: 'maximum context length is 8' },
    },
    ...[twice, twice, { ...twice, custom_id: 'stranger' }, ...rest].map((request) => vllm(request)),
  ]
  const ids = { unknown: ['stranger'], repeated: [twice.custom_id], missing: [absent.custom_id, errored.custom_id] }
  expect(await bring(lines)).toEqual({ stored: 28, known: 1, failed: 1, ...ids })
  const state = () => Promise.all([call('runs.get', { run }), call('trials.results', { run })])
  const before = await state()
  expect(await bring(lines)).toEqual({ stored: 0, known: 29, failed: 1, ...ids })
  expect(await state()).toEqual(before)

  await call('batches.export', { run, path: path('again.jsonl') })
  expect(readJsonl(path('again.jsonl'))).toEqual([absent, errored])
  await bring([vllm(absent), vllm(errored)])
  expect((await call('trials.results', { run })).calls).toMatchObject({
    total: 30,
    unusable: { too_long: 1, failed: 0 },
  })
})

test('a wrong or damaged file is refused whole', async () => {
  const { requests, bring, call, run, workspace, path } = await exported()
  await expect(bring(requests)).rejects.toThrow('results.jsonl, line 1 is no batch result')
  await expect(bring([vllm({ ...requests[0], custom_id: 'other' })])).rejects.toThrow('No reply in results.jsonl')
  await expect(bring(`${JSON.stringify(vllm(requests[0]))}\n{"custom_id": "cut`)).rejects.toThrow('line 2')
  expect((await call('runs.estimate', { run })).answered).toBe(0)
  await expect(call('batches.export', { run, path: path('pairs.jsonl') })).rejects.toThrow('exists already')
  await expect(call('batches.export', { run, path: workspace, replace: true })).rejects.toThrow('the workspace')
})

test('a log with one orientation gets its swapped calls from a batch file', async () => {
  const { call, cli, write, path } = setUp()
  const pairs = somePairs(6)
  const judgments = write(
    'log.jsonl',
    pairs.map(({ id }) => ({ pair_id: id, first: 'left', winner: 'A' })),
  )
  const run = await call('trials.replay', { files: [write('pairs.jsonl', pairs)], judgments, criteria: ['accuracy'] })
  const out = ['batch', 'export', run, '--out', path('swapped.jsonl')]
  expect((await cli(...out)).stderr).toContain('Name the model')
  await cli(...out, '--model', 'simulated')
  const requests = readJsonl(path('swapped.jsonl'))
  expect(requests).toHaveLength(6)
  await call('batches.import', {
    run,
    paths: [
      write(
        'out.jsonl',
        requests.map((request) => vllm(request)),
      ),
    ],
  })
  expect((await call('trials.results', { run })).pairs).toEqual({ total: 6, consistent: 5, flipped: 1, undecided: 0 })
})

test('batches are split at the limits on requests and on bytes', () => {
  const missing = Array.from({ length: 7 }, (_, at) => ({ key: `${at}` }))
  const request = () => ({ system: '', prompt: 'é'.repeat(5000), schema: {} })
  const tally = { work: { judge: { spec: 'openai:m' } }, missing, meter: new Meter({}), request }
  const sizes = (limits) =>
    [...new Packer(tally, { run: 'run', format: { ...FORMATS.openai, limits } }).packs()].map(({ keys }) => keys.length)
  expect(sizes({ requests: 3, bytes: 1e9 })).toEqual([3, 3, 1])
  expect(sizes({ requests: 100, bytes: 25_000 })).toEqual([2, 2, 2, 1])
})
