import { expect, test } from 'vitest';
import { localDate } from '../../../shared/text.ts';
import { DAY, refusal, TestDesk } from '../../support/desk.ts';

test('an ID is found however it is typed or scanned', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('Ab-012', 1);
  for (const typed of [' ab-012\t', 'AB-٠١٢', '\u200Fab-012'])
    expect((await desk.verify(typed, 1)).person.id).toBe('Ab-012');
  expect(await refusal(desk.verify('ab-12', 1))).toBe('person-unknown');
});

test('five failures bring a wait and fifty an administrator, across restarts', async () => {
  const desk = await TestDesk.create();
  const start = Date.now();
  desk.session.options.now = () => start + desk.clockOffset;
  await desk.enroll('1', 1);
  await desk.become('verifier');
  const fail = async () => expect((await desk.verify('1', 2)).outcome).toBe('no-match');

  for (let tries = 0; tries < 4; tries++) await fail();
  expect((await desk.verify('1', 1)).outcome).toBe('match');
  for (let tries = 0; tries < 5; tries++) await fail();
  await desk.unlock('verifier');
  desk.clockOffset += 29_000;
  expect(await refusal(desk.verify('1', 1))).toBe('person-must-wait');
  expect(await refusal(desk.identify(1))).toBe('person-must-wait');

  for (let tries = 5; tries < 50; tries++) {
    desk.clockOffset += 30_000;
    await fail();
  }
  desk.clockOffset += DAY;
  await desk.unlock();
  expect(await refusal(desk.verify('1', 1))).toBe('person-blocked');
  await desk.call('people.unblock', { person: '1', reason: 'Checked their papers' });
  expect((await desk.verify('1', 1)).outcome).toBe('match');
});

test('someone suspended or out of date is refused by ID, by search and by hand', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const change = { person: '1', reason: 'Asked for' };
  const expectRefused = async (code) => {
    expect(await refusal(desk.verify('1', 1))).toBe(code);
    expect(await refusal(desk.identify(1))).toBe(code);
    expect(await refusal(desk.call('verify.manual', { ...change, decision: 'accepted' }))).toBe(
      code,
    );
  };

  await desk.call('people.suspend', change);
  await expectRefused('person-suspended');
  expect((await desk.enroll('2', 1)).outcome).toBe('duplicate');
  await desk.call('people.resume', change);

  const day = localDate(Date.now() + 5 * DAY);
  await desk.call('people.update', { person: '1', validFrom: day, validUntil: day });
  await expectRefused('person-not-yet-valid');
  desk.clockOffset = new Date(`${day}T12:00`).getTime() - Date.now();
  expect((await desk.verify('1', 1)).outcome).toBe('match');
  desk.clockOffset += DAY;
  await expectRefused('person-expired');
});

test('a policy of two sites is decided on both together', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  await desk.enroll('1', 1, { site: 'left-index' });
  await desk.call('policy.set', { verifySites: 2 });
  const both = async (subject) => {
    const captures = [await desk.capture(subject), await desk.capture(subject, 1, 'left-index')];
    return (await desk.call('verify.person', { person: '1', captures })).outcome;
  };
  expect(await refusal(desk.verify('1', 1))).toBe('more-sites-needed');
  expect(await both(1)).toBe('match');
  expect(await both(2)).toBe('no-match');

  const twice = [await desk.capture(1, 1), await desk.capture(1, 2)];
  const sameSite = desk.call('verify.person', { person: '1', captures: twice });
  expect(await refusal(sameSite)).toBe('one-capture-each');
});

test('a capture gives one verdict, and is then gone', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const request = { person: '1', captures: [await desk.capture(1)] };
  expect((await desk.call('verify.person', request)).outcome).toBe('match');
  expect(await refusal(desk.call('verify.person', request))).toBe('capture-expired');
});
