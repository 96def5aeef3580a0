import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Decrypter } from 'age-encryption';
import { expect, test } from 'vitest';
import { ageIdentityOf } from '../../../main/workflows/stations/identity.ts';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';

test('one action answers a theft: a new key, bundles for the rest, and a breach report', async () => {
  const desk = await TestDesk.create();
  await desk.call('operators.add', { name: 'ali', role: 'verifier', passphrase: PASSPHRASE });
  for (const subject of [1, 2, 3, 4]) await desk.enroll(`A-${subject}`, subject);
  const giveCard = async (subject) =>
    desk.call('cards.issue', {
      person: `A-${subject}`,
      captures: [await desk.capture(subject, 2)],
    });
  const { card } = await giveCard(2);
  await desk.call('people.update', { person: 'A-1', name: '=Formula' });
  const stolen = await TestStation.paired(desk, 'north');
  const south = await TestStation.paired(desk, 'south / 2');
  await TestStation.paired(desk, 'camp', 'camp');
  await giveCard(3);
  await desk.call('people.erase', { person: 'A-4' });
  await desk.enroll('A-5', 5);

  expect(await desk.call('stations.previewTheft', { station: 'north' })).toEqual({
    affected: 4,
    lockedOut: 0,
    others: ['south / 2'],
  });
  const theft = await desk.call('stations.reportTheft', { station: 'north', reason });
  expect(theft).toMatchObject({ failed: [], bundles: [{ station: 'south / 2', scope: 'whole' }] });
  expect(theft.report).toMatchObject({
    people: [
      { id: 'A-1', card: false },
      { id: 'A-2', card: true },
      { id: 'A-3', card: false },
      { id: null, card: false },
    ],
    withCard: 1,
    accounts: ['ali'],
  });
  const file = join(desk.scratch, 'breach.csv');
  await desk.call('stations.breachReport', { station: 'north', file });
  expect(readFileSync(file, 'utf8')).toContain(`A-1,"'=Formula",no\r\nA-2,,yes`);

  await south.take(theft.bundles[0]);
  expect(await south.identify(1)).toMatchObject({ candidates: [{ person: 'A-1' }] });
  expect(await south.verify(card, 2)).toMatchObject({ outcome: 'match' });
  expect(await refusal(stolen.take(theft.bundles[0]))).toBe('bundle-other-station');
  const decrypter = new Decrypter();
  decrypter.addIdentity(ageIdentityOf(stolen.registry));
  const ciphertext = readFileSync(theft.bundles[0].file).subarray(256, -78);
  await expect(decrypter.decrypt(ciphertext)).rejects.toThrow('no identity matched');
  expect(await refusal(stolen.bundle())).toBe('station-stolen');
  expect(await refusal(stolen.report())).toBe('station-stolen');
  const again = { file: stolen.request, name: 'found', code: stolen.code, group: 'gate' };
  expect(await refusal(desk.call('stations.approve', again))).toBe('station-stolen');

  const replacement = await TestStation.paired(desk, 'north');
  expect(replacement.ids()).toEqual(south.ids());
  expect(await desk.call('stations.breachReport', { station: 'north' })).toEqual(theft.report);
  expect((await desk.call('audit.run')).findings).toEqual([]);
});

test('a theft that would lock people out needs confirming, and stands if no bundle can be written', async () => {
  const desk = await TestDesk.create({ spares: 2 });
  await desk.enroll('A-1', 1);
  for (const name of ['one', 'two']) await TestStation.approved(desk, name);
  await desk.call('revoke.group', { group: 'gate', reason });
  const report = (more) => desk.call('stations.reportTheft', { station: 'one', reason, ...more });
  expect(await refusal(report({}))).toBe('would-lock-out');
  expect(await report({ confirm: true, folder: desk.folder })).toMatchObject({
    lockedOut: 1,
    failed: [{ station: 'two', fault: { code: 'inside-registry' } }],
  });
  expect(await refusal(report({}))).toBe('station-stolen');
});

test('ordinary retirement wipes the station, and its receipt says so', async () => {
  const desk = await TestDesk.create();
  await desk.call('operators.add', { name: 'ali', role: 'verifier', passphrase: PASSPHRASE });
  await desk.enroll('A-1', 1);
  const station = await TestStation.paired(desk);
  await station.call('verify.manual', { person: 'A-1', decision: 'accepted', reason: 'Known' });
  const key = desk.registry.keys.activeIn('gate').id;
  await desk.call('stations.retire', { station: 'north', reason });
  expect((await station.report()).station.state).toBe('retiring');

  expect(await station.update()).toMatchObject({ scope: 'wipe', outcome: 'wiped', people: 0 });
  expect(await station.call('station.status')).toMatchObject({ state: 'wiped' });
  expect(await refusal(station.identify(1))).toBe('station-retired');
  expect(await station.summary()).toMatchObject({ state: 'retiring' });
  expect(await station.receipt()).toMatchObject({ wiped: true });
  expect((await station.report()).station).toMatchObject({ state: 'retired', problems: [] });

  const { database, ring } = station.registry;
  expect(database.value('SELECT count(*) FROM templates')).toBe(0);
  expect(database.value(`SELECT count(*) FROM log_details WHERE details LIKE '%Known%'`)).toBe(0);
  expect(ring.secrets.keys).toEqual({});
  expect((await station.call('audit.run')).findings).toEqual([]);
  expect(await refusal(station.unlock('ali'))).toBe('wrong-passphrase');
  expect(await refusal(station.bundle())).toBe('station-retired');
  expect(desk.registry.keys.activeIn('gate').id).toBe(key);
});
