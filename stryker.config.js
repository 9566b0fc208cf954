/** The guards: small pure modules that enforce the method. Each needs fast tests in vitest.mutation.config.ts. */
export default {
  mutate: [
    'src/main/grounding/guards/*.ts',
    // Quotes.
    'src/main/text/{quotes,boundaries}.ts',
    // Both orientations.
    'src/main/trials/{plan,verdicts}.ts',
    // Reject only.
    'src/main/trials/{groups,tests,count,outcome}.ts',
    'src/shared/decisions.ts',
  ],
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.ts' },
  thresholds: { high: 100, low: 90, break: 90 },
  concurrency: 2,
  reporters: ['clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  ignorePatterns: ['/*', '!/src', '!/test', '!/package.json', '!/tsconfig.base.json', '!/vitest.mutation.config.ts'],
}
