import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-set-up.ts',
  // Windows on one display take the keyboard focus from each other.
  workers: 1,
  forbidOnly: true,
  // Generous, so that a busy machine is slow and not red. No test measures time.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
