import { expect, test } from 'vitest'
import { allowedDecisions, allows } from '../../src/shared/decisions'

test.each([
  ['rejected', ['reject']],
  ['inconclusive', ['reject', 'inconclusive']],
  ['not_rejected', ['reject', 'inconclusive', 'no_grounds']],
])('a run that is %s can be signed as %j, and as nothing else', (outcome, allowed) => {
  expect(allowedDecisions(outcome)).toEqual(allowed)
  for (const decision of ['reject', 'inconclusive', 'no_grounds', 'approve']) {
    expect(allows(outcome, decision), decision).toBe(allowed.includes(decision))
  }
})

test('a run with no outcome allows no decision', () => {
  expect(allowedDecisions(null)).toEqual([])
})
