import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

const MINUTES = 60_000;

// Apart from the suite, since it needs the npm registry, root and several minutes.
export default defineConfig({
  test: {
    ...suite.test,
    projects: undefined,
    include: ['test/install/*.proof.ts'],
    testTimeout: 30 * MINUTES,
    reporters: 'verbose',
  },
});
