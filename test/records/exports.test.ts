import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { LIMIT_LINE } from '../../src/shared/outcome'
import { ROOT } from '../support/paths'
import { analyst } from './analyst'
import { unzip } from './archives'
import { markedRuns } from './marked-runs'

const HOSTILE = '=cmd|"<script>x</script>"<img src=x>]]>&\x1b[2J\x9b\u202eend'
const RAW_CONTROLS = /[[\p{Cc}\u202e]--[\r\n\t]]/v

const ada = await analyst('Ada')
const runs = await markedRuns(ada, HOSTILE, 'hostile')
const schema = await ada.call('records.schema', {})
const records = {}
for (const run of Object.values(runs)) records[run] = await ada.sign(run, { reason: HOSTILE })

const casesIn = (junit) => Array.from(junit.matchAll(/<testcase .*name="(\w+)">\n<(\w+)/g), (match) => match.slice(1))
const linesOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data

describe.each(Object.entries(runs))('hostile text in a %s run', (_, run) => {
  test.each(['html', 'csv', 'jsonl', 'xml'])(
    'reaches the %s with no terminal escape, beside the limit line',
    async (format) => {
      const text = await ada.exported(run, format)
      expect(text).toContain('\\u001b[2J\\u009b\\u202eend')
      expect(text).not.toMatch(RAW_CONTROLS)
      expect(text).toContain(LIMIT_LINE)
    },
  )

  test('makes no element in the report or the JUnit file, and the report refers to nothing outside itself', async () => {
    for (const format of ['html', 'xml']) expect(await ada.exported(run, format)).not.toMatch(/<script|<img|]]>/)
    expect(await ada.exported(run, 'html')).not.toMatch(/<[^>]+ (src|href)=|url\(|@import/)
  })

  test('starts no formula in the CSV, and comes back whole from the JSON Lines', async () => {
    const cells = linesOf(await ada.exported(run, 'csv')).flatMap(Object.values)
    expect(cells.filter((cell) => cell.startsWith("'=cmd")).length).toBeGreaterThan(0)
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([])
    const rows = (await ada.exported(run, 'jsonl'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(JSON.stringify(rows)).toContain(JSON.stringify(HOSTILE).slice(1, -1))
  })

  test('leaves a record that verifies, prints as text and fits the JSON Schema', async () => {
    const { path } = records[run]
    const { code, stdout } = await ada.cli('verify', path, '--trust', ada.publicKey)
    expect([code, stdout]).toEqual([0, expect.stringContaining('\\u001b[2J')])
    expect(stdout).not.toMatch(RAW_CONTROLS)

    const results = JSON.parse(unzip(path)['results.json'])
    const fits = (value) => z.fromJSONSchema(schema).safeParse(value).success
    expect([fits(results), fits({ ...results, outcome: 'approved' })]).toEqual([true, false])
  })
})

test('the JSON Schema in docs/ is that of the source: npm run fixtures rewrites it', () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'docs/results.schema.json'), 'utf8'))).toEqual(schema)
})

test.each([
  ['check', { outcome: 'failure', failed_axis: 'system', plumbing: 'failure', untraced_figure: 'failure' }],
  ['grounding', { outcome: 'failure', made_up: 'failure', discarded_or_unjudged: 'system' }],
])('the JUnit file of a %s run has a case for each rule', async (kind, expected) => {
  expect(Object.fromEntries(casesIn(await ada.exported(runs[kind], 'xml')))).toMatchObject(expected)
})

test('page one of a grounding report gives each check its outcome', async () => {
  const page = await ada.exported(runs.grounding, 'html')
  expect(page).toMatch(/<tr class="rejected"><td[^>]*><strong>Made up<.*?>Rejected<.*?unjudged<.*?>Not rejected</)
})

test('the exports of the seven pairs give its figures', async () => {
  const run = await ada.replay()
  const lines = linesOf(await ada.exported(run, 'csv'))
  expect(lines.filter(({ state }) => state === 'flipped')).toHaveLength(6)
  expect(lines.reduce((total, { discarded }) => total + Number(discarded), 0)).toBe(86)

  const junit = await ada.exported(run, 'xml')
  expect(junit).toContain('tests="5" failures="3" errors="1" skipped="1"')
  expect(casesIn(junit)).toEqual([
    ['outcome', 'failure'],
    ['flips', 'failure'],
    ['discards', 'failure'],
    ['misses', 'skipped'],
    ['unusable', 'error'],
  ])
})
