import { closeSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { UserError } from '../../shared/errors'
import { newId } from '../store/ids'
import type { Workspace } from '../store/workspace'

/** Files that nothing could make again, by how they begin. */
const IRREPLACEABLE = [
  [/^SQLite format 3\0/, 'a workspace or another database'],
  [/^\{\s*"format": ?"voirdire-key|^-----BEGIN [A-Z ]*KEY/, 'a key'],
] as const

function beginning(path: string): string {
  const file = openSync(path, 'r')
  const bytes = Buffer.alloc(64)
  try {
    return bytes.toString('latin1', 0, readSync(file, bytes))
  } finally {
    closeSync(file)
  }
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }))
  return first && second ? first.dev === second.dev && first.ino === second.ino : resolve(a) === resolve(b)
}

function obstacleAt(path: string, workspace: string, inputs: string[]): string | undefined {
  if (['', '-wal', '-shm'].some((ending) => isSameFile(path, workspace + ending))) return 'the workspace'
  if (inputs.some((input) => isSameFile(path, input))) return 'an input'
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return undefined
  if (!stats.isFile()) return 'a folder or a device'
  const head = beginning(path)
  return IRREPLACEABLE.find(([mark]) => mark.test(head))?.[1]
}

/** Pieces are written as they come, for a file that is too large to hold. */
type Contents = string | Uint8Array | Iterable<string>

/** Whatever was at `path` is replaced only by a whole file. */
export function replaceFile(path: string, data: Contents): void {
  const partial = `${path}.${newId()}`
  try {
    mkdirSync(dirname(path), { recursive: true })
    try {
      const file = openSync(partial, 'w')
      try {
        for (const piece of typeof data === 'string' || data instanceof Uint8Array ? [data] : data)
          writeFileSync(file, piece)
      } finally {
        closeSync(file)
      }
      renameSync(partial, path)
    } finally {
      rmSync(partial, { force: true })
    }
  } catch (cause) {
    throw new UserError(`${path} could not be written (${(cause as NodeJS.ErrnoException).code}).`, { cause })
  }
}

/** Writes a file that the user named, and never over a workspace, a key or one of `inputs`. */
export function writeOutput(
  workspace: Pick<Workspace, 'path'>,
  path: string,
  data: Contents,
  inputs: string[] = [],
): void {
  const obstacle = obstacleAt(path, workspace.path, inputs)
  if (obstacle) throw new UserError(`${path} is ${obstacle}, and is not overwritten. Name another file.`)
  replaceFile(path, data)
}
