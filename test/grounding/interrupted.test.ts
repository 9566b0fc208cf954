import { expect, test } from 'vitest'
import { completion } from '../support/judge-server'
import { readJsonl } from '../support/paths'
import { accuses, chat, clears, desk, GRADES, modelJudge, PRICE, serve, verdictsOf } from './support'

const KINDS = [
  ['right', 'It costs $29 per month.', 'not_made_up'],
  ['wrong', 'It costs $49 per month.', 'made_up'],
  ['empty', 'It costs $49 per month.', 'no_evidence: empty_search'],
  ['failed', 'It costs $49 per month.', 'no_evidence: search_failed'],
]
const CASES = Array.from({ length: 5 }, () => KINDS).flat()
const LOG = CASES.map(([kind, answer], at) => chat(`c${at}`, answer, {}, `${kind} ${at}`))
const VERDICTS = CASES.map(([, , verdict]) => verdict)

function search({ query }, _request, response) {
  if (query.startsWith('failed')) return void response.writeHead(500).end()
  return { fragments: query.startsWith('empty') ? [] : [{ id: 'price', text: PRICE }] }
}

const judge = (prompt) => (!prompt.includes(PRICE) ? GRADES : prompt.includes('$49') ? accuses('$49') : clears(PRICE))

test('a run carried in batch files is searched first, and judged from the replies', async () => {
  const { cli, write, path } = desk()
  const bot = await serve(search)
  const flags = ['--search', bot.url, '--judge', 'openai:simulated', '--export', path('requests.jsonl'), '--json']
  const started = await cli('ground', write('log.jsonl', LOG), ...flags)
  expect(started.code).toBe(4)

  const replies = readJsonl(path('requests.jsonl')).map(({ custom_id, body }) => ({
    custom_id,
    response: { status_code: 200, body: completion(judge(body.messages.at(-1).content)) },
  }))
  const bring = (lines) => cli('batch', 'import', started.json.run, write('replies.jsonl', lines), '--json')
  expect((await bring(replies.slice(10))).code).toBe(4)
  const { code, json } = await bring(replies.slice(0, 10))
  expect([code, verdictsOf(json), bot.requests.length]).toEqual([1, VERDICTS, LOG.length])
})

test('a run killed among its searches, and again among its calls, resumes with only what is missing', async () => {
  const { cli, write } = desk()
  let running
  const killingAt = (nth, answer) => {
    let seen = 0
    return (...request) => {
      if (++seen === nth) running.child.kill('SIGKILL')
      return answer(...request)
    }
  }
  const bot = await serve(killingAt(12, search))
  const { server } = await modelJudge(killingAt(12, judge))
  const calls = ['--concurrency', '2', '--json']
  const flags = ['--search', bot.url, '--judge', 'openai:simulated', '--base-url', server.url, ...calls]
  await (running = cli('ground', write('log.jsonl', LOG), ...flags))
  expect(server.requests).toEqual([])
  await (running = cli('resume', ...calls))

  const { code, json } = await cli('resume', ...calls)
  expect([code, verdictsOf(json)]).toEqual([1, VERDICTS])
  expect(bot.requests.length).toBeLessThanOrEqual(LOG.length + 4)
  expect(server.requests.length).toBeLessThanOrEqual(LOG.length + 2)
})
