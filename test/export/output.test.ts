import { linkSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { writeOutput } from '../../src/main/export/output'
import { setUp } from '../support/engine'

test('an output replaces an earlier one, and makes its folder', () => {
  const { path, workspace } = setUp()
  for (const text of ['first', 'second']) writeOutput({ path: workspace }, path('out/rows.csv'), text)
  expect(readFileSync(path('out/rows.csv'), 'utf8')).toBe('second')
  expect(readdirSync(path('out'))).toEqual(['rows.csv'])
})

test('an output never replaces a workspace, an input under any name, a key or a folder', async () => {
  const scratch = setUp()
  const { path, workspace, call, folder } = scratch
  await call('workspace.backUp', { path: path('backup') })
  const input = scratch.write('pairs.csv', 'id,left,right')
  linkSync(input, path('link.csv'))
  const refusals = [
    [workspace, 'is the workspace'],
    [`${workspace}-wal`, 'is the workspace'],
    [path('backup'), 'is a workspace'],
    [path('link.csv'), 'is an input'],
    [scratch.write('ada.key.pub', '-----BEGIN PUBLIC KEY-----\n'), 'is a key'],
    [folder, 'is a folder'],
  ]
  for (const [target, why] of refusals)
    expect(() => writeOutput({ path: workspace }, target, 'x', [input])).toThrow(why)
  expect(readFileSync(input, 'utf8')).toBe('id,left,right')
})
