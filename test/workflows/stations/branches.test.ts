import { expect, test } from 'vitest';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';

const branchOf = (desk, name = 'east') => TestStation.paired(desk, name, null);
const queueOf = async (desk) => (await desk.call('queue.list')).queue;
const decide = (desk, { number }, decision, person?) =>
  desk.call('queue.decide', { number, decision, person, reason });

async function expectClean(...sides) {
  for (const side of sides) expect((await side.call('audit.run')).findings).toEqual([]);
}

async function register(desk, id, name = '') {
  const { registry } = desk;
  await registry.transact(() => registry.people.put(registry.people.draft(id, name, Date.now())));
}

test('a branch enrolls under the same rules, and its people reach the desk and the stations', async () => {
  const desk = await TestDesk.create();
  await desk.call('operators.add', { name: 'olga', role: 'officer', passphrase: PASSPHRASE });
  await desk.call('consent.setWording', { text: 'We ask.' });
  await desk.enroll('A-1', 1);
  await register(desk, 'R-2', 'On The Roster');
  const station = await TestStation.paired(desk);
  const branch = await branchOf(desk);
  expect(await refusal(branch.call('groups.add', { group: 'camp' }))).toBe('not-offered-here');
  await branch.unlock('olga');
  expect(await branch.call('session.status')).toMatchObject({ kind: 'branch' });

  expect(await branch.enroll('B-1', 1, { take: 1 })).toMatchObject({ outcome: 'duplicate' });
  await branch.enroll('R-2', 2, { consent: { givenBy: 'guardian', guardian: 'Aunt' } });
  await branch.enroll('B-3', 3);
  await branch.enroll('B-3', 4, { site: 'left-index', proof: await branch.capture(3, 1) });
  expect(await branch.verify('B-3', 3)).toMatchObject({ outcome: 'match' });
  expect(await branch.call('station.status')).toMatchObject({ unsent: 3, exported: 0 });

  await branch.receipt();
  await branch.update();
  expect(await branch.call('station.status')).toMatchObject({ unsent: 3, exported: 3 });
  expect(await branch.identify(2)).toMatchObject({ candidates: [{ person: 'R-2' }] });
  expect(await branch.report()).toMatchObject({
    enrolled: 2,
    queued: 0,
    station: { problems: [] },
  });
  expect(await branch.report()).toMatchObject({ outcome: 'merged', enrolled: 0 });
  await branch.update();
  expect(await branch.call('station.status')).toMatchObject({ unsent: 0 });

  expect(await desk.call('people.page', { person: 'R-2' })).toMatchObject({
    name: 'On The Roster',
    consents: [{ wordingVersion: 1, guardian: 'Aunt' }],
    uncoveredGroups: [],
  });
  await station.update();
  expect(await station.identify(2)).toMatchObject({ candidates: [{ person: 'R-2' }] });
  expect(await station.verify('B-3', 4, { site: 'left-index' })).toMatchObject({
    outcome: 'match',
  });
  await branch.unlock();
  await expectClean(desk, branch);
});

test('one person at two desks and one ID for two people wait, and verify nowhere until decided', async () => {
  const desk = await TestDesk.create();
  await register(desk, 'R-4');
  const [east, west] = [await branchOf(desk), await branchOf(desk, 'west')];
  await east.enroll('E-1', 1);
  await east.enroll('X-2', 2);
  await east.enroll('R-4', 4);
  await west.enroll('W-1', 1, { take: 1 });
  await west.enroll('X-2', 3, { name: 'The Other' });
  await west.enroll('R-4', 4, { take: 1 });
  await east.report();
  expect(await west.report()).toMatchObject({ enrolled: 0, queued: 3 });
  await desk.enroll('D-3', 3, { take: 2 });

  const [twice, clash, roster] = await queueOf(desk);
  expect(twice).toMatchObject({ causes: ['duplicate'], candidates: [{ person: 'E-1' }] });
  expect(clash).toMatchObject({ holder: { id: 'X-2' }, candidates: [{ person: 'D-3' }] });
  expect(roster).toMatchObject({ branch: 'west', causes: ['duplicate', 'id-taken'] });
  await west.update();
  for (const side of [desk, west]) {
    expect(await refusal(side.verify('W-1', 1))).toBe('person-unknown');
    expect(await side.verify('X-2', 3)).toMatchObject({ outcome: 'no-match' });
  }
  const logged = async (action) => (await west.call('audit.log', { action })).entries;
  expect(await logged('erased')).toEqual([]);
  expect(await logged('handed-over')).toHaveLength(2);

  await desk.call('people.erase', { person: 'D-3' });
  expect((await queueOf(desk))[1]).toMatchObject({ causes: ['id-taken'] });
  expect(await refusal(decide(desk, clash, 'accept'))).toBe('queue-id-needed');
  await decide(desk, clash, 'accept', 'X-3');
  await decide(desk, twice, 'discard');
  await decide(desk, roster, 'accept', 'R-4');
  expect(await refusal(decide(desk, twice, 'accept'))).toBe('queue-unknown');
  await west.update();
  expect(west.ids()).toEqual(['E-1', 'R-4', 'X-2', 'X-3']);
  expect(await west.identify(3)).toMatchObject({ candidates: [{ name: 'The Other' }] });
  expect(await west.report()).toMatchObject({ queued: 0, station: { problems: [] } });
  await expectClean(desk, west);
});

test('an enrollment of someone since revoked or erased waits, and is accepted under new tokens', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  await desk.enroll('A-2', 2);
  await desk.enroll('A-3', 3);
  await desk.call('people.erase', { person: 'A-3' });
  const branch = await branchOf(desk);
  for (const subject of [1, 2, 3]) await branch.enroll(`A-${subject}`, subject, { take: 2 });
  await desk.call('revoke.person', { person: 'A-1', reason });
  await desk.call('people.erase', { person: 'A-2' });

  await branch.update();
  expect(await refusal(branch.verify('A-1', 1))).toBe('person-revoked');
  expect(await refusal(branch.verify('A-2', 2))).toBe('person-unknown');
  expect(await branch.report()).toMatchObject({ enrolled: 1, queued: 2 });
  const queue = await queueOf(desk);
  expect(queue.map(({ causes }) => causes)).toEqual([['revoked'], ['erased']]);
  expect(await refusal(desk.verify('A-1', 1))).toBe('person-revoked');

  for (const waiting of queue) await decide(desk, waiting, 'accept');
  for (const subject of [1, 2, 3]) {
    const person = `A-${subject}`;
    expect(desk.registry.people.byId(person).issue).toBe(1);
    expect(await desk.identify(subject)).toMatchObject({ candidates: [{ person }] });
  }
  await branch.update();
  await expectClean(desk, branch);
});

test('templates under keys revoked in the meantime are dropped, and the search still runs', async () => {
  const desk = await TestDesk.create();
  await desk.call('groups.add', { group: 'gate' });
  const branch = await branchOf(desk);
  await desk.call('keys.addSpare');
  await desk.enroll('A-1', 1);
  await branch.enroll('B-1', 1, { take: 1 });
  await branch.enroll('B-2', 2);
  for (const group of ['gate', 'desk']) await desk.call('revoke.group', { group, reason });

  expect(await branch.report()).toMatchObject({ enrolled: 1, queued: 1 });
  expect(await queueOf(desk)).toMatchObject([{ causes: ['duplicate'] }]);
  const { keys } = await desk.call('keys.list');
  expect(keys.map(({ covered }) => covered)).toEqual([2, 2, 2, 2, 2, 1, 0, 0]);
  expect(await desk.verify('B-2', 2)).toMatchObject({ outcome: 'match' });
  await branch.update();
  expect(await branch.verify('B-2', 2)).toMatchObject({ outcome: 'match' });
  await expectClean(desk, branch);
});

test('an enrollment that cannot be compared with everyone waits', async () => {
  const desk = await TestDesk.create();
  const branch = await branchOf(desk);
  await branch.enroll('B-1', 1);
  await register(desk, 'A-1');
  for (let times = 0; times < 2; times++)
    await desk.call('revoke.person', { person: 'A-1', reason });
  await desk.enroll('A-1', 1, { take: 1 });
  await branch.report();
  expect(await queueOf(desk)).toMatchObject([{ causes: ['unchecked'] }]);
});

test('a stolen branch is a compromised desk, and a retired one first hands over its work', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  const [east, west] = [await branchOf(desk), await branchOf(desk, 'west')];
  await west.enroll('W-2', 2);
  const theft = { station: 'east', reason };
  expect(await refusal(desk.call('stations.reportTheft', theft))).toBe('would-lock-out');
  await desk.call('stations.reportTheft', { ...theft, confirm: true });
  const live = desk.registry.keys.live().map(({ id }) => id);
  expect(east.registry.keys.live().filter(({ id }) => live.includes(id))).toEqual([]);

  await desk.call('stations.retire', { station: 'west', reason });
  expect(await refusal(west.update())).toBe('branch-has-unsent');
  expect(await west.report()).toMatchObject({ enrolled: 0, dropped: 1 });
  expect(await west.update()).toMatchObject({ outcome: 'wiped', people: 0 });
  expect(await refusal(west.enroll('W-3', 3))).toBe('station-retired');
  expect((await west.report()).station.state).toBe('retired');
});

test('an unsent enrollment that was edited on the disk is not passed on', async () => {
  const branch = await branchOf(await TestDesk.create());
  await branch.enroll('B-1', 1);
  const { database } = branch.registry;
  database.run('UPDATE templates SET hash = randomblob(length(hash))');
  const { findings } = await branch.call('audit.run');
  expect(findings.map(({ code }) => code)).toContain('contents-altered');
  const stored = database.value('SELECT enrollment FROM outbox');
  stored.write('A-9', stored.indexOf('B-1'));
  database.run('UPDATE outbox SET enrollment = ?', stored);
  expect(await refusal(branch.receipt())).toBe('registry-damaged');
});
