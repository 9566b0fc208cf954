import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { endpointOf } from '../../src/main/judges/endpoint'
import { isThisMachine } from '../../src/shared/judge-spec'
import { setUp } from '../support/engine'
import { openaiAt, refuse, serve, setUpTrial, somePairs, steady } from '../support/trial'

const KEY = 'sk-invented-for-tests'
const REMOTE = { spec: 'openai:m', baseUrl: 'https://judge.invalid/v1' }

test('only loopback addresses are this machine', () => {
  const local = ['http://localhost:1', 'http://127.0.0.2', 'http://[::1]:8080', 'http://LOCALHOST']
  const remote = ['http://127.0.0.1.invalid', 'http://localhost.invalid', 'http://localhost@judge.invalid']
  expect([...local, ...remote].filter(isThisMachine)).toEqual(local)
})

test('another machine needs consent, which can be given and withdrawn', async () => {
  const { call, run } = await setUpTrial(REMOTE)
  const needed = async () => (await call('runs.estimate', { run })).consents
  const consent = { to: 'documents', target: 'https://judge.invalid' }
  expect(await needed()).toEqual([consent])
  await expect(call('runs.work', { run, collectOnly: true })).rejects.toThrow('send documents to https://judge.invalid')

  await call('judges.allow', { judge: REMOTE })
  expect([await needed(), (await call('judges.settings', {})).consents]).toEqual([[], [consent]])
  await call('judges.revoke', { target: consent.target })
  expect(await needed()).toEqual([consent])
})

test('Ollama’s cloud models count as another machine', async () => {
  const consents = (spec) => setUp().call('judges.consents', { judge: { spec } })
  expect(await consents('ollama:big:120b')).toEqual([])
  expect(await consents('ollama:big:120b-cloud')).toEqual([{ to: 'documents', target: 'https://ollama.com' }])
})

test('a stored run cannot draw a key from the environment by itself', async () => {
  const server = await serve(steady)
  const { call, run, work } = await setUpTrial(openaiAt(server), { env: { OPENAI_API_KEY: KEY } })
  await expect(call('runs.work', { run })).rejects.toThrow('send the key')
  expect(server.requests).toEqual([])
  await work()
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`)
})

test('a maker’s key is not given to another host', () => {
  const keyAt = (baseUrl) => endpointOf({ env: { OPENAI_API_KEY: KEY } }, 'openai', { spec: 'openai:m', baseUrl }).key
  expect(['https://api.openai.com/v1', REMOTE.baseUrl, 'http://api.openai.com/v1'].map(keyAt)).toEqual([
    KEY,
    undefined,
    undefined,
  ])
})

test('a key that a server repeats is in no output and no file', async () => {
  const server = await serve((_body, { headers }, response) =>
    refuse(response, 401, { error: `Bad ${headers.authorization}` }),
  )
  const { cli, write, folder } = setUp({ env: { MY_KEY: KEY } })
  const pairs = write('pairs.jsonl', somePairs(2))
  const { code, stdout, stderr } = await cli(
    'audit',
    pairs,
    '--judge',
    'openai:m',
    '--base-url',
    server.url,
    '--key-env',
    'MY_KEY',
    '--json',
  )
  expect([code, stderr]).toEqual([4, expect.stringContaining('Bad Bearer [key]')])
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  expect(
    [stdout, ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))].join(),
  ).not.toContain(KEY)
})
