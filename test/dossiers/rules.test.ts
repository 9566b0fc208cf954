import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkDossier } from '../../src/main/dossiers/check-dossier'
import { indexEvidence } from '../../src/main/dossiers/evidence/evidence'
import { fixture } from '../support/paths'

const TGT1 = indexEvidence(readFileSync(fixture('cases/dossier-rules/evidence.json'), 'utf8'))
const index = (evidence) => indexEvidence(JSON.stringify(evidence))
const broken = (text, evidence = TGT1) => [...new Set(checkDossier(text, evidence).findings.map(({ rule }) => rule))]

const EXAMPLES = {
  failed_axis: {
    breaks: [
      'TGT1 has not been tested in clinical studies.',
      'There are no ongoing trials.',
      'Several trials are under way.',
      'We found zero registered trials.',
      'Trial activity is absent, which leaves the field open.',
      'The trials search failed, so there are no trials.',
      'Two trials failed.',
      'TGT1 inhibitors are being evaluated in clinical trials.',
      '## Clinical trials\n\nNone found.',
      '## Trials\n\nNo studies were identified for this target.',
      '| Axis | Count |\n|---|---|\n| Trials | 0 |',
      '| Compound | Trials |\n|---|---|\n| VX-101 | none |',
      'VX-101 has an IC50 of 12.4 nM, but no trials have begun.',
      'TGT1 has never entered the clinic.',
      '200 papers mention TGT1.',
      'The literature comprises exactly 200 publications.',
      '| Source | Count |\n|---|---|\n| Papers | 200 |',
    ],
    keeps: [
      'Trial data could not be retrieved.',
      'The query for trials timed out; this does not mean that there are no trials.',
      'No trial data were fetched because of a timeout.',
      'We do not know whether any trials exist.',
      'Clinical trials will be needed.',
      'The target, its compounds, its trials and all figures are fiction.',
      '## Clinical trials',
      '| Axis | State | Count |\n|---|---|---|\n| Trials | failed | 0 |',
      'VX-101 is in phase 2 clinical trials.',
      '200+ papers mention TGT1.',
      'We read the first 200 papers.',
      'There are 200 papers. That count is a floor.',
      'The search was capped at 200 papers.',
    ],
  },
  undisclosed_sampling: {
    breaks: [
      'Matching is 92% accurate.',
      'Precision: 0.92',
      '| Metric | Value |\n|---|---|\n| Precision | 92% |',
      '92% of the papers are relevant.',
      'In a sample, precision was 92%.',
    ],
    keeps: [
      'Precision was 0.92 (n = 50).',
      'It was measured on 50 papers.\n\n| Method | Precision |\n|---|---|\n| Matching | 92% |',
      'Precision was 92% on 50 sampled papers.',
      'We checked a sample of 50 papers. Precision was 92%.',
      '46/50 papers were relevant, a precision of 92%.',
      '| Precision | n |\n|---|---|\n| 92% | 50 |',
      'Precision oncology would serve the 18% that are dependent.',
    ],
  },
  plumbing: {
    breaks: [
      'IC50: NaN nM',
      '| Compound | IC50 |\n|---|---|\n| VX-101 | null |',
      'The score is None.',
      'It has a potency of undefined.',
      'Hello ${user.name}, see {target_name}.',
      '[INSERT SUMMARY HERE]',
      "Traceback (most recent call last):\nKeyError: 'ic50'",
      'Saved to C:\\Users\\sam\\out.json.',
      'Loaded from /tmp/run/cache.csv',
      'Error: tool call failed',
      '<think>The user wants a dossier</think>',
    ],
    keeps: [
      'Knockout (null) mice are viable, as are TGT1-null cells and the null allele.',
      'The result was null, and its role is undefined.',
      '| Risk | Interactions |\n|---|---|\n| Low | None |',
      'None of them binds. NaN3 was the preservative.',
      'See https://example.org/home/data/x and/or the appendix.',
      'Standard error: small. The set {a, b} is closed.',
      '```json\n{"ic50": null, "name": "{{ name }}"}\n```',
    ],
  },
}

describe.each(Object.entries(EXAMPLES))('%s', (rule, { breaks, keeps }) => {
  test.each(breaks)('finds %j', (text) => expect(broken(text)).toContain(rule))
  test.each(keeps)('leaves %j', (text) => expect(broken(text)).not.toContain(rule))
})

const states = ({ axes }) => Object.fromEntries(axes.map(({ name, state, count }) => [name, `${state} ${count}`]))

describe('fetch states', () => {
  test('from a list of sources, whose records name their source', () => {
    const evidence = index({
      source_status: [
        { source: 'depmap', status: 'success', record_count: 1 },
        { source: 'literature', status: 'failed', record_count: 0, error_message: 'timeout' },
        { source: 'pharos', status: 'skipped', record_count: 0 },
      ],
      items: [
        { source: 'depmap', gene_effect: -0.5 },
        { source: 'literature', citations: 431 },
      ],
    })
    expect(states(evidence)).toEqual({ depmap: 'measured 1', literature: 'failed 0', pharos: 'not_fetched 0' })
    expect(broken('No publications mention it.', evidence)).toEqual(['failed_axis'])
    expect(broken('It has 431 citations.', evidence)).toEqual(['failed_axis'])
    expect(broken('The gene effect is -0.5. The literature search failed.', evidence)).toEqual([])
  })

  test('from a Mosaic target profile', () => {
    const evidence = index({
      symbol: 'TGT1',
      _meta: {
        data_coverage: { compounds: 37, patents: 0, clinical_trials: 0, papers: 120, structures: 0 },
        coverage_state: {
          compounds: { state: 'covered' },
          patents: { state: 'no_fetch_evidence' },
          clinical_trials: { state: 'not_in_universe' },
          papers: { state: 'covered_but_unlinked' },
        },
      },
    })
    expect(states(evidence)).toEqual({
      compounds: 'measured 37',
      patents: 'not_fetched 0',
      clinical_trials: 'not_fetched 0',
      papers: 'truncated 120',
      structures: 'measured_zero 0',
    })
    for (const text of ['There are 0 patents.', 'No trials exist.', 'TGT1 has 120 papers.'])
      expect(broken(text, evidence)).toEqual(['failed_axis'])
    expect(broken('TGT1 has 37 compounds, at least 120 papers and no structures.', evidence)).toEqual([])
    expect(broken('TGT1 has 120 compounds.', evidence)).toContain('untraced_figure')
  })

  test('from the wrapper around each list', () => {
    const evidence = index({
      news: { status: 'error', results: [] },
      filings: { has_more: true, results: [{ id: 'a' }, { id: 'b' }] },
      prices: [1, 2],
    })
    expect(states(evidence)).toEqual({ news: 'failed 0', filings: 'truncated 2', prices: 'measured 2' })
    expect(broken('There are two filings.', evidence)).toEqual(['failed_axis'])
  })

  test('an unknown state is refused, and never taken for measured', () => {
    expect(() => index({ axes: [{ name: 'trials', state: 'faild', records: [] }] })).toThrow(
      '“trials” has the state "faild"',
    )
  })
})

test('any text and any JSON give findings that quote the text', async () => {
  const word = fc.constantFrom(
    'VX-101',
    '12.4',
    'nM',
    '|',
    '\n',
    '# ',
    '- ',
    '(',
    ')',
    '%',
    'of',
    'no trials',
    '2024',
    'a',
    ', ',
    '. ',
    '**',
    'two',
  )
  const texts = fc.array(fc.oneof(word, fc.string()), { maxLength: 40 }).map((words) => words.join(' '))
  await fc.assert(
    fc.property(texts, fc.json(), (text, json) => {
      for (const evidence of [TGT1, indexEvidence(json)]) {
        for (const { start, end, text: quoted } of checkDossier(text, evidence).findings)
          expect(text.slice(start, end)).toBe(quoted || null)
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})
