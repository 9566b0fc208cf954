import { expect, test } from 'vitest'
import { setUp } from '../support/engine'

test.each([
  ['--runs', '0', 'above 0'],
  ['--seed', '1.5', 'a whole number'],
  ['--limit', 'flips=20', '50%'],
])('%s %s is refused under its own name', async (flag, value, rule) => {
  const { code, stderr } = await setUp().cli('audit', 'pairs.jsonl', flag, value)
  expect(code).toBe(2)
  expect(stderr).toContain(flag)
  expect(stderr).toContain(rule)
})
