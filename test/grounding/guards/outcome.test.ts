import { expect, test } from 'vitest'
import { decisionsOn, groundFor, GROUNDS, isStandIn } from '../../../src/main/grounding/guards/outcome'

/** `made_up/confirmed` is a verdict with its review. */
const answers = (counts) =>
  Object.entries(counts).flatMap(([name, n]) => {
    const [verdict, decision] = name.split('/')
    return Array.from({ length: n }, () => ({ verdict, review: decision ? { decision } : null }))
  })

test.each([
  [{ made_up: 1, not_made_up: 99 }, false, 'made_up', 'rejected'],
  [{ 'made_up/dismissed': 1, not_made_up: 9 }, false, 'made_up', 'rejected'],
  [{ made_up: 1, not_made_up: 9 }, true, 'unreviewed', 'inconclusive'],
  [{ made_up: 1, 'made_up/dismissed': 1 }, true, 'unreviewed', 'inconclusive'],
  [{ made_up: 1, 'made_up/confirmed': 1 }, true, 'confirmed', 'rejected'],
  [{ 'made_up/dismissed': 1 }, true, 'none', 'not_rejected'],
  [{ 'made_up/dismissed': 1, not_made_up: 1 }, true, 'none', 'not_rejected'],
  [{ 'discarded/confirmed': 1, not_made_up: 99 }, false, 'confirmed', 'rejected'],
  [{ no_evidence: 5, out_of_window: 5 }, false, 'nothing_judged', 'inconclusive'],
  [{ not_made_up: 9, discarded: 1 }, false, 'none', 'not_rejected'],
  [{ not_made_up: 8, unjudged: 1, no_evidence: 50 }, false, 'unsettled', 'inconclusive'],
  [{ not_made_up: 17, discarded: 1, unjudged: 1 }, false, 'unsettled', 'inconclusive'],
  [{ not_made_up: 1, no_evidence: 50, out_of_window: 50 }, false, 'none', 'not_rejected'],
])('%j, stand-in %s: %s', (counts, standIn, ground, outcome) => {
  expect(groundFor(answers(counts), standIn)).toBe(ground)
  expect(GROUNDS[ground]).toBe(outcome)
})

test('a snapshot search is the bot’s own at 80% overlap, or on the analyst’s word', () => {
  expect(isStandIn({ hits: 0, n: 0 }, null)).toBe(true)
  expect(isStandIn({ hits: 79, n: 100 }, null)).toBe(true)
  expect(isStandIn({ hits: 4, n: 5 }, null)).toBe(false)
  expect(isStandIn({ hits: 0, n: 0 }, 'Copied from the bot’s settings page')).toBe(false)
})

test('only a discarded verdict and a stand-in’s accusation are the analyst’s to rule on', () => {
  expect(decisionsOn('discarded', false)).toEqual(['confirmed', 'dismissed'])
  expect(decisionsOn('made_up', true)).toEqual(['confirmed', 'dismissed'])
  expect(decisionsOn('made_up', false)).toEqual([])
  expect(decisionsOn('no_evidence', true)).toEqual([])
})
