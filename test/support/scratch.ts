import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export const jsonl = (rows) => rows.map((row) => JSON.stringify(row)).join('\n') + '\n'

/** A temporary folder. `write` takes text, bytes, or an array of rows to save as JSON Lines. */
export function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'voirdire-test-'))
  const path = (name) => join(folder, name)
  return {
    folder,
    path,
    write: (name, content) => {
      mkdirSync(dirname(path(name)), { recursive: true })
      writeFileSync(path(name), Array.isArray(content) ? jsonl(content) : content)
      return path(name)
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  }
}
