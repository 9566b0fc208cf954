import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { restates } from '../../src/main/text/agreement'
import { findFigures } from '../../src/main/text/figures'
import { findIdentifiers } from '../../src/main/text/identifiers'
import { readBlocks } from '../../src/main/text/markdown'
import { findSentences } from '../../src/main/text/sentences'
import { textAt } from '../../src/main/text/spans'

const read = (text) => findFigures(text).map(({ value, unit }) => `${value}${unit ? ` ${unit.symbol}` : ''}`)

describe('figures', () => {
  test.each([
    ['an IC50 of 12.4 nM and 0.86µM', ['12.4 nM', '0.86 µM']],
    ['−0.24 across 1,169 lines (17.96%)', ['-0.24', '1169', '17.96 %']],
    ['7.274e-05, 3 × 10⁻⁴, 2x10^3 and 10⁶', ['0.00007274', '0.0003', '2000', '1000000']],
    ['12,4 mg/kg, 1.234,5 € and 1 169 lines', ['12.4 mg/kg', '1234.5 €', '1169']],
    ['$1.2 million, -$3.5B, EUR 40k and 5M users', ['1200000 $', '-3500000000 $', '40000 EUR', '5000000']],
    ['10–20 nM, 5-7%, $1 to 2 billion', ['10 nM', '20 nM', '5 %', '7 %', '1000000000 $', '2000000000 $']],
    ['１２.４\u00a0nM on 5\u00a0March', ['12.4 nM', '305']],
    ['a 12-week course, 3 business days', ['12 week', '3 business day']],
    ['twenty-one trials, two hundred and five sites, one of them', ['21', '205']],
    ['three million, a dozen, half of them', ['3000000', '12', '50 %']],
    ['Phase III, phase 2b, ranked 3rd, 46/50, won 102-98', ['3', '2', '3', '46', '50', '102', '98']],
    ['on 5 March 2026, 2026-03-05 or March 5th', ['20260305', '20260305', '305']],
    ['from 9am to 5:30 PM, or 17:30', ['540', '1050', '1050']],
    ['HR 0.72 (95% CI 0.61-0.85), p<.001', ['0.72', '0.61', '0.85', '0.001']],
    ['## 3. Biology\n\n1. p53, IL-6, CDK4/6, 5-HT2A, 3D, 25Q3 (see section 2) [4] in the 1990s', []],
    ['type 2 diabetes, v1.2.3, https://example.org/12 and PMIDs: 30898012, 32722745', []],
  ])('%s', (text, figures) => expect(read(text)).toEqual(figures))

  test.each([
    ['0.86 µM', '860 nM', true],
    ['12.4 µM', '12.4 nM', false],
    ['18%', '0.1796', true],
    ['0.24', '-0.2434', false],
    ['over 7,000', '7133', true],
    ['over 7,000', '6900', false],
    ['about 200', '210', true],
    ['200', '210', false],
    ['2 weeks', '14 days', true],
    ['68 °F', '20 °C', true],
    ['$5', '€5', false],
    ['March 2026', '2026-03-05', true],
    ['6 March', '2026-03-05', false],
    ['5 pm', '17:00', true],
  ])('“%s” for “%s”: %s', (stated, known, agrees) =>
    expect(restates(findFigures(stated)[0], findFigures(known)[0])).toBe(agrees),
  )

  test('any number restates itself at any precision', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.nat(4), (whole, places) => {
        const value = whole / 10_000
        const [stated] = findFigures(`It was ${value.toLocaleString('en', { maximumFractionDigits: places })} then.`)
        expect(restates(stated, findFigures(value.toFixed(4))[0])).toBe(true)
      }),
      { seed: 1 },
    )
  })
})

test('identifiers', () => {
  const text =
    '**PMIDs:** 30898012, 32722745; NCT04303780 (doi:10.1016/S0140-6736(20)30183-5). CHEMBL25, MONDO_0005233, VX-101'
  expect(findIdentifiers(text).map(({ scheme, text }) => `${scheme} ${text}`)).toEqual([
    'pmid 30898012',
    'pmid 32722745',
    'nct NCT04303780',
    'doi 10.1016/S0140-6736(20)30183-5',
    'chembl CHEMBL25',
    'ontology MONDO_0005233',
    'code VX-101',
  ])
})

test('sentences', () => {
  const text = 'It binds (e.g. Kd 1.5 nM) vs. Smith et al. 2020. p53 is lost!\n**Score:** 5\nA wrapped\nline.'
  expect(findSentences(text).map((span) => textAt(text, span))).toEqual([
    'It binds (e.g. Kd 1.5 nM) vs. Smith et al. 2020.',
    'p53 is lost!',
    '**Score:** 5\nA wrapped\nline.',
  ])
})

test.each(['\n', '\r\n'])('blocks keep their positions, and empty cells their columns', (newline) => {
  const text = ['# Title', '', '- one', '  1. two', '', '| a | b | c |', '|---|---|---|', '| 1 | | 3 |', ''].join(
    newline,
  )
  const [heading, one, two, table] = readBlocks(text)
  expect([heading, one, two].map((block) => textAt(text, block))).toEqual(['Title', 'one', 'two'])
  expect(two).toMatchObject({ depth: 2, marker: '1.' })
  expect(table.rows[1].cells.map((cell) => textAt(text, cell))).toEqual(['1', '', '3'])
})
