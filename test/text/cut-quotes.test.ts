import { expect, test } from 'vitest'
import { classifyQuote, Source } from '../../src/main/text/quotes'

const classOf = (document, quote) => classifyQuote(new Source(quote), [new Source(document)])

test.each(['un-\nsafe', 'un\u00ad\nsafe', '**un**safe', 'un\u200bsafe'])('%j is one word', (word) => {
  const document = `It is ${word} for use in children.`
  expect(classOf(document, 'safe for use in children')).toBe('altered')
  expect(classOf(document, 'unsafe for use in children')).toBe('typography')
  expect(classOf(`${document} It is safe for use in children over 12.`, 'safe for use in children')).toBe('verified')
})

test.each([
  ['Both pre- and post-treatment samples were read.', 'and post-treatment samples'],
  ['Findings:\n- safe for use in children', 'safe for use in children'],
  ['It is **safe for use** in children.', 'safe for use** in children'],
  ['It is **safe for use in children**.', 'safe for use in children'],
])('a quote may begin after a mark that joins nothing: %j', (document, quote) => {
  expect(classOf(document, quote)).toBe('verified')
})

test('thousands that an apostrophe parts are one number', () => {
  const document = "The final count was 1'500 cells in total."
  expect(classOf(document, '500 cells in total')).toBe('altered')
  expect(classOf(document, 'The final count was 1')).toBe('altered')
})

test.each(['\u202a', '\u2066', '\ufe0f'])('the invisible %j is typography', (mark) => {
  expect(classOf(`Warning ⚠${mark} not for children.`, 'Warning ⚠ not for children')).toBe('typography')
})
