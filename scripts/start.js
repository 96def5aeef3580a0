import { runWindow } from '../bin/launch.js';
import { ensureBuilt } from './checkout.js';

ensureBuilt();
await runWindow(process.argv.slice(2));
