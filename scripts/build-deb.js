// Makes the Debian package from the application that electron-builder left in dist/. Its own
// `deb` target downloads a tool, where dpkg-deb works offline.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { root } from '../bin/launch.js';
import { LIBRARIES } from '../bin/system-libraries.js';

const APPLICATION = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
const CONTENTS = {
  'opt/veilmark': `dist/${APPLICATION}`,
  'usr/share/applications/veilmark.desktop': 'packaging/debian/veilmark.desktop',
  'usr/share/icons/hicolor/scalable/apps/veilmark.svg': 'packaging/icon.svg',
  'usr/share/icons/hicolor/512x512/apps/veilmark.png': 'packaging/icon.png',
  'usr/lib/udev/rules.d/70-veilmark.rules': 'packaging/70-veilmark.rules',
  'usr/share/doc/veilmark/copyright': 'LICENSE',
  'usr/share/doc/veilmark/docs': 'docs',
  'DEBIAN/postinst': 'packaging/debian/postinst',
};

const read = (file) => readFileSync(join(root, file), 'utf8');
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();

const { version } = JSON.parse(read('package.json'));
const architecture = run('dpkg', '--print-architecture');
const deb = join(root, `dist/veilmark_${version}_${architecture}.deb`);
const tree = mkdtempSync(join(root, 'dist/deb-'));
try {
  for (const [to, from] of Object.entries(CONTENTS)) {
    cpSync(join(root, from), join(tree, to), { recursive: true });
  }
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync('/opt/veilmark/resources/bin/veilmark', join(tree, 'usr/bin/veilmark'));

  const fields = [
    `Version: ${version}`,
    `Architecture: ${architecture}`,
    `Depends: ${[...LIBRARIES, 'libudev1'].join(', ')}`,
    `Installed-Size: ${parseInt(run('du', '-sk', tree))}`,
  ];
  writeFileSync(
    join(tree, 'DEBIAN/control'),
    `${read('packaging/debian/control')}${fields.join('\n')}\n`,
  );

  run('chmod', '-R', 'u=rwX,go=rX', tree);
  // Chromium's sandbox needs this helper where users may not make namespaces of their own.
  chmodSync(join(tree, 'opt/veilmark/chrome-sandbox'), 0o4755);
  run('dpkg-deb', '--root-owner-group', '--build', tree, deb);
  console.log(deb);
} finally {
  rmSync(tree, { recursive: true });
}
