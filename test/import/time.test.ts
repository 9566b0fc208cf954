import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseTime } from '../../src/main/import/time'

test.each([
  '2026-12-13T14:30:00Z',
  '2026-12-13 14:30',
  '2026-12-13T20:00:00.000000+05:30',
  '2026-12-13 09:30:00 -0500',
  '2026-12-13 09:30:00 EST',
  '2026/12/13 14:30:00 UTC',
  '13.12.2026 14:30',
  '13/12/2026 14:30',
  '12/13/26, 2:30 PM',
  '13-Dec-2026 14:30',
  'December 13th, 2026 at 2:30\u202fpm',
  'Sun, 13 Dec 2026 14:30:00 GMT',
  1797172200,
  '1797172200000',
  '46369.6041666667',
])('%s is the same instant', (text) => {
  expect(parseTime(text)).toBe('2026-12-13T14:30:00.000Z')
})

test('every ISO time reads back as itself', async () => {
  expect(parseTime('2026-12-13')).toBe('2026-12-13T00:00:00.000Z')
  const times = fc.date({ min: new Date(0), max: new Date('2200-01-01'), noInvalidDate: true })
  await fc.assert(
    fc.property(times, (date) => parseTime(date.toISOString()) === date.toISOString()),
    { seed: 1 },
  )
})

test('a date that could be read either way round is refused', () => {
  expect(() => parseTime('01/02/2026')).toThrow('either number could be the month')
})

test.each(['', 'soon', '12', '2026-02-30', '2026-13-01', '2026-01-01 25:00', '2026-01-01 10:00 XYZ'])(
  '“%s” is no time',
  (text) => {
    expect(() => parseTime(text)).toThrow('is not a date or time')
  },
)
