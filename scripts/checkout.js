// Brings a checkout up to date, so that every npm script works on a fresh clone.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AS_NODE, readyElectron, root, run } from '../bin/launch.js';
import { installPackages } from '../bin/system-libraries.js';

// Standard output belongs to the command that follows.
const quietly = { cwd: root, stdio: ['ignore', process.stderr, process.stderr] };

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function isStale(output, sourceFolders) {
  const built = modified(output);
  return sourceFolders.some((folder) =>
    readdirSync(join(root, folder), { recursive: true }).some(
      (file) => modified(join(folder, file)) > built,
    ),
  );
}

export function ensureInstalled() {
  if (!existsSync(join(root, 'node_modules/electron'))) {
    // A global install from a git URL passes its setting down to this build.
    execSync('npm ci --global=false --ignore-scripts --loglevel=error', quietly);
  }
}

export function ensureBuilt() {
  ensureInstalled();
  if (isStale('out/renderer/index.html', ['main', 'preload', 'renderer', 'shared'])) {
    execFileSync(process.execPath, ['scripts/build.js'], quietly);
  }
}

/** Runs a script on Electron's Node, with a display of its own for the windows that it opens. */
export function runOnVirtualDisplay(args) {
  if (spawnSync('which', ['xvfb-run', 'xauth', 'strace']).status !== 0)
    installPackages(['xvfb', 'xauth', 'strace']);
  const display = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
  return run('xvfb-run', [...display, readyElectron(), ...args], AS_NODE);
}
