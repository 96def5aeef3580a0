import { expect, test } from 'vitest';
import { localDate } from '../../../shared/text.ts';
import { DAY, PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';
const approver = { operator: 'admin', passphrase: PASSPHRASE };

/** A station with A-1 on it, signed in to by an attendant. */
async function attended() {
  const desk = await TestDesk.create();
  await desk.call('operators.add', { name: 'ali', role: 'verifier', passphrase: PASSPHRASE });
  await desk.enroll('A-1', 1);
  const station = await TestStation.paired(desk);
  await station.unlock('ali');
  return { desk, station };
}

test('a station cannot enroll or export, and takes no image files unless the desk allows it', async () => {
  const desk = await TestDesk.create();
  const station = await TestStation.approved(desk, 'north');
  await station.update();
  expect(await refusal(station.capture(1))).toBe('image-files-off');
  for (const call of ['enroll.submit', 'people.export', 'bundle.export', 'policy.set'])
    expect(await refusal(station.call(call)), call).toBe('not-offered-here');
});

test('it warns as its bundle ages, then stops, and a clock turned back does not help', async () => {
  const { desk, station } = await attended();
  const state = async () => (await station.call('station.status')).state;
  const heldBack = await station.bundle();
  station.clockOffset = 23 * DAY;
  expect(await state()).toBe('ageing');
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });

  station.clockOffset = 0;
  expect(await station.call('station.status')).toMatchObject({ bundle: { ageDays: 23 } });
  station.clockOffset = 8 * DAY;
  expect(await refusal(station.verify('A-1', 1))).toBe('station-stale');
  station.clockOffset = 0;
  await station.unlock('ali');
  expect(await refusal(station.identify(1))).toBe('station-stale');
  await station.take(heldBack);
  expect(await state()).toBe('stale');

  desk.clockOffset = station.clockOffset = 31 * DAY;
  expect((await desk.call('audit.run')).findings).toMatchObject([{ code: 'station-stale' }]);
  await station.update();
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });
  await station.report();
  expect((await desk.call('audit.run')).findings).toEqual([]);
});

test('after a clock was set years ahead, the supervisor’s import of a new bundle revives it', async () => {
  const { station } = await attended();
  station.clockOffset = 3650 * DAY;
  await station.call('station.status');
  station.clockOffset = 0;
  await station.unlock();
  await station.update();
  expect(await station.call('station.status')).toMatchObject({ state: 'fresh' });
});

test('a clock turned back does not bring back someone whose validity has ended', async () => {
  const { desk, station } = await attended();
  await desk.call('people.update', { person: 'A-1', validUntil: localDate(Date.now() + DAY) });
  await station.update();
  station.clockOffset = 3 * DAY;
  expect(await refusal(station.verify('A-1', 1))).toBe('person-expired');
  station.clockOffset = 0;
  expect(await refusal(station.verify('A-1', 1))).toBe('person-expired');
});

test('failed searches bring a wait, which a restart keeps and the supervisor can end', async () => {
  const { station } = await attended();
  for (let tries = 0; tries < 5; tries++)
    expect(await station.identify(2)).toMatchObject({ outcome: 'no-match' });
  await station.unlock('ali');
  station.session.options.now = () => station.registry.settings.get('failed-searches').at + 1000;
  expect(await refusal(station.identify(1))).toBe('search-must-wait');
  expect(await station.call('station.status')).toMatchObject({ searchWaitSeconds: 29 });
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });

  station.session.options.now = Date.now;
  expect(await refusal(station.call('station.clearLockout', { reason }))).toBe(
    'administrator-needed',
  );
  await station.call('station.clearLockout', { reason, approver });
  expect(await station.identify(1)).toMatchObject({ outcome: 'match' });
});

test('a lockout outlasts bundles, and the supervisor clears it or decides by hand', async () => {
  const { desk, station } = await attended();
  const { people } = station.registry;
  await station.registry.transact(() => people.setFailures(people.byId('A-1'), 50, 0));
  await desk.call('people.update', { person: 'A-1', name: 'New Name' });
  await station.update();
  expect(await refusal(station.verify('A-1', 1))).toBe('person-blocked');

  const decision = { person: 'A-1', decision: 'accepted', reason: 'Bandaged' };
  expect(await refusal(station.call('station.decide', decision))).toBe('administrator-needed');
  await station.call('station.decide', { ...decision, approver });
  await station.call('station.clearLockout', { person: 'A-1', reason, approver });
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });
  expect(
    await refusal(station.call('station.authenticate', { operator: 'ali', passphrase: 'guess' })),
  ).toBe('wrong-passphrase');

  await station.report();
  const { entries } = await desk.call('stations.log', { station: 'north' });
  expect(entries.slice(1, 4)).toMatchObject([
    { action: 'matched', person: 'A-1', operator: 'ali' },
    { action: 'unblocked' },
    { action: 'manually-accepted', reason: 'Bandaged' },
  ]);
});

test('a card holder is never found by a search, and the policy can ask for an ID or a card', async () => {
  const { desk, station } = await attended();
  await desk.enroll('C-1', 2);
  const captures = [await desk.capture(2, 2)];
  const { card } = await desk.call('cards.issue', { person: 'C-1', captures });
  await station.update();
  expect(await station.identify(2)).toMatchObject({ outcome: 'no-match' });
  expect(await refusal(station.verify('C-1', 2))).toBe('card-needed');
  expect(await station.verify(card, 2)).toMatchObject({ outcome: 'match' });

  await desk.call('policy.set', { stationAsksFor: 'id' });
  await station.update();
  expect(await refusal(station.identify(1))).toBe('station-needs-id');
  expect(await station.verify('A-1', 1)).toMatchObject({ outcome: 'match' });
  await desk.call('policy.set', { stationAsksFor: 'card' });
  await station.update();
  expect(await refusal(station.verify('A-1', 1))).toBe('station-needs-card');
  expect(await station.verify('C-1', 2, { card })).toMatchObject({ outcome: 'match' });

  await desk.call('cards.cancel', { person: 'C-1', reason });
  await station.update();
  expect(await refusal(station.verify(card, 2))).toBe('person-unknown');
});
