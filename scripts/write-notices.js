// Gathers the licence of everything that ships into one file. Vite lists what it bundled.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bin/launch.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');

const bundledInto = (part) => JSON.parse(read('out', part, 'licenses.json'));

function textsIn(name, pattern) {
  const folder = join(root, 'node_modules', name);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => pattern.test(file)).map((file) => read('node_modules', name, file));
}

function installed(name) {
  const { version, license } = JSON.parse(read('node_modules', name, 'package.json'));
  return { name, version, identifier: license, text: textsIn(name, /^licen[cs]e/i)[0] };
}

function section({ name, version, identifier, text = 'See the top of this file.' }) {
  const texts = [text, ...textsIn(name, /^(notice|third.party)/i)].map((one) => one.trim());
  return `## ${name} ${version} (${identifier})\n\n~~~~\n${texts.join('\n\n')}\n~~~~\n`;
}

// AssemblyScript's standard library is compiled into the kernels.
const unbundled = [...Object.keys(JSON.parse(read('package.json')).dependencies), 'assemblyscript'];
const packages = [...['main', 'renderer'].flatMap(bundledInto), ...unbundled.map(installed)];
writeFileSync(
  join(root, 'out/THIRD-PARTY-NOTICES.md'),
  [read('packaging/notices.md'), ...new Set(packages.map(section).sort())].join('\n'),
);
