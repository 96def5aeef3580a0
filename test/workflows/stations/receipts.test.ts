import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';

async function deskWith(count) {
  const desk = await TestDesk.create();
  for (let subject = 1; subject <= count; subject++) await desk.enroll(`A-${subject}`, subject);
  return desk;
}

/** Returns a function that puts the desk back as it is now, from a real backup. */
async function backUp(desk) {
  const file = join(desk.scratch, 'backup');
  await desk.call('backup.make', { file });
  return async ({ diskLost = true } = {}) => {
    await desk.call('session.lock');
    if (diskLost) rmSync(desk.folder, { recursive: true });
    const { recoveryKey } = desk;
    const credentials = { operator: 'admin', passphrase: PASSPHRASE };
    const plan = await desk.call('backup.plan', { file, recoveryKey });
    await desk.call('backup.restore', {
      file,
      recoveryKey,
      ...credentials,
      confirm: true,
      keepKeys: plan.keys.map(({ id }) => id),
      keepOperators: plan.operators.map(({ name }) => name),
    });
    await desk.unlock();
  };
}

const findingsOf = async (side) => (await side.call('audit.run')).findings.map(({ code }) => code);

test('the desk shows what has not reached each station, and tells exported from received', async () => {
  const desk = await deskWith(4);
  const north = await TestStation.paired(desk);
  const camp = await TestStation.approved(desk, 'camp', 'camp');
  await desk.call('people.update', { person: 'A-3', groups: ['gate'] });
  await camp.update();
  const pending = async (filter) =>
    (await desk.call('stations.pending', filter)).pending.map(
      ({ station, action, person, exported }) => [station, action, person, exported],
    );

  await desk.call('revoke.person', { person: 'A-1', reason });
  await desk.call('people.suspend', { person: 'A-2', reason });
  await desk.call('people.erase', { person: 'A-3' });
  await desk.call('people.suspend', { person: 'A-4', reason });
  await desk.call('people.resume', { person: 'A-4', reason });
  expect(await pending({})).toEqual([
    ['north', 'revoked', 'A-1', false],
    ['north', 'suspended', 'A-2', false],
    ['north', 'erased', null, false],
    ['camp', 'revoked', 'A-1', false],
    ['camp', 'suspended', 'A-2', false],
  ]);

  const bundle = await north.bundle();
  await north.report();
  expect(await pending({ person: 'A-1' })).toEqual([
    ['north', 'revoked', 'A-1', true],
    ['camp', 'revoked', 'A-1', false],
  ]);
  expect(await north.summary()).toMatchObject({ exported: { number: 2 }, received: { number: 1 } });
  await north.take(bundle);
  expect(await refusal(north.verify('A-2', 2))).toBe('person-suspended');
  expect(await north.summary()).toMatchObject({ pending: 3 });
  expect((await north.report()).station).toMatchObject({ pending: 0, received: { number: 2 } });

  await desk.call('revoke.group', { group: 'gate', reason });
  expect(await pending({ station: 'north' })).toEqual([['north', 'key-revoked', null, false]]);
  expect(await camp.summary()).toMatchObject({ pending: 2, lastContact: null });
});

test('receipts merge once, whether they are lost, repeated or late', async () => {
  const desk = await deskWith(1);
  const station = await TestStation.paired(desk);
  const merge = ({ file }) => desk.call('receipt.import', { file });
  const late = await station.receipt();
  await station.update();
  await station.verify('A-1', 1);
  const receipt = await station.receipt();

  const bytes = readFileSync(receipt.file);
  const file = station.newFile();
  writeFileSync(file, bytes.subarray(0, -100));
  expect(await refusal(merge({ file }))).toBe('transfer-cut-short');
  expect(await station.summary()).toMatchObject({ lastContact: null, received: null });
  const other = await TestDesk.create();
  expect(await refusal(other.call('receipt.import', { file: receipt.file }))).toBe(
    'receipt-other-desk',
  );

  expect(await merge(receipt)).toMatchObject({ outcome: 'merged', entries: 6 });
  expect(await merge(receipt)).toMatchObject({ outcome: 'already-merged' });
  expect(await merge(late)).toMatchObject({
    outcome: 'already-merged',
    station: { received: { number: 2 }, problems: [] },
  });
  await station.update();
  expect(await station.receipt()).toMatchObject({ entries: 2 });
  expect(await station.report()).toMatchObject({ entries: 3 });
  expect(await desk.call('stations.log', { station: 'north' })).toMatchObject({ total: 9 });
});

test.for([
  ['a swapped template', `UPDATE templates SET hash = (SELECT max(hash) FROM templates)`],
  ['a lifted suspension', `UPDATE people SET suspended = 0`],
  ['a template of nobody', `DELETE FROM people WHERE id = 'A-1'`],
  ['a longer age limit', `UPDATE settings SET value = replace(value, 'Days":30', 'Days":99')`],
])('%s at a station shows in both audits, and the next bundle mends it', async ([, sql]) => {
  const desk = await deskWith(2);
  await desk.call('people.suspend', { person: 'A-2', reason });
  const station = await TestStation.paired(desk);
  await station.report();
  station.registry.database.run(sql);

  expect(await findingsOf(station)).toContain('contents-altered');
  expect((await station.report()).station.problems).toEqual(['contents-differ']);
  expect(await findingsOf(desk)).toEqual(['station-mismatch']);
  expect(await station.update()).toMatchObject({ scope: 'whole' });
  expect((await station.report()).station.problems).toEqual([]);
  expect(await findingsOf(station)).toEqual([]);
});

test('an entry removed from a station’s log is noticed', async () => {
  const desk = await deskWith(0);
  const station = await TestStation.paired(desk);
  await station.update();
  station.registry.database.run('DELETE FROM log WHERE number = 2');
  expect((await station.report()).station.problems).toEqual(['log-gap', 'log-broken']);
  expect(await findingsOf(desk)).toEqual(['station-log-altered']);
});

test('a restored desk catches up from a receipt before it exports, and is accepted again', async () => {
  const desk = await deskWith(5);
  await desk.call('operators.add', { name: 'ali', role: 'verifier', passphrase: PASSPHRASE });
  const north = await TestStation.paired(desk);
  const stolen = await TestStation.paired(desk, 'south');
  const restore = await backUp(desk);

  await north.update();
  const early = await north.receipt();
  await desk.call('receipt.import', { file: early.file });
  const camp = await TestStation.paired(desk, 'camp', 'camp');
  await desk.call('revoke.person', { person: 'A-1', reason });
  await desk.call('people.erase', { person: 'A-2' });
  await desk.call('people.suspend', { person: 'A-3', reason });
  await desk.enroll('A-6', 6);
  await desk.call('revoke.person', { person: 'A-6', reason });
  await desk.call('operators.disable', { name: 'ali' });
  await desk.call('stations.reportTheft', { station: 'south', reason });
  await north.update();
  await camp.update();
  const keys = () => ['gate', 'camp'].map((group) => desk.registry.keys.activeIn(group).id);
  const keysBefore = keys();
  const inTransit = await north.bundle();
  await restore();

  expect(await refusal(north.bundle())).toBe('receipt-needed');
  expect(await desk.call('receipt.import', { file: early.file })).toMatchObject({ replayed: 0 });
  // Its numbers catch up with the station's, and that is still not enough.
  await north.bundle();
  expect(await refusal(north.update())).toBe('bundle-older');
  expect(await refusal(north.update())).toBe('bundle-desk-behind');

  expect(await camp.report()).toMatchObject({ replayed: 5, station: { group: 'camp' } });
  expect(await north.report()).toMatchObject({ replayed: 0 });
  expect(keys()).toEqual(keysBefore);
  expect(await refusal(stolen.report())).toBe('station-stolen');
  expect(desk.registry.people.nextIssueOf('A-6')).toBe(1);
  for (const station of [north, camp]) {
    expect(await station.update()).toMatchObject({ scope: 'whole' });
    expect(station.ids()).toEqual(['A-3', 'A-4', 'A-5']);
    expect(await refusal(station.verify('A-3', 3))).toBe('person-suspended');
    expect(await station.verify('A-4', 4)).toMatchObject({ outcome: 'match' });
    expect(station.registry.operators.named('ali').disabled).toBe(true);
    expect((await station.report()).station).toMatchObject({ problems: [], pending: 0 });
  }
  expect(await refusal(north.take(inTransit))).toBe('bundle-older');
  expect(await findingsOf(desk)).toEqual([]);
});

test('a restore over a readable registry keeps its stations, and a stolen one shut out', async () => {
  const desk = await deskWith(1);
  const stolen = await TestStation.paired(desk, 'south');
  const restore = await backUp(desk);
  const north = await TestStation.paired(desk);
  const theft = await desk.call('stations.reportTheft', { station: 'south', reason });
  await north.take(theft.bundles[0]);
  await restore({ diskLost: false });

  expect(await refusal(stolen.bundle())).toBe('station-stolen');
  expect(await refusal(north.bundle())).toBe('receipt-needed');
  await north.report();
  expect(await north.update()).toMatchObject({ number: 3, scope: 'whole' });
  expect(await north.verify('A-1', 1)).toMatchObject({ outcome: 'match' });
});

test('a desk put back from a plain copy cannot undo a revocation, and its log gap is filled', async () => {
  const desk = await deskWith(1);
  const station = await TestStation.paired(desk);
  const copy = join(desk.scratch, 'copy');
  await desk.call('session.lock');
  cpSync(desk.folder, copy, { recursive: true });
  await desk.unlock();
  await station.report();
  await desk.call('revoke.person', { person: 'A-1', reason });
  await station.update();
  await desk.call('session.lock');
  cpSync(copy, desk.folder, { recursive: true });
  await desk.unlock();

  expect(await refusal(station.update())).toBe('bundle-older');
  expect(await refusal(station.update())).toBe('bundle-desk-behind');
  expect(await station.report()).toMatchObject({ replayed: 1, station: { problems: ['log-gap'] } });
  expect(await station.update()).toMatchObject({ people: 0 });
  expect((await station.report()).station.problems).toEqual([]);
});
