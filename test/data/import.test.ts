import { expect, test } from 'vitest'
import { readDocuments } from '../../src/main/import/documents'
import { readJudgments } from '../../src/main/import/judgments'
import { openPairs } from '../../src/main/import/pairs'
import { setUp } from '../support/engine'
import { publicData } from '../support/paths'

test.each([
  ['Example_Annotation_Exercise.docx', /^## Mark-up guidelines$/m, 2500],
  ['RAG_pipeline_report.docx', /^\| 500 \| 60 \| 5 \| 1\.0 \| 0\.448 \|/m, 1200],
  ['STRING-2025_gkae1113.pdf', /^## Regulatory networks$/m, 6000],
  ['breast_cancer.pdf', /^\| Neutropenia \| ANC <1000/m, 3000],
])('%s has readable text', async (name, structure, fewestWords) => {
  const [{ text }] = (await readDocuments([publicData(`formats/documents/${name}`)])).documents
  expect(text).toMatch(structure)
  expect(text.split(/\s+/).length).toBeGreaterThan(fewestWords)
  expect(text).not.toMatch(/\ufffd|\b[a-z]{30}\b/)
})

test('the MT-Bench log gives its counts', async () => {
  const log = publicData('formats/mt-bench/gpt-4_pair.jsonl')
  const { json } = await setUp().cli('replay', log, log, '--json')
  expect(json.pairs).toEqual({ total: 75, consistent: 46, flipped: 27, undecided: 2 })
  const byPair = Map.groupBy(await readJudgments(log), ({ value }) => value.pair_id)
  const bothTimes = (slot) => [...byPair.values()].filter((calls) => calls.every(({ value }) => value.winner === slot))
  expect([bothTimes('A').length, bothTimes('B').length]).toEqual([16, 2])
})

test('promptfoo results give six pairs for each test case of four outputs, and one for that of two', async () => {
  const { pairs } = await openPairs(publicData('formats/promptfoo/results.json'))
  expect([...pairs]).toHaveLength(7 * 6 + 1)
})
