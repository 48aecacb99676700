import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    // The other folders need the reference server itself.
    include: [process.env.CONTRACT_URL ? 'test/contract/*.test.ts' : 'test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    fileParallelism: false,
    // The limits only end a hang; no test measures time. A wait must outlast sync's longest back-off.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
