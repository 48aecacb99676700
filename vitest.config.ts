import { defineConfig } from 'vitest/config';

// The limits only end a hang; no test measures time.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...limits, name: 'node', include: ['test/node/**/*.test.ts'], setupFiles: 'test/runner/seed.js' } },
      { test: { ...limits, name: 'e2e', include: ['test/e2e/**/*.test.ts'], fileParallelism: false } },
    ],
  },
});
