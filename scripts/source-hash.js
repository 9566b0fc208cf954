import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'

/** Names the engine's code. Two builds with the same hash word results and draw reports alike, byte for byte. */
function sourceHash() {
  const files = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /^src\/(main|shared)\/.*\.(tsx?|css)$/.test(file))
  const hash = createHash('sha256')
  for (const file of files.sort()) hash.update(readFileSync(file))
  return hash.digest('hex').slice(0, 16)
}

/** The constants that the bundler writes into the engine. */
export const define = { SOURCE_HASH: JSON.stringify(sourceHash()) }
