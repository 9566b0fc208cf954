import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
import { fixture, readJsonl } from '../support/paths'

const evidence = indexEvidence(readFileSync(fixture('cases/dossier-rules/evidence.json'), 'utf8'))

test.each(readJsonl(fixture('cases/dossier-rules/cases.jsonl')))('$id', ({ text, expect: rules }) => {
  expect([...new Set(checkDossier(text, evidence).findings.map(({ rule }) => rule))]).toEqual(rules)
})

test('a trace names its path, and a finding what the evidence has there', () => {
  const { figures, findings } = checkDossier('VX-202 has an IC50 of 0.86 µM. VX-101 has an IC50 of 860 nM.', evidence)
  expect(figures.find(({ text }) => text === '0.86 µM').source).toEqual({
    path: '$.axes[0].records[1].ic50_nm',
    value: '860',
    via: 'field',
    axis: 'compounds',
  })
  expect(findings).toMatchObject([
    { text: '860 nM', expected: { path: '$.axes[0].records[0].ic50_nm', value: '12.4' } },
  ])
})

test('an axis that is one summary record takes its count from it', () => {
  expect(evidence.axes.find(({ name }) => name === 'papers')).toMatchObject({ state: 'truncated', count: 200 })
})
