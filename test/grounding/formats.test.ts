import { expect, onTestFinished, test } from 'vitest'
import { answersOf } from '../../src/main/grounding/conversation'
import { readConversations } from '../../src/main/grounding/formats/conversations'
import { evidenceFrom } from '../../src/main/grounding/guards/evidence'
import { makeScratch } from '../support/scratch'
import { bot, user } from './support'

/** Each answer as one line: conversation, question, answer, what was logged, and any earlier verdict. */
async function readLog(name, content, { mapping = {}, tools = [] } = {}) {
  const scratch = makeScratch()
  onTestFinished(scratch.remove)
  const path = scratch.write(name, name.endsWith('.json') ? JSON.stringify(content, null, 1) : content)
  const conversations = [...(await readConversations(path, mapping, () => {}))]
  const lines = conversations.flatMap((conversation) =>
    answersOf(conversation, { earlier_questions: 0, tools }).map(({ question, text, logged, earlierVerdict }) => {
      const evidence = evidenceFrom(logged)
      const behind = evidence.found ? evidence.fragments.map((fragment) => fragment.text).join(' + ') : evidence.reason
      return [conversation.id, question, text, behind, earlierVerdict ?? []].flat().join(' | ')
    }),
  )
  return { lines, times: conversations.map(({ time }) => time) }
}

const read = async (...file) => (await readLog(...file)).lines

const calling = (id, name) => bot(null, { tool_calls: [{ id, type: 'function', function: { name, arguments: '{}' } }] })
const result = (id, content) => ({ role: 'tool', tool_call_id: id, content })

test('our own format, as JSON Lines, as one JSON object and in a CSV cell', async () => {
  const messages = [
    user('Hello'),
    user('Price?'),
    bot('$29', { fragments: ['a', { id: 7, text: 'b' }], verdict: 'Made it up' }),
  ]
  const line = 'c | Hello\nPrice? | $29 | a + b | made_up'
  expect(await read('log.jsonl', [{ id: 'c', messages }])).toEqual([line])
  expect(await read('log.json', { id: 'c', messages })).toEqual([line])
  expect(await read('log.csv', `id,messages\nc,"${JSON.stringify(messages).replaceAll('"', '""')}"\n`)).toEqual([line])
})

test('OpenAI messages: a tool’s results are the fragments of the answer that follows', async () => {
  const messages = [
    { role: 'developer', content: 'Be brief.' },
    user([
      { type: 'text', text: 'Price?' },
      { type: 'image_url', image_url: {} },
    ]),
    calling('1', 'search'),
    result('1', '{"results": [{"id": "p", "text": "It is $29.", "score": 0.9}]}'),
    calling('2', 'account'),
    result('2', '{"plan": "Starter", "orders": []}'),
    bot('$29'),
    user('Thanks'),
    bot('Welcome'),
  ]
  expect(await read('log.jsonl', [{ messages }])).toEqual([
    '1 | Price? | $29 | It is $29. + {"plan": "Starter", "orders": []}',
    '1 | Thanks | Welcome | not_logged',
  ])
  expect((await read('log.jsonl', [{ messages }], { tools: ['search'] }))[0]).toBe('1 | Price? | $29 | It is $29.')
})

test.each([
  ['[]', 'empty_search'],
  ['', 'empty_search'],
  ['{"results": [], "query": "price"}', 'empty_search'],
  ['No results found.', 'empty_search'],
  ['I couldn’t find any relevant articles.', 'empty_search'],
  ['Found 0 results for "price"', 'empty_search'],
  ['{"hits": {"total": 0, "hits": []}}', 'empty_search'],
  ['{"ids": [[]], "documents": [[]]}', 'empty_search'],
  ['{"status": "ok", "data": {"search_results": []}}', 'empty_search'],
  ['{"data": [], "meta": {"page": 1}}', 'empty_search'],
  ['{"status": "error", "message": "index down"}', 'search_failed'],
  ['{"success": false, "results": []}', 'search_failed'],
  ['Request timed out after 30s', 'search_failed'],
  ['503 Service Unavailable', 'search_failed'],
  ['{"total": 59, "items": ["shoes"]}', '{"total": 59, "items": ["shoes"]}'],
  ['{"docs": [{"text": "Pro", "price": {"usd": 29}, "metadata": {"a": 1}}]}', 'price: {\n  "usd": 29\n}\nPro'],
  ['Error: index is offline', 'search_failed'],
  ['{"error": "timeout"}', 'search_failed'],
  ['Error codes are listed in the manual.', 'Error codes are listed in the manual.'],
  ['No documents are needed to sign up.', 'No documents are needed to sign up.'],
])('a tool that says %j', async (content, behind) => {
  const messages = [user('Price?'), calling('1', 'search'), result('1', content), bot('$29')]
  expect(await read('log.jsonl', [{ messages }])).toEqual([`1 | Price? | $29 | ${behind}`])
})

test('Anthropic messages: a tool result is no question, and thinking is no answer', async () => {
  const using = (id) =>
    bot([
      { type: 'thinking', thinking: 'Hm.' },
      { type: 'tool_use', id, name: 'search', input: {} },
    ])
  const messages = [
    user('Price?'),
    using('a'),
    user([{ type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'It is $29.' }] }]),
    bot([{ type: 'text', text: '$29' }]),
    user('Refunds?'),
    using('b'),
    user([{ type: 'tool_result', tool_use_id: 'b', content: 'Offline', is_error: true }]),
    bot('None'),
  ]
  expect(await read('log.jsonl', [{ id: 'c', system: [{ type: 'text', text: 'Be brief.' }], messages }])).toEqual([
    'c | Price? | $29 | It is $29.',
    'c | Refunds? | None | search_failed',
  ])
})

test('a request with its response: the row’s fragments belong to the response', async () => {
  const response = { choices: [{ message: bot('$29') }] }
  const row = { messages: [user('Hi'), bot('Hello'), user('Price?')], response, fragments: ['It is $29.'] }
  expect(await read('log.jsonl', [row])).toEqual(['1 | Hi | Hello | not_logged', '1 | Price? | $29 | It is $29.'])
})

test('one message a row, with conversations interleaved', async () => {
  const { lines, times } = await readLog(
    'log.csv',
    'Message ID;Conversation ID;Timestamp;Sender;Message\n1;a;28.12.2026 10:00;Customer;Price?\n2;b;;Customer;Hours?\n3;a;28.12.2026 10:01;Bot;$29\n4;b;;Teammate;Nine\n5;b;;Bot;9 to 5\n',
  )
  expect(lines).toEqual(['a | Price? | $29 | not_logged', 'b | Hours? | 9 to 5 | not_logged'])
  expect(times).toEqual(['2026-12-28T10:00:00.000Z', null])
})

test('rows saved newest first are put in the order of their times', async () => {
  const log = 'id,time,role,content\na,2026-12-28 10:01,assistant,$29\na,2026-12-28 10:00,user,Price?\n'
  expect(await read('log.csv', log)).toEqual(['a | Price? | $29 | not_logged'])
})

test('in a file saved newest first, a question still comes before the answer of the same minute', async () => {
  const rows = ['10:05,bot,Nine', '10:05,user,Hours?', '10:00,bot,$29', '10:00,user,Price?']
  const log = `id,time,role,content\n${rows.map((row) => `a,2026-12-28 ${row}\n`).join('')}`
  expect(await read('log.csv', log)).toEqual(['a | Price? | $29 | not_logged', 'a | Hours? | Nine | not_logged'])
})

test.each([
  ['N/A', 'not_logged'],
  ['null', 'not_logged'],
  ['None', 'not_logged'],
  ['nan', 'not_logged'],
  ['No results found', 'empty_search'],
])('a cell that says %s is no fragment', async (cell, behind) => {
  const log = `question,answer,fragments,search_error\nPrice?,$29,${cell},NaN\n`
  expect(await read('log.csv', log)).toEqual([`1 | Price? | $29 | ${behind}`])
})

test('a question and its answer a row: a blank cell says nothing, and an empty list says that nothing was found', async () => {
  expect(
    await read(
      'log.csv',
      'Frage,answer,fragments,search_error,verdict\nQ1,A1,,,ok\nQ2,A2,[],,hallucinated\nQ3,A3,,timeout,true\nQ4,A4,[1] Plain text,,\n',
      {
        mapping: { question: 'Frage' },
      },
    ),
  ).toEqual([
    '1 | Q1 | A1 | not_logged | not_made_up',
    '2 | Q2 | A2 | empty_search | made_up',
    '3 | Q3 | A3 | search_failed | other',
    '4 | Q4 | A4 | [1] Plain text',
  ])
})

test('ragas, as a data frame saves it and with several turns', async () => {
  expect(
    await read(
      'ragas.csv',
      `user_input,retrieved_contexts,response,faithfulness\nPrice?,"['It is\\n$29', ""Bob's""]",$49,0.5\nHours?,[],Nine,1.0\n`,
    ),
  ).toEqual(["1 | Price? | $49 | It is\n$29 + Bob's | made_up", '2 | Hours? | Nine | empty_search | not_made_up'])
  const turns = [
    { type: 'human', content: 'Price?' },
    { type: 'tool', content: 'It is $29.' },
    { type: 'ai', content: '$29' },
  ]
  expect(await read('ragas.jsonl', [{ user_input: turns }])).toEqual(['1 | Price? | $29 | It is $29.'])
})

test('a DeepEval test run', async () => {
  const metricsData = [
    { name: 'Answer Relevancy', success: true },
    { name: 'Faithfulness', success: false },
  ]
  const testRunData = {
    testCases: [
      {
        name: 'one',
        input: 'Price?',
        actualOutput: '$49',
        context: ['ideal'],
        retrievalContext: ['It is $29.'],
        metricsData,
      },
    ],
    conversationalTestCases: [{ name: 'two', turns: [user('Hours?'), bot('Nine', { retrievalContext: [] })] }],
  }
  const lines = await read('run.json', { testRunData })
  expect(lines.toSorted()).toEqual(['one | Price? | $49 | It is $29. | made_up', 'two | Hours? | Nine | empty_search'])
})

test('Intercom: the bot’s replies are answers, and teammates’ replies and notes are not', async () => {
  const part = (type, body, part_type = 'comment') => ({ part_type, body, author: { type } })
  const conversation = {
    type: 'conversation',
    id: '503',
    created_at: 1798452000,
    source: part('lead', '<p>Price &amp; terms?</p>'),
    conversation_parts: {
      conversation_parts: [
        part('bot', '<p>Check this</p>', 'note'),
        part('bot', null),
        part('bot', '<p>$29</p>'),
        part('admin', '<p>Hi</p>'),
      ],
    },
  }
  for (const file of [conversation, { type: 'conversation.list', conversations: [conversation] }]) {
    const { lines, times } = await readLog('intercom.json', file)
    expect([...lines, ...times]).toEqual(['503 | Price & terms? | $29 | not_logged', '2026-12-28T10:00:00.000Z'])
  }
})

test.each([
  [
    [
      { id: 'a', messages: [bot('x')] },
      { id: 'a', messages: [bot('y')] },
    ],
    'line 2: the id “a” is repeated',
  ],
  [[{ messages: [{ role: 'wizard', content: 'x' }] }], 'line 1: “wizard” is not a role'],
  [[{ messages: 'hello' }], 'line 1: “messages” is not a list'],
  [[{ time: '01/02/2027', messages: [bot('x')] }], 'line 1: In “01/02/2027” either number could be the month'],
  [[{ messages: [bot('x', { fragments: [{ id: 1 }] })] }], 'line 1: a fragment has no “text”'],
  [[{ messages: [user('Anyone?')] }], 'has no answer by an assistant'],
  [
    [
      { id: 1, ...user('Price?') },
      { id: 2, ...bot('$29') },
    ],
    'Every conversation in log.jsonl is a single message',
  ],
  [[{ left: 'a', right: 'b' }], 'Its columns are left and right'],
  [[{ messages: Array.from({ length: 2001 }, () => bot('x')) }], 'over the limit of 2,000 messages'],
])('refuses a bad log, and says where (%#)', async (rows, message) => {
  await expect(read('log.jsonl', rows)).rejects.toThrow(message)
})
