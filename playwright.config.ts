import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '**/*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  // A test that passes only when tried again is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'test/e2e' },
    { name: 'install', testDir: 'test/install' },
    { name: 'data', testDir: 'test/data' },
  ],
})
