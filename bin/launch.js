// Starts Electron from plain Node, as a window or as a Node of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { findElectron } from './runtime.js';
import { ensureLibraries } from './system-libraries.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function readyElectron() {
  const electron = findElectron();
  ensureLibraries(electron);
  return electron;
}

/** Runs a program on this terminal and takes its exit status as ours. */
export async function run(program, args, env = {}) {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [status, signal] = await once(child, 'exit');
  process.exitCode = status ?? 128 + constants.signals[signal];
}

export function runWindow(args) {
  // Chromium refuses to sandbox itself as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return run(readyElectron(), [...flags, root, ...args]);
}

/** The encrypted SQLite build needs Electron's Node, which is newer than the one we ask for. */
export function runOnElectronNode(args, env = {}) {
  return run(readyElectron(), args, { ELECTRON_RUN_AS_NODE: '1', ...env });
}
