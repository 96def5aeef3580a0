// Starts Electron from plain Node, as a window or as a Node of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CACHE, findElectron } from './runtime.js';
import { ensureLibraries } from './system-libraries.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** One would hold keys and images, and Node cannot set the limit itself. */
const WITHOUT_CORE_DUMPS = ['/bin/sh', '-c', 'ulimit -c 0; exec "$0" "$@"'];
const COULD_NOT_LOAD = 127;

export const AS_NODE = {
  ELECTRON_RUN_AS_NODE: '1',
  // It holds compiled code and no data, and spares each process and thread compiling it again.
  NODE_COMPILE_CACHE: join(CACHE, 'compiled'),
};

export function readyElectron() {
  const electron = findElectron();
  ensureLibraries(electron);
  return electron;
}

/** Runs a program on this terminal and takes its exit status as ours. */
export async function run(program, args, env = {}) {
  const [file, ...words] =
    process.platform === 'win32' ? [program, ...args] : [...WITHOUT_CORE_DUMPS, program, ...args];
  const child = spawn(file, words, { stdio: 'inherit', env: { ...process.env, ...env } });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [status, signal] = await once(child, 'exit');
  process.exitCode = status ?? 128 + constants.signals[signal];
}

/** Looking for missing libraries beforehand would slow every command. */
async function runElectron(args, env) {
  await run(findElectron(), args, env);
  if (process.exitCode === COULD_NOT_LOAD) await run(readyElectron(), args, env);
}

export function runWindow(args) {
  // Chromium refuses to sandbox itself as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return runElectron([...flags, root, ...args], { ELECTRON_RUN_AS_NODE: undefined });
}

/** The encrypted SQLite build needs Electron's Node, which is newer than the one we ask for. */
export function runOnElectronNode(args) {
  return runElectron(args, AS_NODE);
}
