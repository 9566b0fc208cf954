import { defineConfig } from 'vitest/config'

/** The tests that must fail when a guard is broken. They need no build, no workspace and no server. */
export default defineConfig({
  test: {
    include: [
      'test/grounding/guards/*.test.ts',
      'test/text/quotes.test.ts',
      'test/trials/{verdicts,outcome,early-stop}.test.ts',
      'test/records/decisions.test.ts',
    ],
  },
})
