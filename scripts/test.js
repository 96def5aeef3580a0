// Arguments go to Vitest: `npm test -- --project=unit test/store`.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readyElectron, root, run } from '../bin/launch.js';
import { installPackages } from '../bin/system-libraries.js';
import { ensureBuilt, ensureInstalled } from './checkout.js';

const args = process.argv.slice(2);
const unitOnly = args.filter((arg) => arg.startsWith('--project')).join() === '--project=unit';

if (unitOnly) {
  ensureInstalled();
  await import('./build-kernels.js');
} else {
  ensureBuilt();
}

const vitest = [readyElectron(), join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args];
const needsDisplay = process.platform === 'linux' && !unitOnly;
if (needsDisplay && spawnSync('which', ['xvfb-run', 'xauth', 'strace']).status !== 0) {
  installPackages(['xvfb', 'xauth', 'strace']);
}
const [program, ...rest] = needsDisplay
  ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24', ...vitest]
  : vitest;
await run(program, rest, { ELECTRON_RUN_AS_NODE: '1' });
