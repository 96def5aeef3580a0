import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSigningKeys } from '../../../main/store/crypto.ts';
import { writeStreamDurably } from '../../../main/store/files.ts';
import { readRingFile } from '../../../main/store/ring-file.ts';
import { encodeBackup } from '../../../main/workflows/backup/backup-file.ts';
import {
  backUp,
  damageTable,
  fill,
  filledDesk,
  id,
  restore,
  UNWATCHED,
} from '../../support/backups.ts';
import { DAY, PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';

/** Runs `interrupt` once, when a backup has written its first part. */
function duringBackup(desk, interrupt) {
  const { promise, resolve } = Promise.withResolvers();
  const { emit } = desk.session.options;
  desk.session.options.emit = (event) => {
    if (event.progress?.stage !== 'backing-up' || event.progress.done === 0) return;
    desk.session.options.emit = emit;
    resolve(interrupt());
  };
  return promise;
}

test('a backup is logged, checks out with the recovery key, and shows nothing in the clear', async () => {
  const desk = await filledDesk(3);
  const source = await backUp(desk);
  expect((await desk.call('backup.status')).backups).toEqual([
    { file: source.file, at: expect.any(Number) },
  ]);

  const typed = desk.recoveryKey.toLowerCase().replaceAll('-', ' ');
  expect(
    await new TestDesk().call('backup.check', { ...source, recoveryKey: typed }),
  ).toMatchObject({ people: 3 });

  // Nor any of the registry's own files, which an operator who has left could open.
  const bytes = readFileSync(source.file);
  const { body, wraps } = desk.registry.ring;
  const page = readFileSync(join(desk.folder, 'registry.db')).subarray(0, 16);
  for (const secret of [
    'Synthetic',
    'admin',
    body.id,
    wraps[desk.session.workspace.operator.id].box,
    page,
  ])
    expect(bytes.includes(secret)).toBe(false);
  expect(await refusal(desk.call('backup.check', { ...source, recoveryKey: PASSPHRASE }))).toBe(
    'backup-wrong-key',
  );
});

test('the desk goes on working during a backup, which holds the moment it began', async () => {
  const desk = await filledDesk(400);
  const order = [];
  const suspended = duringBackup(desk, async () => {
    await desk.call('people.suspend', { person: id(1), reason: 'meanwhile' });
    order.push('suspended');
  });
  const source = await backUp(desk);
  order.push('backed up');
  await suspended;
  expect(order).toEqual(['suspended', 'backed up']);

  const elsewhere = new TestDesk();
  await restore(elsewhere, source);
  expect(await elsewhere.call('people.find', { person: id(1) })).toMatchObject({
    status: 'enrolled',
  });
});

test('someone erased while a backup is being made is not in it', async () => {
  const desk = await filledDesk(400);
  const erased = duringBackup(desk, () => desk.call('people.erase', { person: id(1) }));
  const source = await backUp(desk);
  expect((await erased).backups).toEqual([]);
  expect(await desk.call('backup.check', source)).toMatchObject({ people: 399 });
});

test.for(['session.cancel', 'session.lock'])(
  '%s stops a backup, and leaves the earlier file',
  async (call) => {
    const desk = await filledDesk(1);
    const source = await backUp(desk);
    await fill(desk, 300);
    const stopped = duringBackup(desk, () =>
      desk.call(call, call === 'session.cancel' ? { call: 'backup.make' } : {}),
    );
    expect(await refusal(backUp(desk))).toBe('cancelled');
    await stopped;
    expect(readdirSync(desk.scratch).sort()).toEqual(['desk.veilmark-backup', 'registry']);
    expect(await desk.call('backup.check', source)).toMatchObject({ people: 1 });
  },
);

test('a damaged registry is not backed up over a sound backup', async () => {
  const desk = await filledDesk(3);
  const source = await backUp(desk);
  await damageTable(desk, 'consents');
  await desk.unlock();
  expect(await refusal(backUp(desk))).toBe('registry-damaged');
  expect(await desk.call('backup.check', source)).toMatchObject({ people: 3 });
});

test('a backup that cannot be written says why, and is not logged', async () => {
  const desk = await filledDesk(1);
  const make = (file) => refusal(desk.call('backup.make', { file }));
  expect(await make(join(desk.folder, 'keyring.json'))).toBe('inside-registry');
  expect(await make(join(desk.scratch, 'unplugged', 'backup'))).toBe('file-missing');
  expect(await make(desk.folder)).toBe('not-a-file');
  expect((await desk.call('backup.status')).backups).toEqual([]);
  expect(existsSync(`${desk.folder}.partial`)).toBe(false);
  await desk.become('officer');
  expect(await make(join(desk.scratch, 'backup'))).toBe('not-permitted');
});

test('a backup with any byte changed, or cut anywhere, is refused with the cause', async () => {
  const desk = await filledDesk(1);
  const { file, recoveryKey } = await backUp(desk);
  const sound = readFileSync(file);
  const check = (bytes) => {
    writeFileSync(file, bytes);
    return refusal(desk.call('backup.check', { file, recoveryKey }));
  };
  const last = sound.length - 1;
  const places = fc.oneof(
    fc.integer({ min: 16, max: 1200 }),
    fc.integer({ min: 16, max: last }),
    fc.integer({ min: last - 120, max: last }),
  );
  await fc.assert(
    fc.asyncProperty(places, fc.integer({ min: 1, max: 255 }), async (at, mask) => {
      expect(await check(sound.with(at, sound[at] ^ mask))).toMatch(/^backup-(damaged|cut-short)$/);
      expect(await check(sound.subarray(0, at))).toBe('backup-cut-short');
    }),
    { seed: 5, numRuns: 40 },
  );
  expect(await check('')).toBe('not-a-backup');
  expect(await check(readFileSync(join(desk.folder, 'registry.db')))).toBe('not-a-backup');
  expect(await check(sound)).toBe('not refused');
});

test('a backup that the registry did not sign is refused, though made for its recovery key', async () => {
  const desk = await filledDesk(1);
  const file = join(desk.scratch, 'unsigned');
  const head = { ring: readRingFile(join(desk.folder, 'keyring.json')), databaseBytes: 0 };
  await writeStreamDurably(file, encodeBackup(head, newSigningKeys(), [], UNWATCHED));
  expect(await refusal(desk.call('backup.check', { file, recoveryKey: desk.recoveryKey }))).toBe(
    'backup-damaged',
  );
});

test('a backup falls due by the policy, and when the recovery key is replaced', async () => {
  const desk = await TestDesk.create();
  const due = async (day) => {
    desk.clockOffset = day * DAY;
    return (await desk.call('backup.status')).due;
  };
  expect(await due(8)).toBe(null);
  await fill(desk, 1);
  expect([await due(6), await due(8)]).toEqual([null, 'never']);
  await backUp(desk);
  expect([await due(14), await due(16), await due(-100)]).toEqual([null, 'overdue', 'overdue']);
  await desk.call('policy.set', { backupReminderDays: 30 });
  expect(await due(16)).toBe(null);
  await desk.call('operators.replaceRecoveryKey');
  expect(await due(16)).toBe('recovery-key-replaced');
  await backUp(desk);
  expect(await due(16)).toBe(null);
});
