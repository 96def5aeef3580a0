import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** For scripts/write-notices.js. */
const license = { fileName: 'licenses.json' };

export default defineConfig({
  main: {
    build: {
      license,
      rolldownOptions: {
        input: {
          app: 'main/app/main.ts',
          cli: 'main/cli/main.ts',
          'audit-thread': 'main/workflows/audit/audit-thread.ts',
          'engine-thread': 'main/workers/engine-thread.ts',
          'lab-thread': 'main/lab/lab-thread.ts',
          'session-thread': 'main/app/session-thread.ts',
        },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { rolldownOptions: { input: 'preload/bridge.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      license,
      minify: true,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: 'renderer/index.html',
        // One file for the unlock screen, since each request costs a trip to the main process.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
