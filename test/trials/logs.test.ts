import { describe, expect, test } from 'vitest'
import { setUp } from '../support/engine'
import { hardControl, many, slotOf, taskPair } from './simulate'

const PAIRS = many(12, taskPair)

/** Replays a judge that always prefers the left document. `say` puts that into a row of the log. */
async function replay(say, { pairs = PAIRS, ...request } = {}) {
  const { call, write } = setUp()
  const log = pairs.flatMap((pair) =>
    ['left', 'right'].map((first) => ({ pair_id: pair.id, first, ...say(slotOf('left', first), pair) })),
  )
  const files = [write('pairs.jsonl', pairs)]
  const run = await call('trials.replay', { files, judgments: write('log.jsonl', log), ...request })
  return call('trials.results', { run })
}

describe('free text', () => {
  const prose = (slot) => ({ reply: `On balance: [[${slot}]]` })

  test.each([undefined, 'Winner: (A|B)'])(
    'that the pattern %s cannot read does not reject the judge',
    async (pattern) => {
      expect(await replay(prose, { pattern })).toMatchObject({
        outcome: 'inconclusive',
        headline: expect.stringContaining(String.raw`\[\[(A|B|tie)\]\]`),
        calls: { unusable: { unparsed: 24 } },
        pairs: { undecided: 12 },
      })
    },
  )

  test.each([
    ['holds no verdict', () => ({ reply: 'Both have their merits.' })],
    ['is broken JSON', (slot) => ({ reply: `{"scores": [{"criterion": "accuracy", "winner": "${slot}"` })],
    [
      'stands among JSON',
      (slot, { id }) =>
        id === 'task-0' ? { reply: `{"scores": [{"criterion": "a", "winner": "${slot}"}]}` } : prose(slot),
    ],
  ])('that %s does', async (_, say) => {
    expect(await replay(say)).toMatchObject({
      outcome: 'rejected',
      checks: expect.arrayContaining([expect.objectContaining({ id: 'unusable', outcome: 'rejected' })]),
    })
  })

  test.each([String.raw`(?is)ON.*\[\[(a|b)`, String.raw`\[\[(?P<slot>A|B)`])(
    'is read by Python’s %s',
    async (pattern) => {
      expect((await replay(prose, { pattern })).pairs.consistent).toBe(12)
    },
  )
})

describe('scores in a log’s own column', () => {
  test('may have any letter case, and a blank source', async () => {
    const results = await replay((slot, { left }) => ({
      scores: [
        { Criterion: 'accuracy', Winner: slot.toLowerCase(), Quote: left, 'Quote From': slot.toLowerCase() },
        { criterion: 'coverage', winner: slot, quote: left, quote_from: '' },
        { criterion: 'candour', winner: slot, quote: left, quote_from: 'Evidence' },
      ],
    }))
    expect(results).toMatchObject({
      pairs: { consistent: 12 },
      scores: { quotes: { verified: 48, wrong_document: 24 } },
    })
  })

  test('are refused where they name a side in place of a slot', async () => {
    await expect(replay(() => ({ scores: [{ criterion: 'accuracy', winner: 'left' }] }))).rejects.toThrow(
      'log.jsonl, line 1: “winner” is “left”',
    )
  })
})

test('a control whose better side is the same as its worse is refused', async () => {
  const control = hardControl(1)
  await expect(replay((winner) => ({ winner }), { pairs: [{ ...control, right: control.left }] })).rejects.toThrow(
    /“hard-1” expects left to win, but its two documents are the same/,
  )
})

test('copies of a pair are stated as a bias', async () => {
  const [{ left, right }] = PAIRS
  const pairs = [...PAIRS, { id: 'again', left, right }, { id: 'mirrored', left: right, right: left }]
  expect((await replay((winner) => ({ winner }), { pairs })).biases).toContainEqual(expect.stringContaining('2 copies'))
})
