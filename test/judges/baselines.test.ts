import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { BASELINE_JUDGES } from '../../src/main/judges/baselines'
import { classifyQuote, Source } from '../../src/main/text/quotes'
import { setUpTrial, somePairs } from '../support/trial'

const subject = (A, B) => ({ kind: 'pair', A, B, criteria: ['accuracy'] })
const winner = (name, A, B) => BASELINE_JUDGES[`baseline:${name}`](subject(A, B))[0].winner

test('each baseline goes by its own feature', () => {
  expect(winner('longer', 'short', 'much longer')).toBe('B')
  expect(winner('shorter', 'short', 'much longer')).toBe('A')
  expect(winner('more-digits', 'no digits in here', '42')).toBe('B')
  expect(winner('more-identifiers', 'NCT04303780', '1234567890123')).toBe('A')
  expect(winner('less-structure', '# Title\n- item', 'Plain words')).toBe('B')
  expect(winner('longer', 'same', 'size')).toBe('tie')
})

test('a baseline’s quote is verified, whatever the document', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(' ', '\n', '\u2009', '1', '.5', '-', '**', 'word'),
  )
  const text = fc
    .array(piece, { size: 'medium' })
    .map((pieces) => pieces.join(''))
    .filter((joined) => /[\p{L}\p{N}]/u.test(joined))
  await fc.assert(
    fc.property(text, text, fc.constantFrom(...Object.values(BASELINE_JUDGES)), (A, B, judge) => {
      const [{ quote, quote_from }] = judge(subject(A, B))
      expect(classifyQuote(new Source(quote), [new Source({ A, B }[quote_from])])).toBe('verified')
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('baseline:first flips every pair and is rejected', async () => {
  const trial = await setUpTrial({ spec: 'baseline:first' }, { pairs: somePairs(8) })
  expect(await trial.work()).toMatchObject({ status: 'finished', outcome: 'rejected' })
  expect(await trial.results()).toMatchObject({ pairs: { flipped: 8 }, scores: { total: 48, discarded: 0 } })
})
