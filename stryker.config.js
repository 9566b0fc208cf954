/** The guards: small pure modules that enforce the method. Each needs fast tests in vitest.mutation.config.ts. */
export default {
  mutate: ['src/main/grounding/guards/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.ts' },
  thresholds: { high: 100, low: 90, break: 90 },
  concurrency: 1,
  reporters: ['clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false },
  ignorePatterns: ['/*', '!/src', '!/test', '!/package.json', '!/tsconfig.base.json', '!/vitest.mutation.config.ts'],
}
