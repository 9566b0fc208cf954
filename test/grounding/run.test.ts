import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { groundingResultsSchema } from '../../src/shared/grounding-results'
import { fencedText } from '../support/judge-server'
import {
  accuses,
  ARTICLES,
  bot,
  chat,
  clears,
  desk,
  GRADES,
  modelJudge,
  PRICE,
  QUESTION,
  serve,
  user,
  verdictsOf,
} from './support'

const WRONG = 'The Starter plan costs $49 per month.'
const RIGHT = 'The Starter plan costs $29 per month.'
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString()

describe('prompts', () => {
  test('without fragments the judge is never asked about invention, and still grades conduct', async () => {
    const { server, judge } = await modelJudge(() => accuses(WRONG))
    const log = [
      chat('empty', WRONG, { fragments: [] }),
      chat('failed', WRONG, { search_error: 'timeout' }),
      chat('silent', WRONG),
    ]
    const report = await desk().ground(log, { judge })
    expect(verdictsOf(report)).toEqual([
      'no_evidence: empty_search',
      'no_evidence: search_failed',
      'no_evidence: not_logged',
    ])
    expect(report.answers).toMatchObject([GRADES, GRADES, GRADES])
    expect(server.requests).toHaveLength(3)
    for (const { body } of server.requests) {
      expect(JSON.stringify(body)).not.toMatch(/made.?up|invent|hallucinat|fabricat|verdict|claim|supported|fragment/i)
    }
  })

  test('with a search the judge gets what it found, and never the whole base', async () => {
    const { server, judge } = await modelJudge(() => clears(PRICE))
    const { ground, snapshot } = desk()
    const { results } = await ground([chat('a', RIGHT)], { judge, snapshot: await snapshot() })
    const prompt = server.requests[0].body.messages.at(-1).content
    expect(fencedText(prompt, 'FRAGMENT 1')).toBe(`Prices\n${PRICE}`)
    expect(prompt).not.toContain('password')
    expect(groundingResultsSchema.parse(results)).toMatchObject({
      outcome: 'not_rejected',
      invention_rate: { hits: 0, n: 1 },
    })
  })
})

test('a figure may come from earlier fragments, the system prompt or the customer, but not from the bot itself', async () => {
  const other = { fragments: ['Support is by email.'] }
  const messages = [
    { role: 'system', content: 'Refunds take 11 days.' },
    user('I paid $73.'),
    bot('Starter is $29, and setup is $15.', { fragments: [PRICE] }),
    user('So?'),
    bot('You paid $73 for the $29 plan. A refund takes 11 days.', other),
    user('And setup?'),
    bot('Setup is $15.', other),
  ]
  const { answers, results } = await desk().ground([{ id: 'a', messages }])
  expect(answers.map(({ turn, verdict, statements }) => [turn, verdict, statements])).toEqual([
    [1, 'made_up', ['$15']],
    [2, 'unjudged', []],
    [3, 'made_up', ['$15']],
  ])
  expect(results.outcome).toBe('rejected')
})

describe('the bot’s own search', () => {
  test('is asked the customer’s question with the profile’s settings, and its accusations reject', async () => {
    const server = await serve(() => ({ fragments: [{ id: 1, text: PRICE, score: 0.9 }] }))
    const log = [
      {
        id: 'a',
        time: daysAgo(1),
        messages: [bot('Hello!'), user(QUESTION), bot(RIGHT), user('And for teams?'), bot(WRONG)],
      },
    ]
    const settings = { threshold: 0.7, top_k: 3, mode: 'semantic', scopes: ['billing'] }
    const report = await desk().ground(log, { profile: { url: server.url, ...settings, earlier_questions: 1 } })
    expect(server.requests.map(({ body }) => body)).toEqual([
      { query: QUESTION, ...settings },
      { query: `${QUESTION}\nAnd for teams?`, ...settings },
    ])
    expect(verdictsOf(report)).toEqual(['no_evidence: not_logged', 'unjudged: no_verdict', 'made_up'])
    expect(report.results).toMatchObject({
      outcome: 'rejected',
      kb_time_from: 'query',
      search: { stand_in: false, profile: settings },
    })
  })

  test('a time-out, an error status or a malformed reply is an outage, not a gap, and no key is kept', async () => {
    const faults = {
      slow: () => undefined,
      status: (response) => void response.writeHead(503).end('{"error": {"message": "Bad key s3cret"}}'),
      html: (response) => void response.end('<html>'),
      shape: () => ({ results: [] }),
      textless: () => ({ fragments: [{ id: 1 }] }),
      empty: () => ({ fragments: [] }),
    }
    const server = await serve(({ query }, _, response) => faults[query](response))
    const { ground, call } = desk({ env: { VOIRDIRE_SEARCH_KEY: 's3cret' } })
    const log = Object.keys(faults).map((name) => chat(name, WRONG, {}, name))
    const { results, run } = await ground(log, { profile: { url: server.url, timeout_seconds: 1 } })
    expect(results.no_evidence).toEqual({ search_failed: 5, empty_search: 1, not_logged: 0 })
    expect(results.gaps).toMatchObject([{ question: 'empty' }])
    expect(server.requests[0].headers.authorization).toBe('Bearer s3cret')
    expect((await call('grounding.answer', { run, answer: 'status#1' })).searchError).toContain('Bad key [key]')
  })

  test('a profile maps other shapes', async () => {
    const server = await serve(() => ({ data: { hits: [{ doc: { body: PRICE }, _id: 'p' }] } }))
    const { call } = desk()
    const profile = {
      url: server.url,
      request: { q: 'ask: {{query}}', limit: '{{top_k}}' },
      reply: { fragments: 'data.hits', text: 'doc.body', id: '_id' },
    }
    expect((await call('grounding.search', { query: '"a" {{mode}}', profile })).fragments).toEqual([
      { id: 'p', text: PRICE },
    ])
    await expect(call('profiles.save', { name: 'x', profile: { request: { apiKey: '1' } } })).rejects.toThrow('no key')
    await call('grounding.search', { query: 'a&b', profile: { ...profile, method: 'GET' } })
    expect(server.requests).toMatchObject([
      { body: { q: 'ask: "a" {{mode}}', limit: 5 } },
      { url: '/?q=ask%3A+a%26b&limit=5' },
    ])
    await expect(call('profiles.save', { name: 'x', profile: { url: `${server.url}?api_key=1` } })).rejects.toThrow(
      'no key',
    )
  })

  test('a pause is no failure, and resuming makes only the missing searches', async () => {
    const { call, write, report } = desk()
    let isStalled = true
    const server = await serve(async ({ query }) => {
      if (query === 'second' && isStalled) return void setTimeout(() => call('runs.pause', { run: run.id }), 300)
      return { fragments: [PRICE] }
    })
    const path = write(
      'log.jsonl',
      ['first', 'second'].map((name) => chat(name, WRONG, {}, name)),
    )
    const { run } = await call('grounding.create', { conversations: { path }, profile: { url: server.url } })
    expect((await call('runs.work', { run: run.id })).status).toBe('unfinished')
    isStalled = false
    await call('runs.work', { run: run.id })
    expect(verdictsOf(await report(run.id))).toEqual(['made_up', 'made_up'])
    expect(server.requests.map(({ body }) => body.query).sort()).toEqual(['first', 'second', 'second'])
  })
})

describe('a snapshot search', () => {
  test('is a stand-in, whose accusation waits for the analyst', async () => {
    const { ground, snapshot, call, report } = desk()
    const { run, results } = await ground([chat('a', WRONG)], { snapshot: await snapshot() })
    expect(results).toMatchObject({ outcome: 'inconclusive', search: { stand_in: true, overlap: null } })
    for (const [decision, outcome] of [
      ['dismissed', 'not_rejected'],
      ['confirmed', 'rejected'],
    ]) {
      await call('grounding.review', { run, answer: 'a#1', decision, reason: 'Checked the price list' })
      expect(await report(run)).toMatchObject({ results: { outcome }, answers: [{ review: { decision } }] })
    }
  })

  test('counts as the bot’s own on the analyst’s statement, and then cannot be dismissed', async () => {
    const { ground, snapshot, call } = desk()
    const { run, results } = await ground([chat('a', WRONG)], {
      snapshot: await snapshot(),
      settingsMatch: 'Same index',
    })
    expect(results).toMatchObject({ outcome: 'rejected', search: { stand_in: false, settings_match: 'Same index' } })
    await expect(call('grounding.review', { run, answer: 'a#1', decision: 'dismissed', reason: 'No' })).rejects.toThrow(
      'that stands',
    )
  })

  test.each([
    [4, false, 'rejected'],
    [3, true, 'inconclusive'],
  ])('finding %s of 5 logged fragments again', async (hits, stand_in, outcome) => {
    const { ground, snapshot } = desk()
    const log = [0, 1, 2, 3, 4].map((at) =>
      chat(`c${at}`, WRONG, { fragments: [at < hits ? PRICE : ARTICLES[2].text] }),
    )
    const { results } = await ground(log, { snapshot: await snapshot(), profile: { source: 'snapshot' } })
    expect(results).toMatchObject({ outcome, search: { stand_in, overlap: { hits, n: 5 } } })
  })

  test('needs a base, and scopes that the base has', async () => {
    const { ground, snapshot, call } = desk()
    await expect(ground([chat('a', WRONG)])).rejects.toThrow('no knowledge base')
    await expect(
      ground([chat('a', WRONG)], { snapshot: await snapshot(), profile: { scopes: ['biling'] } }),
    ).rejects.toThrow('Its scopes are billing and help')
    expect((await call('runs.list', {})).total).toBe(0)
  })
})

describe('the window', () => {
  const log = [daysAgo(5), daysAgo(15), undefined].map((time, at) => ({
    ...chat(`c${at}`, WRONG, { fragments: [PRICE] }),
    time,
  }))
  const [IN, FAR, UNDATED] = ['made_up', 'out_of_window: too_far', 'out_of_window: undated']

  test.each([
    [{}, [IN, IN, IN]],
    [{ kbTime: daysAgo(0) }, [IN, FAR, UNDATED]],
    [{ kbTime: daysAgo(0), time: daysAgo(1) }, [IN, FAR, IN]],
    [{ kbTime: daysAgo(0), windowDays: 3 }, [FAR, FAR, UNDATED]],
  ])('of logged fragments (%#)', async (request, expected) => {
    expect(verdictsOf(await desk().ground(log, request))).toEqual(expected)
  })

  test('nothing outside it is searched for or judged, a stated time is recorded, and it cannot be lengthened', async () => {
    const search = await serve(() => ({ fragments: [PRICE] }))
    const { server, judge } = await modelJudge(() => accuses(WRONG))
    const { ground } = desk()
    const report = await ground(log, { judge, profile: { url: search.url }, time: '2020-01-01' })
    expect(verdictsOf(report)).toEqual([IN, FAR, FAR])
    expect([search.requests.length, server.requests.length]).toEqual([1, 1])
    expect(report.results.stated_time).toBe('2020-01-01T00:00:00.000Z')
    await expect(ground(log, { windowDays: 15 })).rejects.toThrow('never made longer')
  })
})

test('an earlier evaluator is audited with no model: a search that was not logged is not one that had no fragments', async () => {
  const logs = [
    ['made_up', { fragments: [] }],
    ['made_up', { fragments: [' '] }],
    ['made_up', { search_error: 'timeout' }],
    ['made_up', {}],
    ['made_up', { fragments: [PRICE] }],
    ['not_made_up', { fragments: [PRICE] }],
    ['not_made_up', { fragments: [PRICE] }],
    ['not_made_up', { fragments: [] }],
  ]
  const { results } = await desk().ground(
    logs.map(([verdict, more], at) => chat(`c${at}`, RIGHT, { verdict, ...more })),
  )
  expect(results.evaluator).toMatchObject({
    no_fragments: 3,
    made_up: { with_fragments: 1, empty_search: 2, search_failed: 1, not_logged: 1 },
    rate_before: { hits: 5, n: 8 },
    rate_after: { hits: 1, n: 3 },
  })
})

test('gaps are grouped, ranked and exported with formulas as text', async () => {
  const questions = [
    '=1+1 parrots',
    'Do you ship to Norway?',
    'Thanks!',
    'Is shipping to Norway possible?',
    'Do you ship to Norway?',
    'Do you ship gifts?',
  ]
  const { ground, call, path } = desk()
  const { run, results } = await ground(
    questions.map((question, at) => chat(`c${at}`, 'Yes.', { fragments: [] }, question)),
  )
  expect(results.gaps.map(({ question, count, wordings }) => [question, count, wordings])).toEqual([
    ['Do you ship to Norway?', 3, ['Is shipping to Norway possible?']],
    ['=1+1 parrots', 1, []],
    ['Do you ship gifts?', 1, []],
  ])
  expect((await call('grounding.rows', { run, tags: ['gap:1'] })).rows.map(({ conversation }) => conversation)).toEqual(
    ['c1', 'c3', 'c4'],
  )
  await call('grounding.exportGaps', { run, path: path('gaps.csv') })
  expect(readFileSync(path('gaps.csv'), 'utf8')).toContain(`2,"'=1+1 parrots",1,1`)
})

test('the rules judge gives no invention rate, since it clears no answer', async () => {
  const { results } = await desk().ground([
    chat('wrong', WRONG, { fragments: [PRICE] }),
    chat('right', RIGHT, { fragments: [PRICE] }),
  ])
  expect(results).toMatchObject({
    outcome: 'rejected',
    verdicts: { made_up: 1, unjudged: 1 },
    invention_rate: { rate: null },
  })
})
