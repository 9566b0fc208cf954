import { createHash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'

/** Names the engine's code. Two builds with the same hash word results and draw reports alike, byte for byte. */
function sourceHash() {
  const files = globSync('src/{main,shared}/**/*.{ts,tsx,css}').map((file) => file.replaceAll('\\', '/'))
  if (files.length === 0) throw new Error('Run this from the folder that holds package.json.')
  const hash = createHash('sha256')
  for (const file of files.sort()) hash.update(readFileSync(file))
  return hash.digest('hex').slice(0, 16)
}

/** The constants that the bundler writes into the engine. */
export const define = { SOURCE_HASH: JSON.stringify(sourceHash()) }
