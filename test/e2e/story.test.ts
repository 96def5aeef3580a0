import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { CURRENT } from '../../main/biometrics/modalities.ts';
import { registryFiles } from '../../main/store/files.ts';
import { openRegistry } from '../../main/store/open.ts';
import { readSample } from '../../main/workers/read-sample.ts';
import { formatMessage } from '../../shared/messages/index.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';
import {
  captureSite,
  claim,
  images,
  pickFiles,
  startEnrolling,
  verdict,
  verify,
} from '../support/officer.ts';
import { realData, realSubjects } from '../support/real-data.ts';
import { ADMINISTRATOR, TestWindow } from '../support/window.ts';

const [ID, NAME] = ['ID-90417', 'Maryam Okonkwo'];

async function enroll(window: TestWindow, files: string[], name?: string) {
  await startEnrolling(window, ID, name);
  await captureSite(window, files);
  await window.press('Enroll');
  await window.sees(`${NAME} is enrolled`);
}

async function identify(window: TestWindow, file: string) {
  await window.goTo('Verify');
  await window.page.getByText('Search everyone').click();
  await pickFiles(window, [file]);
  return verdict(window);
}

async function tellStory(
  window: TestWindow,
  [first, second, third, fourth]: string[],
  stranger: string,
) {
  await enroll(window, [first, second], NAME);
  expect(await verify(window, ID, third)).toBe('Match');
  await window.sees(/^Score 0\.\d{3}$/);
  expect(await window.page.locator('[role=img] path[data-kind]').count()).toBeGreaterThanOrEqual(2);
  expect(await verify(window, ID, stranger)).toBe('No match');
  expect(await identify(window, third)).toBe('Match');
  await window.sees(NAME);

  await window.goTo('Revoke');
  await window.press(/A person left/);
  await window.field('ID, card or name').fill(ID);
  await window.page.keyboard.press('Enter');
  await window.field('Reason').fill('Moved away');
  await window.press('Revoke templates');
  await window.sees(`${NAME} is revoked`);
  await claim(window, ID);
  expect(await verdict(window)).toBe('Refused');
  expect(await identify(window, third)).toBe('No match');

  await enroll(window, [third]);
  expect(await verify(window, ID, fourth)).toBe('Match');
  expect(await window.call('people.page', { person: ID })).toMatchObject({ issue: 1 });
  expect(window.pageErrors).toEqual([]);
}

/** Every file under the application's home, registry, cache and temporary folders. */
function written({ home }: TestWindow) {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath !== join(home, 'given'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => ({ path, bytes: readFileSync(path) }));
}

/** A stretch from the middle of some bytes, of a length that is the same in base64 wherever it starts. */
function excerpt(view: ArrayBufferView) {
  const start = 3 * Math.floor(view.byteLength / 6);
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength).subarray(start, start + 24);
}

async function traces(site: Site, file: string) {
  const encoded = readFileSync(file);
  const image = await readSample(
    { encoded: Uint8Array.from(encoded) },
    { modality: modalityOf(site) },
  );
  const { features } = CURRENT[modalityOf(site)].pipeline.extract(image);
  const arrays = Object.values(features).flat().filter(ArrayBuffer.isView);
  expect(arrays).not.toEqual([]);
  return [encoded, image.pixels, ...arrays].map(excerpt).filter((bytes) => new Set(bytes).size > 4);
}

async function expectNothingReadable(window: TestWindow, site: Site, files: string[]) {
  const whileOpen = written(window);
  await window.close();
  const everything = [...whileOpen, ...written(window)];

  const { registry } = await openRegistry(window.registry, ADMINISTRATOR, Date.now());
  // Every token comes from one of these keys.
  const keys = Object.values(registry.ring.secrets.keys).map((key) => Buffer.from(key, 'base64'));
  await registry.close();
  const secrets = [...keys, ...(await Promise.all(files.map((file) => traces(site, file)))).flat()];
  const needles = [
    ...[ID, NAME, ADMINISTRATOR.passphrase].flatMap((text) => [text, Buffer.from(text, 'utf16le')]),
    ...secrets.flatMap((bytes) => [
      bytes,
      ...['hex', 'base64', 'base64url'].map((form) => bytes.toString(form)),
    ]),
  ];
  const leaking = everything.filter(({ bytes }) =>
    needles.some((needle) => bytes.includes(needle)),
  );
  expect(leaking.map(({ path }) => path)).toEqual([]);

  const { database } = registryFiles(window.registry);
  const stored = readFileSync(database);
  expect(gzipSync(stored).length).toBeGreaterThanOrEqual(stored.length);
  expect(() => new Sqlite(database).prepare('SELECT * FROM sqlite_master')).toThrow(
    'file is not a database',
  );
}

for (const [site, set] of [
  ['left-eye', 'iris/casia-left'],
  ['left-index', 'vein/sdumla'],
] as const) {
  const story = `${formatMessage('en', `modality.${modalityOf(site)}`)}: a person is enrolled, verified, revoked and enrolled again, leaving nothing readable`;

  test(`${story} (synthetic)`, async () => {
    await using window = await TestWindow.desk({ enrollSites: [site] });
    const files = images(window, site, 1, [0, 1, 2, 3]);
    await tellStory(window, files, images(window, site, 2)[0]);
    await expectNothingReadable(window, site, files);
  });

  test.skipIf(!realData)(`${story} (${set})`, async () => {
    await using window = await TestWindow.desk({ enrollSites: [site] });
    const subjects = realSubjects(set).filter((files) => files.length >= 4);
    await tellStory(window, subjects[0], subjects.at(-1)[0]);
    await expectNothingReadable(window, site, subjects[0].slice(0, 4));
  });
}
