import { createDecipheriv } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { fromText } from '../../main/store/crypto.ts';
import { partialOf, registryFiles } from '../../main/store/files.ts';
import { erasePerson } from '../../main/workflows/people/erase.ts';
import { expectCleanAudit, filledDesk, id } from '../support/backups.ts';
import { copyOfFiles } from '../support/crashes/crash-points.ts';
import { refusal, TestDesk } from '../support/desk.ts';

const PAGE = 8192;
/** SQLCipher ends each page with its IV and a 64-byte HMAC. */
const RESERVED = 80;

/** Every page of the database and of its log, live or not, as someone with the key would read it. */
function decryptedPages(folder, key) {
  const files = registryFiles(folder);
  const cut = (file, header, frameHeader) => {
    const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
    const pages = [];
    for (let at = header + frameHeader; at + PAGE <= bytes.length; at += frameHeader + PAGE)
      pages.push(bytes.subarray(at, at + PAGE));
    return pages;
  };
  const decrypted = [...cut(files.database, 0, 0), ...cut(files.writeAheadLog, 32, 24)].map(
    (page) =>
      createDecipheriv('aes-256-cbc', fromText(key), page.subarray(-RESERVED, -RESERVED + 16))
        .setAutoPadding(false)
        .update(page.subarray(0, -RESERVED)),
  );
  return Buffer.concat(decrypted);
}

/** The start of each template, which the search index holds too, and a piece from further on. */
function tracesOf({ database }, condition) {
  return database
    .column(`SELECT hash FROM templates WHERE ${condition}`)
    .flatMap((hash) => [hash.subarray(0, 32), hash.subarray(-32)]);
}

const lingering = (folder, key, traces) => {
  const pages = decryptedPages(folder, key);
  return traces.filter((trace) => pages.includes(trace)).length;
};

test.for([
  ['revoke.person', { person: id(7), reason: 'left' }, 'person = 7', []],
  [
    'people.erase',
    { person: id(7) },
    'person = 7',
    ['Synthetic person 7', 'synthetic person 7', id(7)],
  ],
  ['revoke.group', { group: 'desk', reason: 'leak' }, 'key = 1', []],
])(
  'what %s deletes is overwritten, in the write-ahead log too',
  async ([call, input, condition, words]) => {
    const desk = await filledDesk(30);
    const [key] = desk.registry.ring.databaseKeys;
    const traces = [...tracesOf(desk.registry, condition), ...words];
    const kept = tracesOf(desk.registry, 'person = 8 AND key = 2');
    expect(lingering(desk.folder, key, traces)).toBe(traces.length);

    await desk.call(call, input);
    await desk.session.workspace.wiper.finish();
    expect(lingering(desk.folder, key, traces)).toBe(0);
    expect(lingering(desk.folder, key, kept)).toBe(kept.length);
  },
);

test('no erased name stays behind in pages that SQLite has rearranged', async () => {
  const desk = await TestDesk.create();
  const { workspace } = desk.session;
  const { registry } = workspace;
  const random = seedrandom('names');
  const word = () => random().toString(36).slice(2, 8).padEnd(6, 'x');
  const people = await registry.transact(() =>
    Array.from({ length: 3000 }, () =>
      registry.people.put(
        registry.people.draft(`id${word()}`, `name${word()} ${word().repeat(1 + 6 * random())}`, 0),
      ),
    ),
  );
  const erased = people.filter(() => random() < 0.5);
  await registry.transact(() =>
    erased.forEach((person) => erasePerson(workspace, person, 'request')),
  );

  const pages = decryptedPages(desk.folder, registry.ring.databaseKeys[0]).toString('latin1');
  const found = new Set(pages.match(/(id|name)[a-z0-9]{6}/g));
  const shows = ({ id, name }) => found.has(id) || found.has(name.slice(0, 10));
  expect(erased.filter(shows).map(({ id }) => id)).toEqual([]);
  expect(people.filter(shows).length).toBe(people.length - erased.length);
});

test('templates that a crash left in the write-ahead log are overwritten on opening', async () => {
  const desk = await filledDesk(10);
  const { registry } = desk;
  const [key] = registry.ring.databaseKeys;
  const traces = tracesOf(registry, 'person = 7');
  registry.database.run('DELETE FROM templates WHERE person = 7');
  const crashed = new TestDesk();
  copyOfFiles(desk.folder, crashed.folder);
  expect(lingering(crashed.folder, key, traces)).toBe(traces.length);
  await crashed.unlock();
  expect(lingering(crashed.folder, key, traces)).toBe(0);
});

test('the write-ahead log is overwritten before locking gives its space back', async () => {
  const desk = await filledDesk(3);
  const kept = join(desk.scratch, 'log');
  linkSync(registryFiles(desk.folder).writeAheadLog, kept);
  expect(readFileSync(kept).some(Boolean)).toBe(true);
  await desk.call('session.lock');
  expect(readFileSync(kept).some(Boolean)).toBe(false);
});

test('a transaction that fails leaves the database, the key ring and the log as they were', async () => {
  const desk = await filledDesk(1);
  const { registry } = desk;
  const state = () =>
    structuredClone([
      registry.keys.all(),
      registry.ring.secrets,
      registry.ring.databaseKeys,
      registry.log.head(),
    ]);
  const before = state();
  const failing = registry.transact(() => {
    registry.keys.revoke(registry.keys.own(), 0);
    registry.ring.changeStorageKeys();
    desk.session.workspace.record('key-revoked', null);
    throw new Error('midway');
  });
  await expect(failing).rejects.toThrow('midway');
  expect(state()).toEqual(before);
  await desk.call('keys.addSpare');
  await desk.unlock();
  await expectCleanAudit(desk);
});

test('a change that was committed is reported as done, and later ones wait until it is finished', async () => {
  const desk = await filledDesk(1);
  const obstacle = partialOf(registryFiles(desk.folder).ring);
  mkdirSync(obstacle);
  const { recoveryKey } = await desk.call('operators.replaceRecoveryKey');
  expect(desk.registry.ring.databaseKeys).toHaveLength(2);
  const suspend = () => desk.call('people.suspend', { person: id(1), reason: 'next' });
  await expect(suspend()).rejects.toThrow();

  rmdirSync(obstacle);
  await suspend();
  expect(desk.registry.ring.databaseKeys).toHaveLength(1);
  const request = { recoveryKey, operator: 'admin', passphrase: 'harbour violin quartz pelican' };
  expect(await refusal(desk.call('session.recover', request))).toBe('not refused');
  await expectCleanAudit(desk);
});
