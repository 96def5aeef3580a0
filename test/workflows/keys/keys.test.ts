import { expect, test } from 'vitest';
import { learnFromStrangers } from '../../../main/workflows/recognition/thresholds.ts';
import { sharedToken } from '../../../main/workflows/recognition/tokens.ts';
import { refusal, TestDesk } from '../../support/desk.ts';

const reason = 'It leaked';
const coverage = async (desk) => (await desk.call('keys.list')).keys.map(({ covered }) => covered);

test('revoking a key destroys it and its templates, and nobody has to come back', async () => {
  const desk = await TestDesk.create();
  for (const subject of [1, 2]) await desk.enroll(`${subject}`, subject);
  const old = desk.registry.keys.own();

  const result = await desk.call('revoke.group', { group: 'desk', reason });
  expect(result).toEqual({ revoked: 2, affected: 2, lockedOut: 0 });
  expect(() => desk.registry.keys.bitsOf(old)).toThrow();
  expect((await desk.identify(2)).candidates).toMatchObject([{ person: '2' }]);
  await desk.unlock();
  expect(desk.registry.templates.count(old)).toBe(0);
  expect((await desk.verify('1', 1)).outcome).toBe('match');
});

test('a new spare covers people as they pass, and locking anyone out needs confirming', async () => {
  const desk = await TestDesk.create({ spares: 1 });
  for (const subject of [1, 2]) await desk.enroll(`${subject}`, subject);
  await desk.call('revoke.group', { group: 'desk', reason });
  expect((await coverage(desk)).sort()).toEqual([0, 2, 2]);

  expect(await desk.verify('2', 3)).toMatchObject({ outcome: 'no-match', refilled: 0 });
  expect(await desk.verify('1', 1)).toMatchObject({ outcome: 'match', refilled: 1 });
  expect((await coverage(desk)).sort()).toEqual([1, 2, 2]);

  await expect(desk.call('revoke.group', { group: 'desk', reason })).rejects.toThrow(
    'lock out 1 person',
  );
  await desk.call('revoke.group', { group: 'desk', reason, confirm: true });
  expect((await desk.verify('1', 1, { take: 2 })).outcome).toBe('match');
  expect(await refusal(desk.verify('2', 2))).toBe('site-not-covered');
});

test('a borderline match creates no template', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const { score } = await desk.verify('1', 1);
  await desk.call('keys.addSpare');
  // Strangers six deviations below put that score between a match and a clear one.
  const deviation = 0.002;
  const strangers = Array.from({ length: 1000 }, (_, at) => score - (at % 2 ? 5 : 7) * deviation);
  await desk.registry.transact(() => learnFromStrangers(desk.registry, 'iris', strangers));
  expect(await desk.verify('1', 1)).toMatchObject({ outcome: 'match', refilled: 0 });
  expect(await desk.verify('1', 1, { take: 0 })).toMatchObject({ outcome: 'match', refilled: 1 });
});

test('a new group never takes the last spare that covers everyone', async () => {
  const desk = await TestDesk.create({ spares: 2 });
  await desk.enroll('1', 1);
  expect((await desk.call('groups.add', { group: 'north' })).lockedOut).toBe(0);
  expect(await refusal(desk.call('groups.add', { group: 'NORTH' }))).toBe('group-exists');
  expect(await refusal(desk.call('groups.add', { group: 'south' }))).toBe('would-lock-out');
  await desk.call('groups.add', { group: 'south', confirm: true });
  expect((await desk.call('people.page', { person: '1' })).uncoveredGroups).toEqual(['south']);
  expect(await desk.call('revoke.previewGroup', { group: 'north' })).toEqual({
    affected: 1,
    lockedOut: 0,
  });
});

test('a compromised desk loses every key, and people enroll again', async () => {
  const desk = await TestDesk.create();
  await desk.call('groups.add', { group: 'north' });
  await desk.enroll('1', 1);
  const before = desk.registry.keys.live().map(({ id }) => id);
  expect(await refusal(desk.call('revoke.everything', { reason }))).toBe('would-lock-out');
  await desk.call('revoke.everything', { reason, confirm: true });

  const { keys } = await desk.call('keys.list');
  expect(keys.filter(({ id, covered }) => before.includes(id) || covered > 0)).toEqual([]);
  expect((await desk.call('groups.list')).groups).toEqual(['north']);
  expect((await desk.identify(1)).outcome).toBe('no-match');
  await desk.enroll('1', 1);
  expect((await desk.verify('1', 1)).outcome).toBe('match');
});

test('a card goes into every token but the desk’s, and a lost one is replaced', async () => {
  const desk = await TestDesk.create({ spares: 2 });
  await desk.call('groups.add', { group: 'north' });
  await desk.enroll('1', 1);
  const issue = async (subject) =>
    desk.call('cards.issue', { person: '1', captures: [await desk.capture(subject)] });
  const scoreWithoutCard = async () => {
    const { registry, engine, captures } = desk.session.workspace;
    const key = registry.keys.activeIn('north');
    const token = sharedToken(registry, key, 'iris', 0);
    const [{ features }] = captures.good([await desk.capture(1, 2)]);
    const stored = registry.templates.of(key, 1).map(({ hash }) => hash);
    return (
      await engine.compare('iris', token, await engine.hashProbe(features, token), stored)
    )[0];
  };
  const { threshold } = await desk.verify('1', 1);
  expect(await scoreWithoutCard()).toBeGreaterThan(threshold);

  expect(await refusal(issue(2))).toBe('proof-failed');
  const { card } = await issue(1);
  expect(await scoreWithoutCard()).toBeLessThan(threshold);
  expect((await desk.verify(card.toLowerCase(), 1)).person.id).toBe('1');

  await desk.call('keys.addSpare');
  expect((await desk.verify('1', 1)).refilled).toBe(0);
  expect((await desk.verify('1', 1, { card })).refilled).toBe(1);

  await desk.call('cards.cancel', { person: '1', reason: 'Lost' });
  expect(await scoreWithoutCard()).toBeUndefined();
  expect(await refusal(desk.verify(card, 1))).toBe('person-unknown');
  const replacement = await issue(1);
  expect(await refusal(desk.verify('1', 1, { card }))).toBe('card-wrong');
  expect((await desk.verify(replacement.card, 1)).outcome).toBe('match');
});
