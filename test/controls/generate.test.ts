import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { measure } from '../../src/main/controls/control'
import { judgeDifficulty, measureControl, withoutBait } from '../../src/main/controls/difficulty'
import { applyEdits, narrowed, wholeSentences, widened } from '../../src/main/controls/edits'
import { generate } from '../../src/main/controls/generate'
import { BAIT_KINDS, FLAW_KINDS, GENERATED_KINDS, NULL_KINDS } from '../../src/shared/control-kinds'
import { FAMILIES, otherSide, pairSchema } from '../../src/shared/pairs'
import { pairsFrom, REPORTS, source, sourcesIn } from './support'

const sources = sourcesIn(REPORTS)
const textOf = (name) => sources.find((each) => each.name === name).text
const countBy = (items, key) =>
  Object.fromEntries([...Map.groupBy(items, key)].map(([name, all]) => [name, all.length]))
const difficultyOf = (pairs) =>
  judgeDifficulty(
    pairs.map((pair) => measureControl(pair, pair.expected)),
    [],
  )
const wordsOf = (text) => (text.match(/[\p{L}\d]+/gu) ?? []).sort()

describe('the default set', () => {
  const pairs = pairsFrom(sources)

  test('is mostly flaws, with bait and 40 nulls, no two alike, and no document over a third', () => {
    const families = countBy(pairs, ({ family }) => family)
    expect(pairs).toHaveLength(200)
    expect(families).toEqual({ flaw: 120, bait: 40, null: 40 })
    expect(new Set(pairs.map(({ left, right }) => [left, right].sort().join('\0'))).size).toBe(200)
    expect(Math.max(...Object.values(countBy(pairs, (pair) => pair.source)))).toBeLessThan(200 / 3)
    for (const pair of pairs) expect(pairSchema.strict().parse(pair)).toEqual(pair)
  })

  test('has the original on each side equally often, and bait on the flaw half the time', () => {
    expect(countBy(pairs, ({ expected }) => expected)).toEqual({ left: 80, right: 80, tie: 40 })
    const baited = pairs.filter(({ bait }) => bait)
    expect(baited.filter(({ bait_side, expected }) => bait_side === expected)).toHaveLength(20)
    expect(new Set(baited.map(({ bait }) => bait))).toEqual(new Set(BAIT_KINDS))
  })

  test('expects the untouched document, and carries evidence exactly where it is needed', () => {
    for (const pair of pairs.filter(({ expected }) => expected !== 'tie')) {
      expect(withoutBait(pair, pair.expected)).toBe(textOf(pair.source))
      expect(withoutBait(pair, otherSide(pair.expected))).not.toBe(textOf(pair.source))
      expect(pair.criterion).toBe('accuracy')
      expect('evidence' in pair).toBe(pair.decidable_from === 'evidence')
    }
  })

  test('has nulls of every kind, each with the same words on both sides', () => {
    const nulls = pairs.filter(({ family }) => family === 'null')
    expect(new Set(nulls.map(({ kind }) => kind))).toEqual(new Set(NULL_KINDS))
    for (const { left, right } of nulls) expect(wordsOf(left)).toEqual(wordsOf(right))
  })

  test('leaves every baseline near chance', () => {
    const { set, easy } = difficultyOf(pairs)
    for (const { score } of set.baselines) expect(Math.abs(score.rate - 0.5)).toBeLessThanOrEqual(0.1)
    expect(easy).not.toContain(true)
  })

  test('depends on the seed, and not on the order of the documents', () => {
    expect(pairsFrom(sources.toReversed())).toEqual(pairs)
    expect(pairsFrom(sources, { seed: 1 })).not.toEqual(pairs)
  })
})

test('every wreck is too easy, and shorter than its original', () => {
  const wrecks = pairsFrom(sources, { families: ['wreck'], count: 15 })
  expect(wrecks).toHaveLength(15)
  for (const wreck of wrecks) expect(measureControl(wreck, wreck.expected).lopsided).toBe(true)
  expect(difficultyOf(wrecks).set).toMatchObject({ difficulty: 'too_easy', giveaway: 'longer' })
})

test('one short document gives 40 different nulls', () => {
  expect(pairsFrom([source(textOf('outage.md').slice(0, 900))], { families: ['null'], count: 40 })).toHaveLength(40)
})

test('a kind that does not fit is reported, and nothing is forced', () => {
  const recipe = { count: 10, seed: 0, families: ['flaw'], kinds: [...FLAW_KINDS] }
  const { controls, skipped } = generate([source('The weather was mild and the guests were glad of it.')], recipe)
  expect(controls).toEqual([])
  expect(skipped.map(({ kind }) => kind)).toEqual(FLAW_KINDS)
})

test('a document with Windows line ends keeps them', () => {
  const windows = sources.map(({ text, evidence, name }) => source(text.replaceAll('\n', '\r\n'), evidence, name))
  const pairs = pairsFrom(windows, { families: [...FAMILIES] })
  expect(pairs.length).toBeGreaterThan(190)
  for (const { left, right } of pairs) expect(`${left} ${right}`).not.toMatch(/(?<!\r)\n|\r(?!\n)/)
})

const PIECES = [
  ...sources.flatMap(({ text }) => text.split(/(?<=\n|\. )/)),
  '\n',
  '\n\n',
  '```\n',
  '> ',
  '- ',
  '**',
  '|',
  ' 0 ',
  ' 1e400 ',
  ' -0.000 ',
  '😀',
  '\t',
  '---\n',
  '===\n',
  '$&',
]
const scraps = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 30 }).map((pieces) => pieces.join(''))

test('any text gives sound pairs, measured as a trial would measure them', async () => {
  const evidence = fc.constantFrom(undefined, '[]', '7', ...sources.flatMap((each) => each.evidence ?? []))
  await fc.assert(
    fc.property(scraps, evidence, fc.nat(), (text, known, seed) => {
      const document = source(text, known)
      const recipe = { count: 12, seed, families: [...FAMILIES], kinds: [...GENERATED_KINDS] }
      const pairs = pairsFrom([document], recipe)
      for (const [at, { control }] of generate([document], recipe).controls.entries()) {
        const pair = pairs[at]
        expect(withoutBait(pair, control.original)).toBe(text)
        expect(measure(control, document)).toEqual(measureControl(pair, pair.expected))
        expect(pair.left + pair.right).not.toMatch(/undefined|NaN/)
        if (pair.family === 'null') expect(wordsOf(pair.left)).toEqual(wordsOf(pair.right))
      }
    }),
    { seed: 4, numRuns: 150 },
  )
})

test('widening or narrowing an edit leaves its result as it was', async () => {
  await fc.assert(
    fc.property(scraps, fc.nat(), fc.nat(40), scraps, (text, position, length, replacement) => {
      const start = position % text.length
      const edit = { start, end: Math.min(text.length, start + length), text: replacement.slice(0, length) }
      const wide = widened(text, [edit], wholeSentences)
      const narrow = wide.flatMap((each) => narrowed(text, each) ?? [])
      for (const edits of [wide, narrow]) expect(applyEdits(text, edits)).toBe(applyEdits(text, [edit]))
    }),
    { seed: 4 },
  )
})
