import { expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { publicData, readJsonl } from '../support/paths'

const llmbar = (name) => publicData(`llmbar/${name}`)

test.each(readJsonl(llmbar('expected.jsonl')))('$judgments gives the published result', async (row) => {
  const { json } = await setUp().cli(
    'replay',
    llmbar(row.pairs),
    llmbar(row.judgments),
    '--pattern',
    row.pattern,
    '--json',
  )
  const { total, consistent, flipped, undecided, caught, orientations_correct, slot_a, slot_b, unparsed } = row
  expect(json).toMatchObject({
    pairs: { total, consistent, flipped, undecided },
    controls: {
      total,
      caught,
      orientations_correct,
      difficulty: row.pairs.startsWith('neighbor') ? 'too_easy' : 'hard',
    },
    orientations: { slot_a, slot_b },
    calls: { unusable: { unparsed } },
    scores: { discarded: null, quotes: null },
  })
  expect((100 * json.controls.orientations_correct) / (2 * total)).toBeCloseTo(row.published_accuracy, 2)
  expect(json.outcome).not.toBe('not_rejected')
})
