import { expect, test } from 'vitest'
import { rate, signTest } from '../../src/main/statistics/intervals'
import { Random } from '../../src/main/statistics/random'
import { SequentialTest } from '../../src/main/statistics/sequential'

function fed(direction, limit, values) {
  const sequential = new SequentialTest(direction, limit)
  for (const value of values) sequential.add(value)
  return sequential
}
const repeated = (value, n) => Array.from({ length: n }, () => value)

test('Wilson intervals have their textbook values', () => {
  expect(rate(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) })
  expect(rate(0, 20)).toMatchObject({ rate: 0, low: 0, high: expect.closeTo(0.1611, 4) })
  expect(rate(0, 0)).toMatchObject({ rate: null, low: 0, high: 1 })
})

test('the sign test is exact and two-sided, at any size', () => {
  expect(signTest(6, 0)).toBe(2 / 64)
  expect(signTest(2, 8)).toBeCloseTo(112 / 1024, 6)
  expect([signTest(0, 0), signTest(5, 5)]).toEqual([1, 1])
  expect(signTest(5100, 4900)).toBeCloseTo(0.0466, 3)
})

test('the evidence is the mean of the products, in any order', () => {
  const values = [1, 0, 0.4, 1, 1]
  const products = [0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9].map((g) =>
    values.reduce((product, x) => product * (1 + (g * (x - 0.2)) / 0.2), 1),
  )
  const expected = Math.log10(products.reduce((a, b) => a + b) / 8)
  expect(fed('above', 0.2, values).log10Evidence).toBeCloseTo(expected, 9)
  expect(fed('above', 0.2, values.toReversed()).log10Evidence).toBeCloseTo(expected, 9)
})

test('a flawless judge clears a 10% limit after 47 pairs, as is forecast', () => {
  expect(fed('below', 0.1, repeated(0, 46)).reaches(20)).toBe(false)
  expect(fed('below', 0.1, repeated(0, 47)).reaches(20)).toBe(true)
  expect([0, 10, 47].map((n) => fed('below', 0.1, repeated(0, n)).valuesNeeded(20))).toEqual([47, 37, 0])
  expect(fed('below', 0.1, [1, 0, 0]).valuesNeeded(20)).toBeNull()
})

test('the evidence neither overflows nor vanishes', () => {
  expect(fed('above', 0.1, repeated(1, 20_000)).log10Evidence).toBeCloseTo(20_000 * Math.log10(9.1) - Math.log10(8), 4)
  expect(fed('above', 0.1, [...repeated(0, 20_000), ...repeated(1, 20_000)]).reaches(20)).toBe(true)
})

test('no run of values reaches the evidence sooner than the bound says', () => {
  const random = new Random(1)
  for (let trial = 0; trial < 100; trial++) {
    const values = Array.from({ length: random.below(80) }, () => Number(random.chance(0.05)))
    const fewest = fed('above', 0.2, values).fewestNeeded(100)
    expect(fed('above', 0.2, [...values, ...repeated(1, fewest - 1)]).reaches(100)).toBe(false)
    expect(fed('above', 0.2, [...values, ...repeated(1, fewest + 10)]).reaches(100)).toBe(true)
  }
})
