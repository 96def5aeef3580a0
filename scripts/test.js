// Arguments go to Vitest: `npm test -- --project=unit test/store`.
import { join } from 'node:path';
import { root, runOnElectronNode } from '../bin/launch.js';
import { ensureBuilt, ensureInstalled, runOnVirtualDisplay } from './checkout.js';

const args = process.argv.slice(2);
const unitOnly = args.filter((arg) => arg.startsWith('--project')).join() === '--project=unit';

if (unitOnly) {
  ensureInstalled();
  await import('./build-kernels.js');
} else {
  ensureBuilt();
}

const vitest = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args];
const needsDisplay = process.platform === 'linux' && !unitOnly;
await (needsDisplay ? runOnVirtualDisplay : runOnElectronNode)(vitest);
