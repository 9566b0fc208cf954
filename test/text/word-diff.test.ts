import { expect, test } from 'vitest'
import { wordDiff } from '../../src/main/text/word-diff'

test('a changed figure or identifier is one change', async () => {
  const parts = await wordDiff('VX-101 has a ratio of 2.35.\n', 'VX-202 has a ratio of 1.46.\n')
  expect(parts.map(({ change, text }) => `${change} ${text}`)).toEqual([
    'removed VX-101',
    'added VX-202',
    'same  has a ratio of ',
    'removed 2.35',
    'added 1.46',
    'same .\n',
  ])
})
