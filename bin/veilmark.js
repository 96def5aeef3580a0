#!/usr/bin/env node
import { join } from 'node:path';
import { root, runOnElectronNode, runWindow } from './launch.js';

const args = process.argv.slice(2);
if (args.length === 0) await runWindow([]);
else if (args[0] === 'window') await runWindow(args.slice(1));
else await runOnElectronNode([join(root, 'out/main/cli.js'), ...args]);
