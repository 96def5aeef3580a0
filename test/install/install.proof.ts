// Each way of installing the last commit, from a clone that is gone before the product is used.
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FuseState, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { root } from '../../bin/launch.js';
import { enrollVerifyAndRevoke, USER_ENV } from './use.ts';

const scratch = mkdtempSync(join(tmpdir(), 'veilmark-install-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const shell = (cwd: string, line: string) =>
  execSync(line, { cwd, env: USER_ENV, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Runs lines in a fresh clone, and then removes it. They leave their work in the folder above. */
function fromClone(...lines: string[]) {
  const folder = mkdtempSync(join(scratch, 'way-'));
  shell(folder, `git clone --quiet '${root}' clone`);
  for (const line of lines) shell(join(folder, 'clone'), line);
  rmSync(join(folder, 'clone'), { recursive: true });
  return folder;
}

function expectNotices(file: string) {
  const notices = readFileSync(file, 'utf8');
  for (const part of ['react-dom', 'commander', 'Open Font License', 'Lesser General Public']) {
    expect(notices).toContain(part);
  }
}

test('the tarball from npm pack', async () => {
  const folder = fromClone('npm pack --pack-destination ..');
  const shipped = shell(folder, 'tar -tf veilmark-*.tgz').split('\n');
  const expected = /^package\/((bin|docs|out|packaging)\/|(package\.json|LICENSE|\w+\.md)$)/;
  expect(shipped.filter((file) => !expected.test(file))).toEqual([]);

  shell(folder, 'npm install --global --prefix prefix ./veilmark-*.tgz');
  expectNotices(join(folder, 'prefix/lib/node_modules/veilmark/out/THIRD-PARTY-NOTICES.md'));
  await enrollVerifyAndRevoke(join(folder, 'prefix/bin/veilmark'));
});

test('npm install from a git URL, into a project', async () => {
  const folder = fromClone('cd .. && npm init --yes && npm install "git+file://$PWD/clone"');
  await enrollVerifyAndRevoke(join(folder, 'node_modules/.bin/veilmark'));
});

test('npm install from a git URL, globally', async () => {
  const folder = fromClone(
    'cd .. && npm install --global --install-links --prefix prefix "git+file://$PWD/clone"',
  );
  await enrollVerifyAndRevoke(join(folder, 'prefix/bin/veilmark'));
});

let packaged: string;
const packages = () =>
  (packaged ??= fromClone(
    'npm run dist:deb',
    'mv dist/*.deb ..',
    'mv dist/linux*-unpacked ../built',
  ));

test('the electron-builder application', async () => {
  const folder = packages();
  const application = join(folder, 'a folder with spaces');
  renameSync(join(folder, 'built'), application);

  const { version, ...fuses } = await getCurrentFuseWire(join(application, 'veilmark'));
  expect(version).toBe('1');
  const wire = Object.values(fuses).map((state) => Number(state === FuseState.ENABLE));
  expect(wire).toEqual([1, 0, 0, 0, 1, 1, 0, 0, 1]);
  expectNotices(join(application, 'resources/THIRD-PARTY-NOTICES.md'));
  expect(existsSync(join(application, 'LICENSES.chromium.html'))).toBe(true);
  await enrollVerifyAndRevoke(join(application, 'resources/bin/veilmark'));
});

// It is installed on this very system, so it must not take the place of one in use.
const mayInstall = process.getuid?.() === 0 && !existsSync('/opt/veilmark');

test.runIf(mayInstall)('the Debian package', async () => {
  const folder = packages();
  onTestFinished(() => {
    shell('/', 'dpkg --purge veilmark');
    expect(existsSync('/opt/veilmark')).toBe(false);
  });
  shell(folder, 'apt-get install --yes --no-install-recommends ./veilmark_*.deb');

  const read = (file) => readFileSync(file, 'utf8');
  expect(read('/usr/share/applications/veilmark.desktop')).toContain('Exec=veilmark');
  expect(read('/usr/share/icons/hicolor/scalable/apps/veilmark.svg')).toContain('<svg');
  expect(read('/usr/lib/udev/rules.d/70-veilmark.rules')).toContain('uaccess');
  expect(statSync('/opt/veilmark/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 });
  await enrollVerifyAndRevoke('/usr/bin/veilmark');
});
