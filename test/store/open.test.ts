import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { unwrap } from '../../main/store/accounts.ts';
import { decrypt, fromText, randomKey, unseal } from '../../main/store/crypto.ts';
import { Database } from '../../main/store/database.ts';
import { registryFiles } from '../../main/store/files.ts';
import { openRegistry } from '../../main/store/open.ts';
import { readRingFile } from '../../main/store/ring-file.ts';
import { Session } from '../../main/workflows/session.ts';
import { contentsOf, filledDesk, flipByte, id, NEW_PASSPHRASE } from '../support/backups.ts';
import { DAY, PASSPHRASE, refusal, TestDesk } from '../support/desk.ts';

const admin = { operator: 'admin', passphrase: PASSPHRASE };

async function lockedDesk() {
  const desk = await filledDesk(2);
  const [databaseKey] = desk.registry.ring.databaseKeys;
  await desk.call('session.lock');
  return { desk, databaseKey, files: registryFiles(desk.folder) };
}

function editRing(file, change) {
  const ring = JSON.parse(readFileSync(file, 'utf8'));
  change(ring);
  writeFileSync(file, JSON.stringify(ring));
}

test('whatever keeps a registry from opening is named, and nothing is changed', async () => {
  const { desk, databaseKey, files } = await lockedDesk();
  const other = await lockedDesk();
  const older = join(desk.scratch, 'older');
  cpSync(desk.folder, older, { recursive: true });
  await desk.unlock();
  await desk.call('revoke.group', { group: 'desk', reason: 'leak' });
  await desk.call('session.lock');
  const sound = join(desk.scratch, 'sound');
  cpSync(desk.folder, sound, { recursive: true });

  const damaged = 'registry-damaged';
  const cases = {
    'no database': [damaged, () => rmSync(files.database)],
    'no key ring': [damaged, () => rmSync(files.ring)],
    'an empty database': [damaged, () => truncateSync(files.database)],
    'an empty key ring': [damaged, () => truncateSync(files.ring)],
    'half a database': [
      damaged,
      () => truncateSync(files.database, statSync(files.database).size / 2),
    ],
    'half a key ring': [damaged, () => truncateSync(files.ring, 700)],
    'a changed first page': [damaged, () => flipByte(files.database, 300)],
    'a key ring of null': [damaged, () => writeFileSync(files.ring, 'null')],
    'a changed name in the ring': [
      damaged,
      () => editRing(files.ring, ({ body }) => (body.holders[0].nameTag = 'x')),
    ],
    'a changed role in the ring': [
      damaged,
      () => editRing(files.ring, ({ body }) => (body.holders[0].role = 'officer')),
    ],
    'an older key ring': [damaged, () => cpSync(registryFiles(older).ring, files.ring)],
    'an older database': [damaged, () => cpSync(registryFiles(older).database, files.database)],
    'another registry’s database': [damaged, () => cpSync(other.files.database, files.database)],
    'a newer key ring': ['registry-newer', () => editRing(files.ring, (ring) => (ring.format = 2))],
    'a newer database': [
      'registry-newer',
      () => {
        const database = new Database(files.database, databaseKey);
        database.run('PRAGMA user_version = 999');
        database.close();
      },
    ],
  };
  for (const [name, [code, harm]] of Object.entries(cases)) {
    harm();
    const before = contentsOf(desk.folder);
    expect(await refusal(desk.unlock()), name).toBe(code);
    expect(await refusal(desk.call('session.create', admin)), name).not.toBe('not refused');
    expect(contentsOf(desk.folder), name).toEqual(before);
    cpSync(sound, desk.folder, { recursive: true });
  }
  await desk.unlock();
  expect(await desk.call('people.counts')).toMatchObject({ enrolled: 2 });
});

test('damage to the lock or the count of attempts shuts nobody out', async () => {
  const { desk, files } = await lockedDesk();
  for (const file of [files.lock, files.attempts]) writeFileSync(file, 'damaged '.repeat(200));
  expect(await desk.unlock()).toMatchObject({ name: 'admin' });
});

test('a wrong name, passphrase or recovery key is refused, and nothing is changed', async () => {
  const { desk } = await lockedDesk();
  const before = contentsOf(desk.folder);
  expect(await refusal(desk.unlock('admin', NEW_PASSPHRASE))).toBe('wrong-passphrase');
  expect(await refusal(desk.unlock('admin', desk.recoveryKey))).toBe('wrong-passphrase');
  expect(await refusal(desk.unlock('nobody'))).toBe('wrong-passphrase');
  expect(await refusal(desk.call('session.recover', { ...admin, recoveryKey: PASSPHRASE }))).toBe(
    'wrong-recovery-key',
  );
  expect(contentsOf(desk.folder)).toEqual(before);
  expect(await refusal(new TestDesk().unlock())).toBe('registry-absent');
});

test('wrong passphrases are slowed ever more, and a clock that jumps shuts nobody out', async () => {
  const { desk } = await lockedDesk();
  let now = Date.now();
  desk.session.options.now = () => now;
  const guess = () => refusal(desk.unlock('admin', 'a wrong guess'));
  for (let tries = 0; tries < 5; tries++) expect(await guess()).toBe('wrong-passphrase');
  for (const seconds of [2, 4, 8]) {
    await expect(desk.unlock()).rejects.toMatchObject({
      code: 'too-many-attempts',
      values: { seconds },
    });
    now += seconds * 1000;
    expect(await guess()).toBe('wrong-passphrase');
  }
  now -= 3650 * DAY;
  expect(await refusal(desk.unlock())).toBe('not refused');
  expect([await guess(), await guess()]).toEqual(['wrong-passphrase', 'wrong-passphrase']);
});

test('a second instance is refused until the first locks', async () => {
  const desk = await filledDesk(1);
  const second = new Session({ folder: desk.folder });
  const before = contentsOf(desk.folder);
  expect(await refusal(second.call('session.unlock', admin))).toBe('registry-in-use');
  expect(await refusal(second.call('session.create', admin))).toBe('registry-in-use');
  expect(contentsOf(desk.folder)).toEqual(before);
  await desk.call('people.suspend', { person: id(1), reason: 'still mine' });
  await desk.call('session.lock');
  await second.call('session.unlock', admin);
  expect(await second.call('people.find', { person: id(1) })).toMatchObject({
    status: 'suspended',
  });
  await second.close();
});

test('the database does not open without its key, and no file shows a name or a key', async () => {
  const desk = await filledDesk(2);
  const { ring } = desk.registry;
  const keys = [
    ...ring.databaseKeys,
    ...Object.values(ring.secrets.keys),
    ring.secrets.signing.privateKey,
  ];
  const secrets = [
    'Synthetic',
    id(1),
    'SQLite format',
    '"admin"',
    PASSPHRASE,
    desk.recoveryKey,
    ...keys,
    ...keys.map(fromText),
  ];
  for (const name of readdirSync(desk.folder)) {
    const file = join(desk.folder, name);
    const bytes = readFileSync(file);
    expect(
      secrets.filter((secret) => bytes.includes(secret)),
      name,
    ).toEqual([]);
    if (bytes.length > 0 && process.platform !== 'win32')
      expect(statSync(file).mode & 0o077, name).toBe(0);
  }
  await desk.call('session.lock');

  const { database } = registryFiles(desk.folder);
  const plain = new Sqlite(database);
  expect(() => plain.prepare('SELECT * FROM people')).toThrow('file is not a database');
  plain.close();
  expect(() => new Database(database, randomKey())).toThrow('file is not a database');
});

test('an auditor’s passphrase opens the database and not the keys', async () => {
  const desk = await filledDesk(1);
  await desk.become('auditor');
  expect(desk.registry.people.count()).toBe(1);
  const { body, wraps } = readRingFile(registryFiles(desk.folder).ring);
  const holder = body.holders.find(({ role }) => role === 'auditor');
  const { privateKey } = await unwrap(wraps[holder.id], PASSPHRASE);
  expect(Object.keys(await unseal(privateKey, holder.grant))).toEqual(['databaseKeys']);
});

test.for([
  ['operators.disable', { name: 'leaver' }, 'officer'],
  ['operators.reset', { name: 'leaver', passphrase: NEW_PASSPHRASE }, 'officer'],
  ['operators.replaceRecoveryKey', {}, 'recovery'],
])('after %s, nothing in an old copy of the files opens today’s', async ([call, input, role]) => {
  const desk = await filledDesk(1);
  await desk.call('operators.add', { name: 'leaver', role: 'officer', passphrase: PASSPHRASE });
  const files = registryFiles(desk.folder);
  const old = readRingFile(files.ring);
  const holder = old.body.holders.find((candidate) => candidate.role === role);
  const secret = role === 'recovery' ? desk.recoveryKey.replaceAll('-', '') : PASSPHRASE;
  const { privateKey } = await unwrap(old.wraps[holder.id], secret);
  const { databaseKeys, ringKey } = await unseal(privateKey, holder.grant);
  expect(decrypt(fromText(ringKey), old.body.secrets)).not.toBe(null);

  await desk.call(call, input);
  // Copied while the desk is still open, as a thief would find them.
  const today = registryFiles(join(desk.scratch, 'today'));
  cpSync(desk.folder, join(desk.scratch, 'today'), { recursive: true });
  const { body } = readRingFile(today.ring);
  expect(decrypt(fromText(ringKey), body.secrets)).toBe(null);
  for (const { grant } of body.holders) await expect(unseal(privateKey, grant)).rejects.toThrow();
  expect(() => Database.open(today.database, databaseKeys)).toThrow('file is not a database');
  expect(statSync(today.writeAheadLog, { throwIfNoEntry: false })?.size ?? 0).toBe(0);

  writeFileSync(today.ring, JSON.stringify(old));
  const credentials =
    role === 'recovery' ? { recoveryKey: secret } : { operator: 'leaver', passphrase: secret };
  await expect(openRegistry(join(desk.scratch, 'today'), credentials, 0)).rejects.toThrow(
    'not a database',
  );
});
