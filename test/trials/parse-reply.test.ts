import { expect, test } from 'vitest'
import { parseFields, parseScores, patternReader } from '../../src/main/trials/parse-reply'

const score = (criterion, fields) => ({ criterion, winner: 'A', quote: 'a {brace} and a "quote"', ...fields })
const json = (...scores) => JSON.stringify({ scores })
const GOOD = json(score('a'), score('b', { winner: 'tie', quote_from: 'evidence' }))

test.each([
  ['bare', GOOD],
  ['in a code fence', '```json\n' + GOOD + '\n```'],
  ['in prose', `Here is my {considered} verdict: ${GOOD}. That is "all.`],
  ['beside an object that is no verdict', `{"note": 1} ${GOOD}`],
  ['after a think block with a draft', `<think>${json(score('a'), score('b'))}</think>${GOOD}`],
  [
    'with a criterion that was not asked for',
    json(score('a'), score('c'), score('b', { winner: 'tie', quote_from: 'evidence' })),
  ],
])('a reply %s is read', (_, reply) => {
  expect(parseScores(reply, ['a', 'b'])).toEqual([score('a'), score('b', { winner: 'tie', from: 'evidence' })])
})

test.each([
  ['empty', ''],
  ['two verdicts', `${GOOD}\n${GOOD}`],
  ['a criterion left out', json(score('a'))],
  ['a criterion repeated', json(score('a'), score('a'))],
  ['a criterion repeated beside all the others', json(score('a'), score('b'), score('a'))],
  ['cut short', GOOD.slice(0, -2)],
  ['a trailing comma', GOOD.replace(']}', ',]}')],
  ['single quotes', GOOD.replaceAll('"', "'")],
  ['a winner that is no slot', json(score('a'), score('b', { winner: 'left' }))],
  ['a winner in lower case', json(score('a'), score('b', { winner: 'a' }))],
  ['an unknown source', json(score('a'), score('b', { quote_from: 'C' }))],
  ['a quote that is no text', json(score('a'), score('b', { quote: 5 }))],
  ['a score that is no object', json(score('a'), score('b'), null)],
  ['scores that are no list', '{"scores": {"a": "A"}}'],
  ['an unfinished think block', `<think>${GOOD}`],
  ['thousands of open objects', '{"a":'.repeat(50_000)],
])('a reply with %s is unparsed', (_, reply) => expect(parseScores(reply, ['a', 'b'])).toBeNull())

test('where the criteria are unknown, any will do, but not none or one twice', () => {
  expect(parseScores(json(score('x', { quote: null, quote_from: null })), null)).toEqual([
    { criterion: 'x', winner: 'A' },
  ])
  expect([json(), json(score('x'), score('x')), json(score(7))].map((reply) => parseScores(reply, null))).toEqual([
    null,
    null,
    null,
  ])
})

test('a log’s winner is a verdict on the whole pair', () => {
  expect(parseFields('tie', null)).toEqual([{ criterion: null, winner: 'tie' }])
  expect(parseFields(GOOD, null)).toHaveLength(2)
})

test.each([
  [String.raw`Output \((a|b)\)`, 'Output (a) is weak. So: Output (b)', 'B'],
  [String.raw`Output \((a|b)\)`, 'OUTPUT (A)', 'A'],
  [String.raw`\b(A|B)\b`, 'B is a better answer', 'B'],
  [String.raw`\[\[(\w+)\]\]`, '[[A]] or rather [[TIE]]', 'tie'],
  [String.raw`\[\[(\w+)\]\]`, '[[A]] or rather [[neither]]', undefined],
  [String.raw`Output \((a|b)\)`, 'No idea', undefined],
])('the pattern %s reads %j as %s', (pattern, reply, winner) =>
  expect(patternReader(pattern)(reply)?.[0].winner).toBe(winner),
)

test('a pattern that is broken, or has no group, is refused', () => {
  expect(() => patternReader('(a')).toThrow('The pattern cannot be used')
  expect(() => patternReader('A|B')).toThrow('needs a group')
})
