import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../..')
export const BIN = resolve(ROOT, 'bin/voirdire.js')

export const fixture = (name) => resolve(ROOT, 'test/fixtures', name)

/** The public data sets, which are read in place. Only test/data and test/bench may use them. */
export const publicData = (name) => resolve(ROOT, process.env.VOIRDIRE_DATA ?? '../shared/data', name)

export const readJsonl = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
