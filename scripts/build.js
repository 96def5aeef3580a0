import { root } from '../bin/launch.js';
import { ensureInstalled } from './checkout.js';

ensureInstalled();
await import('./build-kernels.js');
const { build } = await import('electron-vite');
await build({ root, logLevel: 'warn' });
await import('./write-notices.js');
