import { defineConfig } from 'vitest/config';

// The limit only ends a hang; no test measures time.
export default defineConfig({
  test: { include: ['*.test.ts'], testTimeout: 120_000, setupFiles: '../runner/seed.js' },
});
