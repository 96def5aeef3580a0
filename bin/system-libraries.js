// Electron links against desktop libraries that servers and containers often lack.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];

/** Installs Debian packages when run as root, and otherwise stops with the command that does. */
export function installPackages(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    console.error(
      'System packages are missing. On Debian or Ubuntu, install them with:\n' +
        `  sudo apt-get install ${packages.join(' ')}`,
    );
    process.exit(2);
  }
  const options = {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}

export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  if (spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found')) {
    installPackages(LIBRARIES);
  }
}
