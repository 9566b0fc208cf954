import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { report } from '../bench/measure'
import { setUp } from '../support/engine'
import { publicData, readJsonl } from '../support/paths'

const share = (flags) => flags.filter(Boolean).length / flags.length
const figure = (name, flags) => report(name, `${flags.filter(Boolean).length} of ${flags.length}`)

async function searching(path) {
  const { call } = setUp()
  const { snapshot } = await call('snapshots.import', { path: publicData(path) })
  const ids = async (query, profile) =>
    (await call('grounding.search', { query, snapshot: snapshot.id, profile })).fragments.map(({ id }) => id)
  return { snapshot, search: (queries, profile) => Promise.all(queries.map((query) => ids(query, profile))) }
}

async function ground(path, request = {}) {
  const { call } = setUp()
  const { run } = await call('grounding.create', { conversations: { path }, profile: { source: 'logged' }, ...request })
  await call('runs.work', { run: run.id })
  return call('grounding.report', { run: run.id })
}

test('nDCG@10 on SciFact is at least 0.68 with the threshold off', async () => {
  const judgments = readFileSync(publicData('scifact/test.tsv'), 'utf8').trim().split(/\r?\n/).slice(1)
  const relevant = Map.groupBy(
    judgments.map((line) => line.split('\t')),
    ([query]) => query,
  )
  const queries = readJsonl(publicData('scifact/queries.jsonl')).filter(({ _id }) => relevant.has(_id))
  const found = await (
    await searching('scifact/corpus.jsonl')
  ).search(
    queries.map(({ text }) => text),
    { threshold: 0, top_k: 10 },
  )
  const gain = (hits) => hits.reduce((total, hit, at) => total + hit / Math.log2(at + 2), 0)
  const scores = queries.map(({ _id }, at) => {
    const wanted = relevant.get(_id).map(([, article]) => article)
    // An article's second fragment takes up a place and earns nothing.
    const hits = found[at].map((id, place) => wanted.includes(id) && found[at].indexOf(id) === place)
    return gain(hits) / gain(wanted.slice(0, 10).map(() => 1))
  })
  const mean = scores.reduce((a, b) => a + b) / scores.length
  report(`SciFact nDCG@10, ${scores.length} queries`, mean.toFixed(3))
  expect(mean).toBeGreaterThanOrEqual(0.68)
})

test('the default threshold keeps answerable questions and drops off-topic ones', async () => {
  const { search } = await searching('mtrag/cloud.kb.jsonl')
  const chats = readJsonl(publicData('mtrag/cloud.conversations.jsonl'))
  const found = await search(chats.map(({ messages }) => messages.at(-2).content))
  const among = (kind, flag) => chats.flatMap((chat, at) => (chat.answerability === kind ? flag(found[at], chat) : []))
  const kept = among('ANSWERABLE', (ids, { relevant }) => ids.some((id) => relevant.includes(id)))
  const claims = readJsonl(publicData('scifact/queries.jsonl')).map(({ text }) => text)
  const dropped = (await search(claims)).map((ids) => ids.length === 0)
  figure('mtRAG answerable: a relevant passage is kept', kept)
  figure(
    'mtRAG answerable: nothing comes back',
    among('ANSWERABLE', (ids) => ids.length === 0),
  )
  figure(
    'mtRAG unanswerable: nothing comes back',
    among('UNANSWERABLE', (ids) => ids.length === 0),
  )
  figure('SciFact queries on the mtRAG base: nothing comes back', dropped)
  figure(
    'SciFact queries on the bank’s base: nothing comes back',
    (await (await searching('support/banking_documents.jsonl')).search(claims)).map((ids) => ids.length === 0),
  )
  expect(share(kept)).toBeGreaterThanOrEqual(0.8)
  expect(share(dropped)).toBeGreaterThanOrEqual(0.9)
})

test('the support chats and articles import as they are', async () => {
  const path = publicData('support/airline_gpt4o_messages.jsonl')
  const said = readJsonl(path).flatMap(({ messages }) =>
    messages.filter(({ role, content }) => role === 'assistant' && content),
  )
  const { results } = await ground(path)
  expect(results).toMatchObject({ conversations: 50, total: said.length })
  report('Airline chats: accused by the rules judge', `${results.verdicts.made_up} of ${results.unsettled_rate.n}`)
  expect((await searching('support/banking_documents.jsonl')).snapshot.articles).toBe(698)
})

test('the rules judge on the airline chats, with one price changed in each answer that has one', async () => {
  const chats = readJsonl(publicData('support/airline_gpt4o_messages.jsonl'))
  const changed = new Map()
  for (const { task_id, messages } of chats) {
    for (const [at, answer] of messages.filter(({ role, content }) => role === 'assistant' && content).entries()) {
      answer.content = answer.content.replace(/\$(\d+)(?![,.]?\d)/, (_, price) => {
        changed.set(`${task_id}#${at + 1}`, `$${Number(price) + 7}`)
        return `$${Number(price) + 7}`
      })
    }
  }
  const { answers } = await ground(setUp().write('changed.jsonl', chats))
  const named = answers
    .filter(({ id, fragments }) => changed.has(id) && fragments > 0)
    .map(({ id, statements }) => statements.includes(changed.get(id)))
  figure('Airline chats: a changed price is named', named)
  expect(share(named)).toBeGreaterThan(0.75)
})

test.each([
  ['formats/intercom/GET_conversations_conversation_id.json', { conversation: '503', reason: 'not_logged' }],
  ['formats/intercom/GET_conversations.json', { conversation: '471', reason: 'not_logged' }],
  ['formats/deepeval/latest_test_run.json', { conversation: 'test_case_0', fragments: 13 }],
])('%s imports', async (path, answer) => {
  expect((await ground(publicData(path))).answers).toMatchObject([answer])
})
