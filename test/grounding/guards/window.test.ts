import { expect, test } from 'vitest'
import { outsideWindow } from '../../../src/main/grounding/guards/window'

const BASE = '2027-01-15T00:00:00.000Z'

test.each([
  ['2027-01-01T00:00:00.000Z', 14, null],
  ['2026-12-31T23:59:59.000Z', 14, 'too_far'],
  ['2027-01-29T00:00:00.000Z', 14, null],
  ['2027-01-29T00:00:01.000Z', 14, 'too_far'],
  ['2027-01-10T00:00:00.000Z', 3, 'too_far'],
  ['2026-12-25T00:00:00.000Z', 30, 'too_far'],
  [null, 14, 'undated'],
])('a conversation of %s, with a window of %s days: %s', (time, days, expected) => {
  expect(outsideWindow(time, BASE, days)).toBe(expected)
})

test('fragments that date from the conversation are in the window, dated or not', () => {
  expect([outsideWindow('2001-01-01T00:00:00.000Z', null, 14), outsideWindow(null, null, 14)]).toEqual([null, null])
})
