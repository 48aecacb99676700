import { defineConfig } from 'vitest/config';

// The limits only end a hang; no test measures time.
const limits = { testTimeout: 600_000, hookTimeout: 600_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  root: import.meta.dirname,
  test: { ...limits, include: ['*.test.ts'], globalSetup: 'support/pack.ts', maxWorkers: 2 },
});
