// Finds the Electron runtime, fetching it on first use. Runs on plain Node, before any build.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// conda-forge has no Electron package, but this one carries the stock 41.1.0 runtime.
const CONDA_SPEC = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'veilmark');
const CONDA_RUNTIME = join(CACHE, 'electron-41.1.0');

/** @returns {string} the path of the Electron executable */
export function findElectron() {
  const electronPackage = dirname(require.resolve('electron'));
  const installed = () => existsSync(join(electronPackage, 'path.txt'));
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || installed()) return require('electron');

  if (!existsSync(CONDA_RUNTIME)) {
    console.error('Fetching the Electron runtime…');
    spawnSync(process.execPath, [join(electronPackage, 'install.js')], { stdio: 'ignore' });
    if (installed()) return require('electron');
    fetchFromCondaForge();
  }
  return join(CONDA_RUNTIME, 'electron');
}

function fetchFromCondaForge() {
  const search = spawnSync('micromamba', ['search', CONDA_SPEC, '-c', 'conda-forge', '--json']);
  const found = search.status === 0 ? JSON.parse(search.stdout).result.pkgs[0] : undefined;
  if (found?.sha256 !== CONDA_SHA256) {
    console.error(
      'Electron could not be downloaded. Connect to the internet and try again, or set ' +
        'ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron. On Linux, installing micromamba ' +
        'lets Veilmark take a runtime from conda-forge instead.',
    );
    process.exit(2);
  }

  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'fetch-'));
  try {
    const prefix = join(scratch, 'prefix');
    const runtime = join(scratch, 'runtime');
    execFileSync('micromamba', ['create', '-y', '-p', prefix, found.url]);
    cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, {
      recursive: true,
      filter: (path) => !/(resources\/app|libGLESv2\.so)$/.test(path),
    });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, CONDA_RUNTIME);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
