import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { METHOD_VERSION } from '../../src/shared/outcome'
import { setUp } from '../support/engine'
import { fixture } from '../support/paths'

describe.each(readdirSync(fixture('releases')))('what version %s wrote', (version) => {
  const file = (name) => join(fixture('releases'), version, name)
  const records = readdirSync(file('.')).filter((name) => name.endsWith('.zip'))

  // If this fails after a change to how runs are assessed, that change is a new method: raise METHOD_VERSION.
  test.each(records)('%s verifies and opens', async (name) => {
    const { call } = setUp()
    const { manifest, ...verification } = await call('records.verify', { path: file(name), trust: [file('key.pub')] })
    const recomputed = manifest?.documents && manifest.method === METHOD_VERSION
    expect(verification).toMatchObject({ problems: [], status: 'intact', recomputed })

    const { id } = await call('records.open', { path: file(name) })
    expect(await call('records.report', { of: id })).toContain('Decision: Reject')
  })

  test('its workspace opens, with its runs, records and history', async () => {
    const { call, workspace, path } = setUp()
    // Opening migrates a workspace in place.
    copyFileSync(file('workspace.voirdire'), workspace)

    const runs = (await call('runs.list', {})).rows
    expect(runs.map(({ kind }) => kind)).toEqual(['grounding', 'check', 'trial'])
    expect(await call('trials.results', { run: runs[2].id })).toMatchObject({ scores: { total: 210, discarded: 86 } })
    for (const { id } of runs) await call('records.export', { of: id, format: 'csv', path: path('rows.csv') })

    const kept = (await call('records.list', {})).rows
    expect(kept).toHaveLength(records.length)
    for (const { id } of kept) expect(await call('records.verifyKept', { record: id })).toMatchObject({ problems: [] })
    expect(await call('history.check', {})).toMatchObject({ brokenAt: null })
  })
})
