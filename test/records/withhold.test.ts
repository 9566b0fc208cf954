import { z } from 'zod'
import { describe, expect, test } from 'vitest'
import { withholdText } from '../../src/main/records/withhold'
import { analyst } from './analyst'
import { sha256, statementIn, stepsIn, unzip } from './archives'
import { markedRuns } from './marked-runs'

const ada = await analyst('Ada')
await markedRuns(ada, 'CanaryEarlier', 'canaryfile')
const runs = await markedRuns(ada, 'CanaryText', 'canaryfile')

describe.each(Object.entries(runs))('a %s record without documents', (_, run) => {
  test('holds no word of a document, a reply, a note or a file name, and says what it could not recompute', async () => {
    const whole = unzip((await ada.sign(run)).path)
    expect(whole['report.html']).toContain('CanaryText')
    // Even a whole record tells nothing of another run's files.
    expect(whole['report.html'] + statementIn(whole)).not.toContain('CanaryEarlier')

    const { path } = await ada.sign(run, { documents: false })
    const { 'envelope.json': envelope, ...files } = unzip(path)
    const statement = statementIn({ 'envelope.json': envelope })
    expect(Object.keys(files).sort()).toEqual(['hashes.json', 'report.html', 'results.json'])
    for (const text of [statement, ...Object.values(files)])
      expect(text.match(/.{0,60}(canary|zebra).{0,20}/i)).toBeNull()

    const verification = await ada.verify(path)
    expect(verification).toMatchObject({ status: 'intact', recomputed: false, problems: [] })
    expect(stepsIn(verification, 'skipped')).toEqual(['inputs', 'replies', 'results'])

    // Whoever is later given the whole record can tell that it is the same run.
    const hashes = JSON.parse(files['hashes.json'])
    for (const [name, hash] of Object.entries(hashes.files)) expect(sha256(whole[name]), name).toBe(hash)
    expect(hashes.inputs).toContain(JSON.parse(whole['inputs.jsonl'].split('\n')[0]).sha256)
  })
})

test('a field that nobody has listed is withheld, as a value and as a key', () => {
  const schema = z.object({
    state: z.enum(['open']),
    n: z.number(),
    note: z.string(),
    said: z.string(),
    by: z.record(z.string(), z.number()),
  })
  const results = {
    state: 'open',
    n: 3,
    note: 'secret',
    said: 'It set “secret” and “a ” secret” aside.',
    by: { secret: 1 },
  }
  expect(withholdText(schema, results, { paths: ['said'], words: [] })).toEqual({
    state: 'open',
    n: 3,
    note: '[withheld]',
    said: 'It set [withheld] aside.',
    by: {},
  })
})
