import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Decrypter } from 'age-encryption';
import { expect, test } from 'vitest';
import { ageIdentityOf } from '../../../main/workflows/stations/identity.ts';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';

/** All that a station can read of a bundle. */
async function plaintextOf(file, station) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(ageIdentityOf(station.registry));
  return Buffer.from(await decrypter.decrypt(readFileSync(file).subarray(256, -78)));
}

test('pairing needs each side’s code, however it is typed', async () => {
  const desk = await TestDesk.create();
  await desk.call('groups.add', { group: 'Gate' });
  const station = await TestStation.unpaired(desk, 'north');
  const approve = (more) =>
    desk.call('stations.approve', {
      file: station.request,
      name: 'north',
      code: station.code,
      group: 'gate',
      ...more,
    });
  expect(station.code).toMatch(/^(\w{4}-){5}\w{4}$/);
  expect(await desk.call('stations.inspect', { file: station.request })).toEqual({
    code: station.code,
  });
  expect(await station.call('station.status')).toMatchObject({ state: 'unpaired' });

  const other = await TestStation.unpaired(desk, 'south');
  expect(await refusal(approve({ file: other.request }))).toBe('code-wrong');
  expect(await refusal(approve({ group: 'desk' }))).toBe('station-desk-group');
  expect(await refusal(approve({ group: 'camp' }))).toBe('group-unknown');
  expect(await refusal(approve({ branch: true }))).toBe('station-group-or-branch');
  const { code } = await approve({ code: station.code.toLowerCase().replaceAll('-', ' ') });
  expect(await approve({})).toMatchObject({ code, station: { group: 'Gate' } });
  expect(await refusal(approve({ name: 'east' }))).toBe('station-already-paired');
  expect(await refusal(approve({ file: other.request, code: other.code }))).toBe('station-exists');

  const { file } = await station.bundle();
  expect(await station.call('bundle.inspect', { file })).toEqual({ code });
  expect(await refusal(station.call('bundle.import', { file }))).toBe('code-needed');
  expect(await refusal(station.call('bundle.import', { file, code: other.code }))).toBe(
    'code-wrong',
  );
  await station.call('bundle.import', { file, code });
  await station.call('bundle.import', { file: (await station.bundle()).file });
  expect(await station.call('station.status')).toMatchObject({
    state: 'fresh',
    name: 'north',
    group: 'Gate',
    bundle: { number: 2, ageDays: 0 },
  });
});

test('a request that cannot be written leaves no registry behind', async () => {
  const station = new TestDesk();
  const init = (file) =>
    station.call('station.init', { operator: 'admin', passphrase: PASSPHRASE, file });
  expect(await refusal(init(join(station.scratch, 'absent', 'request')))).toBe('file-missing');
  expect(await init(join(station.scratch, 'request'))).toHaveProperty('code');
});

test('a bundle holds its group’s key and people, attendants, and nothing more', async () => {
  const desk = await TestDesk.create();
  await desk.call('groups.add', { group: 'camp' });
  const station = await TestStation.approved(desk, 'north');
  for (const role of ['officer', 'verifier', 'auditor'])
    await desk.call('operators.add', { name: `the-${role}`, role, passphrase: PASSPHRASE });
  await desk.enroll('OURS', 1, {
    name: 'Sent Along',
    consent: { givenBy: 'guardian', guardian: 'The Guardian' },
    exceptions: [{ site: 'right-eye', reason: 'Lost to glaucoma' }],
  });
  await desk.enroll('THEIRS', 2);
  await desk.call('people.update', { person: 'THEIRS', groups: ['camp'] });

  const bundle = await station.bundle();
  await station.take(bundle);
  const plain = await plaintextOf(bundle.file, station);
  const { keys, templates, people, ring } = desk.registry;
  for (const key of keys.live()) {
    const own = key.group === 'gate';
    expect(plain.includes(ring.secrets.keys[key.id])).toBe(own);
    expect(plain.includes(templates.of(key, 1)[0].hash)).toBe(own);
    expect(plain.includes(templates.of(key, 2)[0].hash)).toBe(false);
  }
  expect(plain.includes('Sent Along')).toBe(true);
  const { idKey, exchangeKey, signing } = ring.secrets;
  const withheld = ['THEIRS', people.byId('THEIRS').uuid, 'glaucoma', 'Guardian', 'the-officer'];
  for (const text of [...withheld, idKey, exchangeKey, signing.privateKey])
    expect(plain.includes(text), text).toBe(false);
  expect(readFileSync(bundle.file).includes('Sent Along')).toBe(false);

  expect(station.registry.operators.list().map(({ name }) => name)).toEqual([
    'admin',
    'the-verifier',
  ]);
  const { sites } = await station.call('people.find', { person: 'OURS' });
  expect(sites.map(({ site, exception }) => [site, exception !== null])).toEqual([
    ['left-eye', false],
    ['right-eye', true],
  ]);
});

test('a bad bundle is refused with its cause, and the station works on', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  const station = await TestStation.paired(desk);
  const older = await station.bundle();
  const held = await station.bundle();
  await station.take(held);
  const receipt = await station.receipt();
  const sibling = await TestStation.approved(desk, 'south');
  const stranger = await TestStation.approved(await TestDesk.create(), 'north');
  await desk.call('revoke.person', { person: 'A-1', reason });
  const good = await station.bundle();
  const bytes = readFileSync(good.file);
  const causeOf = (file) => refusal(station.call('bundle.import', { file }));
  const causeOfBytes = (contents) => {
    const file = station.newFile();
    writeFileSync(file, contents);
    return causeOf(file);
  };

  for (const at of [45, 150, 250, 300, bytes.length >> 1, bytes.length - 80, bytes.length - 20]) {
    const altered = Buffer.from(bytes);
    altered[at] ^= 1;
    expect(await causeOfBytes(altered), `byte ${at}`).toBe('transfer-altered');
  }
  for (const length of [0, 12, 100, 256, bytes.length >> 1, bytes.length - 1])
    expect(await causeOfBytes(bytes.subarray(0, length)), `${length}`).toBe('transfer-cut-short');
  expect(await causeOfBytes('id,name\n')).toBe('transfer-wrong-kind');
  expect(await causeOfBytes('veilmark bundle 2\n{}')).toBe('transfer-newer');
  expect(await causeOf(receipt.file)).toBe('transfer-wrong-kind');
  expect(await causeOf(station.scratch)).toBe('not-a-file');
  expect(await causeOf(older.file)).toBe('bundle-older');
  expect(await causeOf((await sibling.bundle()).file)).toBe('bundle-other-station');
  expect(await causeOf((await stranger.bundle()).file)).toBe('bundle-other-desk');

  const entries = station.registry.log.head().number;
  expect(await station.take(held)).toMatchObject({ outcome: 'already-imported' });
  expect(station.registry.log.head().number).toBe(entries);
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });
  await station.take(good);
  expect(await refusal(station.verify('A-1', 1))).toBe('person-unknown');
  expect(station.registry.database.value('SELECT count(*) FROM templates')).toBe(0);
});

test('a bundle or receipt past the size limit is refused unread, and a request is read no further than its label', async () => {
  const desk = await TestDesk.create();
  const station = await TestStation.paired(desk);
  const [bundle, receipt] = [await station.bundle(), await station.receipt()];
  // The files are sparse, so they take no room.
  for (const file of [bundle.file, receipt.file, station.request]) truncateSync(file, 2 ** 34 + 1);

  expect(await refusal(station.take(bundle))).toBe('transfer-too-large');
  expect(await refusal(desk.call('receipt.import', { file: receipt.file }))).toBe(
    'transfer-too-large',
  );
  expect(await desk.call('stations.inspect', { file: station.request })).toEqual({
    code: station.code,
  });
});

test('an import or export that is stopped part-way changes nothing, and can be run again', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  const station = await TestStation.paired(desk);
  await desk.call('revoke.group', { group: 'gate', reason });
  const stopAt = (side, stage) => {
    side.events.push = (event) => event.progress?.stage === stage && side.session.cancel();
  };

  stopAt(desk, 'exporting');
  const files = readdirSync(station.scratch);
  expect(await refusal(station.bundle())).toBe('cancelled');
  expect(readdirSync(station.scratch)).toEqual(files);
  expect(await station.summary()).toMatchObject({ exported: { number: 1 } });
  stopAt(desk, 'never');

  const bundle = await station.bundle();
  const key = station.registry.keys.own().id;
  stopAt(station, 'importing');
  expect(await refusal(station.take(bundle))).toBe('cancelled');
  stopAt(station, 'never');
  expect(station.registry.keys.own().id).toBe(key);
  expect(await station.identify(1)).toMatchObject({ outcome: 'match' });
  await station.take(bundle);
  expect(station.registry.keys.own().id).not.toBe(key);
  expect(await station.identify(1)).toMatchObject({ outcome: 'match' });
});

test('bundles hold the changes since the last receipt, and are whole after a key change', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  const station = await TestStation.paired(desk);
  await station.call('session.lock');
  const copy = join(station.scratch, 'copy');
  cpSync(station.folder, copy, { recursive: true });
  await station.unlock();
  expect(await station.update()).toMatchObject({ scope: 'whole', number: 2 });

  await station.report();
  await desk.enroll('A-2', 2);
  expect(await station.bundle()).toMatchObject({ scope: 'changes', people: 1 });
  await desk.enroll('A-3', 3);
  expect(await station.update()).toMatchObject({ scope: 'changes', sent: 2, people: 3 });
  expect(await station.identify(2)).toMatchObject({ candidates: [{ person: 'A-2' }] });

  await station.call('session.lock');
  rmSync(station.folder, { recursive: true });
  cpSync(copy, station.folder, { recursive: true });
  await station.unlock();
  expect(await refusal(station.update())).toBe('bundle-lacks-base');
  expect(await station.update({ whole: true })).toMatchObject({ people: 3 });
  expect((await station.report()).station.problems).toEqual(['log-rewound']);

  await desk.call('revoke.group', { group: 'gate', reason });
  expect(await station.update()).toMatchObject({ scope: 'whole', sent: 3 });
  expect((await station.report()).station.problems).toEqual([]);
  expect((await station.call('audit.run')).findings).toEqual([]);
});

test('someone erased or revoked and then enrolled again verifies under new tokens', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  await desk.enroll('A-2', 2);
  const station = await TestStation.paired(desk);
  const { uuid } = station.registry.people.byId('A-1');
  await station.call('verify.manual', { person: 'A-1', decision: 'accepted', reason: 'Known' });
  await station.report();
  await station.call('verify.manual', { person: 'A-1', decision: 'accepted', reason: 'Again' });

  await desk.call('people.erase', { person: 'A-1' });
  await desk.call('revoke.person', { person: 'A-2', reason });
  await desk.enroll('A-1', 1);
  await desk.enroll('A-2', 2);
  await station.report();
  expect(desk.registry.peerLog.about(uuid).map(({ details }) => details)).toEqual([null, null]);
  expect(await station.update()).toMatchObject({ scope: 'changes', people: 2 });

  expect(station.registry.log.about(uuid).map(({ details }) => details)).toEqual([
    null,
    null,
    '{}',
  ]);
  for (const [person, subject] of [
    ['A-1', 1],
    ['A-2', 2],
  ]) {
    expect(station.registry.people.byId(person).issue).toBe(1);
    expect(await station.identify(subject)).toMatchObject({ candidates: [{ person }] });
  }
  expect((await station.call('audit.run')).findings).toEqual([]);
});

test('attendants’ accounts follow the desk’s, and never displace the supervisor’s', async () => {
  const desk = await TestDesk.create({ operator: 'chief' });
  const passphrase = 'quartz heron violet anchor';
  for (const name of ['ali', 'Admin'])
    await desk.call('operators.add', { name, role: 'verifier', passphrase });
  const station = await TestStation.approved(desk, 'north');
  expect(await station.update()).toMatchObject({ skippedAccounts: ['Admin'] });
  expect(await refusal(station.unlock('chief'))).toBe('wrong-passphrase');
  await station.unlock('ali', passphrase);

  await station.call('operators.changePassphrase', { current: passphrase, passphrase: PASSPHRASE });
  await station.update();
  await station.unlock('ali');
  await desk.call('operators.reset', { name: 'ali', passphrase: `${passphrase} two` });
  await station.update();
  expect(await refusal(station.unlock('ali'))).toBe('wrong-passphrase');
  await station.unlock('ali', `${passphrase} two`);

  await desk.call('operators.disable', { name: 'ali' });
  await station.update();
  const captures = [crypto.randomUUID()];
  expect(await refusal(station.call('verify.identify', { captures }))).toBe('account-withdrawn');
  expect(await refusal(station.unlock('ali', `${passphrase} two`))).toBe('wrong-passphrase');
  expect(await station.unlock()).toMatchObject({ role: 'administrator' });
});

test('editing the desk’s database cannot have keys sent to another computer', async () => {
  const desk = await TestDesk.create();
  const station = await TestStation.approved(desk, 'north');
  desk.registry.database.run('UPDATE peers SET group_name = NULL');
  expect(await refusal(station.bundle())).toBe('station-altered');
});
