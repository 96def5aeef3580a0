import { runCommand } from './run.ts';

// A reader such as `head` may leave early.
process.stdout.on('error', () => {});
await runCommand(process.argv.slice(2));
