import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toCsv } from '../../src/main/export/csv'
import { readEvidence } from '../../src/main/import/evidence'
import { readJudgments } from '../../src/main/import/judgments'
import { openPairs } from '../../src/main/import/pairs'
import { setUp } from '../support/engine'
import { csv, xlsx } from '../support/files'
import { jsonl } from '../support/scratch'

const pairsIn = async (name, content, mapping) => [...(await openPairs(setUp().write(name, content), mapping)).pairs]
const judgmentsIn = async (name, content, mapping) =>
  [...(await readJudgments(setUp().write(name, content), mapping))].map(({ value }) => value)
const evidenceIn = async (name, content) => JSON.parse((await readEvidence(setUp().write(name, content))).text)

const PAIRS = [
  { id: '1', left: '# Café\r\n\n- 12 nM, "firm"; 5 € ', right: 'a\tb | c', expected: 'left' },
  { id: '2', left: 'left', right: '42' },
  { id: 'p3', left: '{"a": 1}', right: 'right', expected: 'tie' },
]
const HEADER = ['id', 'left', 'right', 'expected']
const BODY = PAIRS.map((pair) => HEADER.map((field) => pair[field]))
const GRID = [HEADER, ...BODY]
const TITLED = [
  ['Pairs for review'],
  ['Exported', '2026-01-01'],
  [],
  HEADER,
  BODY[0],
  [],
  ...BODY.slice(1),
  ['', '', ''],
]

describe('the same pairs, however they were saved', () => {
  test.each(
    Object.entries({
      'lines.jsonl': jsonl(PAIRS),
      'windows.JSONL': `\ufeff${jsonl(PAIRS).replaceAll('\n', '\r\n \r\n')}`,
      'lines.json': jsonl(PAIRS),
      'no-extension': jsonl(PAIRS),
      'array.jsonl': JSON.stringify(PAIRS, null, 2),
      'wrapped.json': JSON.stringify({ id: 'export', models: [{ id: 'm' }], data: { items: PAIRS } }, null, 1),
      'typed.json': JSON.stringify([
        { ID: 1, Left: PAIRS[0].left, Right: PAIRS[0].right, Expected: ' LEFT' },
        { expected: null, right: 42, left: 'left', id: 2 },
        PAIRS[2],
      ]),
      'commas.csv': csv(GRID),
      'semicolons.csv': `sep=;\r\n${csv(GRID, ';', '\r\n')}`,
      'old-mac.csv': csv(GRID, ',', '\r'),
      'mixed-ends.csv': csv([HEADER], ',', '\r\n') + csv(BODY),
      'spaced.csv': csv(GRID, ', '),
      'partly-spaced.csv': csv(GRID, '\0')
        .replace(/\0(?=")/g, ',')
        .replaceAll('\0', ', '),
      'spaced-before-quotes.csv': csv(GRID, '\0')
        .replace(/\0(?=")/g, ',  ')
        .replaceAll('\0', ','),
      'spaced-header.csv': ` ID, Left ,RIGHT, Expected\n${csv(BODY)}`,
      'other-names.csv': csv([['Pair ID', 'Response A', 'response_b', 'expectedWinner'], ...BODY]),
      'data-frame.csv': csv([
        ['', ...HEADER],
        ...BODY.map(([id, ...rest], at) => [at, id.replace(/^\d$/, '$&.0'), ...rest]),
      ]),
      'fenced.csv': `\`\`\`csv\n${csv(GRID)}\`\`\`\n`,
      'titled.csv': csv(TITLED),
      'utf-16.txt': Buffer.from(`\ufeff${csv(GRID, '\t', '\r\n')}`, 'utf16le'),
      'ansi.csv': Buffer.from(csv(GRID).replace('€', '\x80'), 'latin1'),
      'tabs.tsv': csv(GRID, '\t'),
      'numbers.xlsx': xlsx({ Pairs: GRID.map((cells) => cells.map((cell) => Number(cell) || cell)) }),
      'second-sheet.xlsx': xlsx({ Notes: [['About', 'this file']], Pairs: TITLED }),
    }),
  )('%s', async (name, content) => {
    expect(await pairsIn(name, content)).toEqual(PAIRS)
  })

  test('any text survives a CSV file', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'ab é,;"\t\n|'.split('')), minLength: 1 })
      .filter((value) => value.trim())
    const property = fc.asyncProperty(
      fc.array(fc.tuple(text, text), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      async (texts, separator) => {
        const pairs = texts.map(([left, right], at) => ({ id: `p${at}`, left, right }))
        expect(await pairsIn('p.csv', csv([HEADER.slice(0, 3), ...pairs.map(Object.values)], separator))).toEqual(pairs)
      },
    )
    await fc.assert(property, { seed: 1 })
  })

  test('rows and characters that straddle the blocks of a large file stay whole', async () => {
    const pairs = [5, 90_000, 3, 200_000, 7].map((n, at) => ({
      id: `p${at}`,
      left: '€,"\n'.repeat(n),
      right: 'é'.repeat(n),
    }))
    expect(await pairsIn('p.csv', csv([HEADER.slice(0, 3), ...pairs.map(Object.values)]))).toEqual(pairs)
    expect(await pairsIn('p.jsonl', pairs)).toEqual(pairs)
  })

  test('a TSV file need not quote', async () => {
    expect(await pairsIn('p.tsv', 'id\tleft\tright\n1\t"Yes" she said\t5" long\n')).toEqual([
      { id: '1', left: '"Yes" she said', right: '5" long' },
    ])
  })

  test('64-bit ids keep every digit', async () => {
    const rows = ['1', '2'].map((last) => `{"id": 1234567890123456789${last}, "left": "a", "right": "b"}`).join('\n')
    expect((await pairsIn('p.jsonl', rows)).map(({ id }) => id)).toEqual([
      '12345678901234567891',
      '12345678901234567892',
    ])
  })

  test('a key may first appear far down a file, and a JSON array may be one very long line', async () => {
    const pairs = Array.from({ length: 70 }, (_, at) => ({ id: `p${at}`, left: 'a'.repeat(500_000), right: 'b' }))
    const file = JSON.stringify([...pairs, { id: 'last', left: 'a', right: 'b', gold: 'tie' }])
    expect((await pairsIn('p.json', file, { expected: 'gold' })).at(-1).expected).toBe('tie')
  })

  test('a mapping names other columns, and can set one aside', async () => {
    const file = csv([['Title'], ['Case', 'Old', 'New', 'expected'], ['7', 'a', 'b', 'soon']])
    expect(await pairsIn('p.csv', file, { id: 'case', left: 'Old', right: 'New', expected: '' })).toEqual([
      { id: '7', left: 'a', right: 'b' },
    ])
  })
})

describe('bad pairs are refused with file, row and cause', () => {
  const ok = { id: 'a', left: 'x', right: 'y' }
  test.each([
    ['p.csv', 'id,left\n1,x\n', /p\.csv, row 1.* no column “right”.*--map right=/],
    ['p.jsonl', [ok, { id: 'b', left: 'x' }], /p\.jsonl, line 2: “right” is empty or missing/],
    ['p.csv', 'id,left,right\n1,"x\ny",z\n\n2, ,z\n', /p\.csv, row 4: “left” is empty/],
    ['p.jsonl', [ok, ok], /line 2: the id “a” is repeated.*line 1/],
    ['p.json', JSON.stringify([{ ...ok, expected: 'A' }]), /row 1: “expected” is "A".*left, right, tie/],
    ['p.csv', 'id,left,right\n1,x,y\n2,x, and more,y\n', /row 3 has 4 cells and the header has 3/],
    ['p.csv', 'id,left,right\n1,x,y\n2,x,"cut off', /row 3: a quoted cell is not closed/],
    ['p.csv', 'id,left,left,right\n1,x,y,z\n', /two columns named “left”/],
    ['p.jsonl', `${JSON.stringify(ok)}\n{"id": "b`, /line 2 is not valid JSON/],
    ['p.jsonl', '', /p\.jsonl has no rows/],
    ['p.csv', 'id,left,right\n', /p\.csv has no rows/],
    ['p.xlsx', 'not a workbook', /p\.xlsx is damaged/],
    ['p.xlsx', xlsx({ One: GRID, Two: GRID }), /“One” and “Two” could each be/],
    ['p.json', JSON.stringify({ train: [ok], test: [ok] }), /“train” and “test” could each be/],
  ])('%s, case %#', async (name, content, message) => {
    await expect(pairsIn(name, content)).rejects.toThrow(message)
  })

  test('a mapping of an unknown field, or to an unknown column', async () => {
    await expect(pairsIn('p.jsonl', [ok], { expcted: 'gold' })).rejects.toThrow('no field “expcted”')
    await expect(pairsIn('p.jsonl', [ok], { expected: 'gold' })).rejects.toThrow('no column “gold”')
  })
})

describe('judgments', () => {
  const scores = [{ criterion: 'accuracy', winner: 'A', quote: 'a, "b"' }]
  const JUDGMENTS = [
    { pair_id: '1', first: 'left', run: 1, scores },
    { pair_id: '1', first: 'right', run: 1, winner: 'b' },
    { pair_id: '2', first: 'left', reply: '' },
    { pair_id: '2', first: 'right', reply: '{"scores": 1}' },
    { pair_id: '3', first: 'left', error: 'timeout' },
    { pair_id: '3', first: 'right', scores: 'none given' },
  ]
  const fields = ['pair_id', 'first', 'run', 'scores', 'winner', 'reply', 'error']
  const grid = [
    fields,
    ...JUDGMENTS.map((row) => fields.map((field) => (row[field] === scores ? JSON.stringify(scores) : row[field]))),
  ]

  test.each(Object.entries({ 'j.jsonl': jsonl(JUDGMENTS), 'j.csv': csv(grid), 'j.xlsx': xlsx({ Calls: grid }) }))(
    'are the same in %s, an empty reply included',
    async (name, content) => {
      expect(await judgmentsIn(name, content)).toEqual(JUDGMENTS)
    },
  )

  test('do not blame the judge for a cell that is not JSON', async () => {
    const file = csv([fields.slice(0, 4), [1, 'left', 1, "[{'winner': 'A'}]"]])
    await expect(judgmentsIn('j.csv', file)).rejects.toThrow('row 2: “scores” is not valid JSON')
  })

  test('may have a space after some separators only', async () => {
    const file = `pair_id, first, run, scores\n1, left, 1,${csv([[JSON.stringify(scores, null, 1).replaceAll('\n', '')]])}`
    expect(await judgmentsIn('j.csv', file)).toEqual([JUDGMENTS[0]])
  })

  test('are not to be found in a file of pairs', async () => {
    await expect(judgmentsIn('p.csv', csv(GRID))).rejects.toThrow('p.csv holds pairs, not judgments')
  })

  test('need a verdict of some kind', async () => {
    await expect(judgmentsIn('j.csv', 'pair_id,first,winner\n1,left,A\n1,right,\n')).rejects.toThrow(
      /row 3.*needs one of/,
    )
  })
})

describe('a table as evidence', () => {
  const RECORDS = [
    { name: 'VX-101', ic50_nm: 12.4, batch: '007' },
    { name: 'VX-202', ic50_nm: 1250.125 },
  ]
  const grid = [Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)]

  test.each(
    Object.entries({
      'e.json': JSON.stringify(RECORDS),
      'e.jsonl': jsonl(RECORDS),
      'e.csv': csv([['Assay export'], [], ...grid]),
      'e.tsv': csv(grid, '\t'),
      'german.csv': 'name;ic50_nm;batch\nVX-101;12,40;007\nVX-202;1.250,125;\n',
      'english.csv': 'name,ic50_nm,batch\nVX-101,12.4,007\nVX-202,"1,250.125",\n',
      'e.xlsx': xlsx({ Assays: grid }),
    }),
  )('is the same in %s', async (name, content) => {
    expect(await evidenceIn(name, content)).toEqual(RECORDS)
  })

  test('is refused where its commas could be decimal or thousands', async () => {
    await expect(evidenceIn('e.csv', 'name;dose\na;1,250\n')).rejects.toThrow('row 2: “1,250” could have')
    expect(await evidenceIn('e.csv', 'dose;share\n1,250;0,5\n')).toEqual([{ dose: 1.25, share: 0.5 }])
  })

  test('does not count its units or its totals as records', async () => {
    expect(await evidenceIn('e.csv', 'name,dose,n\n,mg,-\na,5,1\nb,7,2\nTotal,12,3\n')).toEqual({
      records: [
        { name: 'a', 'dose (mg)': 5, n: 1 },
        { name: 'b', 'dose (mg)': 7, n: 2 },
      ],
      total: { name: 'Total', 'dose (mg)': 12, n: 3 },
    })
  })

  test('keeps every sheet of a workbook', async () => {
    expect(await evidenceIn('e.xlsx', xlsx({ Old: grid, Blank: [], New: grid }))).toEqual({
      Old: RECORDS,
      New: RECORDS,
    })
  })
})

test('the CSV writer keeps formulas as text and numbers as numbers', () => {
  expect(
    toCsv(
      ['a', 'b'],
      [
        ['=1+1\n2', -3],
        [' @x', null],
      ],
    ),
  ).toBe(`\ufeffa,b\r\n"'=1+1\n2",-3\r\n"' @x",\r\n`)
})
