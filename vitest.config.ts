import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Electron's Node runs TypeScript as it is, so threads start from source and nothing is mocked.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--conditions=source'],
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/{e2e,cli}/**'] },
      },
      // These two run the built product.
      { extends: true, test: { name: 'cli', include: ['test/cli/**/*.test.ts'] } },
      { extends: true, test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'] } },
    ],
  },
});
