import { defineConfig } from 'vitest/config'
import { define } from './scripts/source-hash.js'

const APART = ['data', 'servers', 'bench']

const project = (name: string, test: object) => ({
  define,
  // Without `css`, the report's style sheet would be read as empty.
  test: { name, css: true, testTimeout: 120_000, hookTimeout: 120_000, ...test },
})

export default defineConfig({
  test: {
    projects: [
      project('unit', { include: ['test/**/*.test.ts'], exclude: APART.map((name) => `test/${name}/**`) }),
      project('data', { include: ['test/data/**/*.test.ts'] }),
      project('servers', { include: ['test/servers/**/*.test.ts'], testTimeout: 600_000 }),
      project('bench', {
        include: ['test/bench/**/*.bench.ts'],
        testTimeout: 900_000,
        fileParallelism: false,
        disableConsoleIntercept: true,
      }),
    ],
  },
})
