import { execFile, spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { Random } from '../../src/main/statistics/random'
import { setUp } from '../support/engine'
import { completion } from '../support/judge-server'
import { BIN, readJsonl } from '../support/paths'
import { ms, report, timed, timedCli, times } from './measure'
import { scoresOn, writeWorkload } from './workload'

const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(1)} MB`

/** Answers at once, quoting slot A. It reads no more of a request than it needs for that. */
async function instantJudge() {
  const random = new Random(1)
  const server = createServer((request, response) => {
    if (!request.url.endsWith('/chat/completions')) return void response.writeHead(404).end()
    const chunks = []
    request
      .on('data', (chunk) => chunks.push(chunk))
      .on('end', () => {
        const body = Buffer.concat(chunks)
        const start = body.indexOf('# Dossier')
        const text = body.toString('utf8', start, start + 1500).replaceAll('\\n', ' ')
        response
          .setHeader('content-type', 'application/json')
          .end(JSON.stringify(completion({ scores: scoresOn(text, random) })))
      })
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

test('start-up', async () => {
  const bare = await timed(() => spawnSync(process.execPath, ['-e', '0']), 21)
  const help = await timed(() => expect(spawnSync(process.execPath, [BIN, '--help']).status).toBe(0), 21)
  report('voirdire --help', ms(help), `${times(help / bare)} node -e 0 (${ms(bare)}); target 3x`)
})

test('audit', async () => {
  const { path } = setUp()
  const url = await instantJudge()
  for (const pairs of [1000, 10_000]) {
    writeWorkload(pairs, path('pairs.jsonl'))
    const workspace = path(`${pairs}.voirdire`)
    const flags = [
      '--judge',
      'openai:instant',
      '--base-url',
      url,
      '--runs',
      '1',
      '--stop',
      'never',
      '--concurrency',
      '16',
    ]
    const [{ left, right }] = readJsonl(path('pairs.jsonl'))
    const loop = await promisify(execFile)(process.execPath, [
      join(import.meta.dirname, 'bare-loop.js'),
      `${url}/chat/completions`,
      left + right,
    ])
    const { time, memory, json } = await timedCli([
      'audit',
      path('pairs.jsonl'),
      ...flags,
      '--workspace',
      workspace,
      '--json',
    ])
    expect(json.scores.quotes.verified).toBeGreaterThan(0.95 * 10 * pairs)
    const rate = json.calls.total / (time / 1000)
    const bare = Number(loop.stdout)
    report(
      `audit, ${pairs} pairs: calls a second`,
      Math.round(rate),
      `${Math.round((100 * rate) / bare)}% of a bare loop (${Math.round(bare)}); target 9%`,
    )
    report(
      `audit, ${pairs} pairs: memory, stored`,
      `${memory} MB, ${megabytes(workspace)}`,
      pairs === 1000 ? 'target 200 MB, 26 MB' : '',
    )
  }
})

test('replay', async () => {
  const { path } = setUp()
  const taken = []
  for (const pairs of [1667, 16_667]) {
    writeWorkload(pairs, path('pairs.jsonl'), path('log.jsonl'))
    const { time, memory, json } = await timedCli([
      'replay',
      path('pairs.jsonl'),
      path('log.jsonl'),
      '--workspace',
      path(`${pairs}.voirdire`),
      '--json',
    ])
    expect(json.discards.rate).toBeCloseTo(0.4, 1)
    taken.push(time)
    report(
      `replay, ${json.calls.total} calls on ${megabytes(path('pairs.jsonl'))} of pairs`,
      `${ms(time)}, ${memory} MB`,
      taken.length > 1 ? `${times(time / taken[0])} a tenth; target 20 s, 500 MB, 12x` : '',
    )
  }
})
