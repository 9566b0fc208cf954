import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readJudgments } from '../../src/main/import/judgments'
import { setUp } from '../support/engine'
import { csv, xlsx } from '../support/files'
import { ROOT } from '../support/paths'
import { jsonl } from '../support/scratch'
import { ms, report, timed, timedCli, times } from './measure'

const DOCUMENT = readFileSync(`${ROOT}/resources/sample/dossiers/HALDN2.md`, 'utf8').repeat(2)

const gridOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)]
const SAVE = { jsonl, csv: (rows) => csv(gridOf(rows)), xlsx: (rows) => xlsx({ Pairs: gridOf(rows) }) }

test.each([
  ['jsonl', 1600],
  ['csv', 1600],
  ['xlsx', 200],
])('pairs from %s', async (format, few) => {
  let small
  for (const size of [few, few * 10]) {
    const { write, workspace } = setUp()
    const pairs = Array.from({ length: size }, (_, id) => ({ id, left: `${id}${DOCUMENT}`, right: `${DOCUMENT}${id}` }))
    const path = write(`pairs.${format}`, SAVE[format](pairs))
    const { json, time, memory } = await timedCli(['import', path, '--workspace', workspace, '--json'])
    expect(json.sets[0].pairs).toBe(size)
    report(
      `import, ${size} pairs of 6 KB documents, ${format}`,
      ms(time),
      `${memory} MB${small ? `, ${times(time / small)} a tenth` : ''}`,
    )
    small = time
  }
})

test('judgments', async () => {
  const scores = Array.from({ length: 5 }, (_, at) => ({
    criterion: `c${at}`,
    winner: 'A',
    quote: DOCUMENT.slice(200, 290),
  }))
  for (const size of [10_000, 100_000]) {
    const path = setUp().write(
      'calls.jsonl',
      Array.from({ length: size }, (_, id) => ({ pair_id: id, first: 'left', run: 1, scores })),
    )
    const bare = await timed(() =>
      readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .forEach((line) => JSON.parse(line)),
    )
    const time = await timed(async () =>
      expect(Iterator.from(await readJudgments(path)).reduce((n) => n + 1, 0)).toBe(size),
    )
    report(`reading ${size} judgments of five scores`, ms(time), `${times(time / bare)} bare JSON.parse`)
  }
})

test('a folder of documents', async () => {
  for (const size of [200, 2000]) {
    const { write, path, workspace } = setUp()
    for (let id = 0; id < size; id++) write(`in/${id}.md`, `${id}${DOCUMENT}`)
    const { json, time, memory } = await timedCli(['import', path('in'), '--workspace', workspace, '--json'])
    expect(json.documents).toHaveLength(size)
    report(`import, a folder of ${size} documents`, ms(time), `${memory} MB`)
  }
})
