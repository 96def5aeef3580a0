import { ensureBuilt } from './checkout.js';

ensureBuilt();
// npm moves to the checkout, but the user's paths are relative to where they typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/veilmark.js');
