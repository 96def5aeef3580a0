// Runs one of the TypeScript scripts here on a fresh build: `npm run script -- measure-scale 1000`.
import { join } from 'node:path';
import { root, runOnElectronNode } from '../bin/launch.js';
import { ensureBuilt, runOnVirtualDisplay } from './checkout.js';

const [name, ...args] = process.argv.slice(2);
ensureBuilt();
const script = ['--conditions=source', join(root, 'scripts', `${name}.ts`), ...args];
await (process.platform === 'linux' ? runOnVirtualDisplay : runOnElectronNode)(script);
