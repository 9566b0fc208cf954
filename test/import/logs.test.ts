import { describe, expect, test } from 'vitest'
import { readJudgments } from '../../src/main/import/judgments'
import { openPairs } from '../../src/main/import/pairs'
import { setUp } from '../support/engine'

const pairsIn = async (path) => [...(await openPairs(path)).pairs]

describe('a FastChat log', () => {
  const answer = (slot, text) =>
    `[The Start of Assistant ${slot}'s Answer]\n${text}\n[The End of Assistant ${slot}'s Answer]`
  const match = (question_id, g1_winner, g2_winner, more) => ({
    question_id,
    model_1: 'old',
    model_2: 'new',
    g1_winner,
    g2_winner,
    judge: ['umpire', 'pair-v2'],
    g1_user_prompt: `[User Question]\nWhy?\n\n${answer('A', 'Because.')}\n\n${answer('B', 'Why not.')}`,
    g1_judgment: 'Some reasoning.',
    g2_judgment: 'More reasoning.',
    turn: 1,
    ...more,
  })

  test('is replayed from the one file, with game 2 swapped back into slots', async () => {
    const { write, cli } = setUp()
    const log = write('log.jsonl', [
      match(1, 'model_1', 'model_1'),
      match(2, 'model_1', 'model_2'),
      match(3, 'tie', 'error', { g2_judgment: '$ERROR$' }),
      match(4, 'error', 'model_2', { g1_user_prompt: answer('A', '') + answer('B', 'Only this one answered.') }),
    ])
    const { json } = await cli('replay', log, '--json')
    expect(json).toMatchObject({
      pairs: { total: 4, consistent: 1, flipped: 1, undecided: 2 },
      orientations: { slot_a: 4, slot_b: 1, tie: 1, undecided: 2 },
      calls: { total: 8, unusable: { failed: 1, unparsed: 1 } },
    })
    expect((await pairsIn(log))[0]).toEqual({
      id: 'q1 turn 1: old v new',
      task: 'Why?',
      left: 'Because.',
      right: 'Why not.',
      left_author: 'old',
      right_author: 'new',
    })
  })

  test('gives a repeated match another run, and a second turn its conversations without slot names', async () => {
    const talk = (slot, text) =>
      `<|The Start of Assistant ${slot}'s Conversation with User|>\n\n### User:\nWhy?\n\n### Assistant ${slot}:\n${text}\n\n<|The End of Assistant ${slot}'s Conversation with User|>`
    const second = (text) =>
      match(1, 'tie', 'tie', { turn: 2, g1_user_prompt: `${talk('A', 'So.')}\n\n\n${talk('B', text)}` })
    const log = setUp().write('log.jsonl', [second('Thus.'), second('Thus.'), second('Changed.')])
    expect((await pairsIn(log)).map(({ id, right }) => [id, right])).toEqual([
      ['q1 turn 2: old v new', '### User:\nWhy?\n\n### Assistant:\nThus.'],
      ['q1 turn 2: old v new (2)', '### User:\nWhy?\n\n### Assistant:\nChanged.'],
    ])
    expect([...(await readJudgments(log))].map(({ value }) => value.run)).toEqual([1, 1, 2, 2, 1, 1])
  })

  test('is refused where it mixes judges, or hides the answers', async () => {
    const { write } = setUp()
    const mixed = write('a.jsonl', [match(1, 'tie', 'tie'), match(2, 'tie', 'tie', { judge: ['other', 'pair-v2'] })])
    await expect(pairsIn(mixed)).rejects.toThrow('line 2: the judge changes from umpire to other')
    await expect(pairsIn(write('b.jsonl', [match(1, 'tie', 'tie', { g1_user_prompt: '?' })]))).rejects.toThrow(
      'markers',
    )
  })
})

describe('promptfoo results', () => {
  const result = (testIdx, promptIdx, id, raw, output) => ({
    testIdx,
    promptIdx,
    provider: { id },
    prompt: { raw, label: raw.split(' ')[0] },
    vars: { topic: 'tides' },
    response: { output, metadata: { headers: { 'set-cookie': 'secret' } } },
  })
  const file = (...results) =>
    setUp().write('results.json', JSON.stringify({ results: { prompts: [{ id: 'p', provider: 'x' }], results } }))

  test('give a pair for every two outputs of a test case', async () => {
    const path = file(
      result(0, 1, 'y', 'Explain tides', 'Moon.'),
      result(0, 0, 'x', 'Explain tides', { cause: 'moon' }),
      result(0, 2, 'z', 'Explain tides', undefined),
      result(1, 0, 'x', 'Explain tides', 'One.'),
      result(1, 3, 'x', 'Describe tides', 'Two.'),
    )
    expect(await pairsIn(path)).toEqual([
      {
        id: 'test 1: 1 v 2',
        task: 'Explain tides',
        left: '{\n  "cause": "moon"\n}',
        right: 'Moon.',
        left_author: 'x',
        right_author: 'y',
      },
      {
        id: 'test 2: 1 v 4',
        task: 'topic: tides',
        left: 'One.',
        right: 'Two.',
        left_author: 'x (Explain)',
        right_author: 'x (Describe)',
      },
    ])
    await expect(readJudgments(path)).rejects.toThrow('pairs but no judgments')
  })

  test('with one output a test case are refused', async () => {
    await expect(pairsIn(file(result(0, 0, 'x', 'Explain', 'One.')))).rejects.toThrow('no test case has two outputs')
  })
})
