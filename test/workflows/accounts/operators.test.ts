import { expect, test } from 'vitest';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';

const OTHER = 'violet anchor pebble orchard';

test.each([
  'short one',
  'password12345678',
  'aaaaaaaaaaaaaaaaaaaa',
  'veilmarkadmin1',
  '123456789012345',
])('the passphrase “%s” is refused, and no registry is made', async (passphrase) => {
  const desk = new TestDesk();
  const created = desk.call('session.create', { operator: 'admin', passphrase });
  expect(await refusal(created)).toBe('weak-passphrase');
  expect((await desk.call('session.status')).state).toBe('absent');
});

test('a second registry never replaces the first', async () => {
  const desk = await TestDesk.create();
  const again = desk.call('session.create', { operator: 'other', passphrase: OTHER });
  expect(await refusal(again)).toBe('registry-exists');
  expect(await desk.unlock('ADMIN')).toMatchObject({ name: 'admin', role: 'administrator' });
});

test('wrong passphrases are slowed ever more, and an unknown name looks like a wrong one', async () => {
  const desk = await TestDesk.create();
  const start = Date.now();
  desk.session.options.now = () => start + desk.clockOffset;
  expect(await refusal(desk.unlock('nobody'))).toBe('wrong-passphrase');
  for (let tries = 0; tries < 5; tries++)
    expect(await refusal(desk.unlock('admin', OTHER))).toBe('wrong-passphrase');
  expect(await refusal(desk.unlock())).toBe('too-many-attempts');
  desk.clockOffset += 2000;
  expect(await refusal(desk.unlock('admin', OTHER))).toBe('wrong-passphrase');
  desk.clockOffset += 2000;
  expect(await refusal(desk.unlock())).toBe('too-many-attempts');
  desk.clockOffset += 2000;
  expect((await desk.unlock()).name).toBe('admin');
});

test('an auditor unwraps the database’s key and none of the ring’s', async () => {
  const desk = await TestDesk.create();
  const key = desk.registry.keys.own();
  expect(desk.registry.keys.bitsOf(key)).toHaveLength(32);
  await desk.become('auditor');
  expect(desk.registry.people.count()).toBe(0);
  expect(() => desk.registry.keys.bitsOf(key)).toThrow();
});

test('locking drops the keys and the captures', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const { registry } = desk;
  const key = registry.keys.own();
  const captures = [await desk.capture(1)];
  await desk.call('session.lock');
  expect(desk.events).toContainEqual({ type: 'locked' });
  expect(() => registry.keys.bitsOf(key)).toThrow();
  await desk.unlock();
  expect(await refusal(desk.call('verify.person', { person: '1', captures }))).toBe(
    'capture-expired',
  );
});

test('a disabled operator is out until reset, and the others keep their passphrases', async () => {
  const desk = await TestDesk.create();
  await desk.become('officer');
  await desk.become('auditor');
  await desk.unlock();
  await desk.call('operators.disable', { name: 'Officer' });
  expect(await refusal(desk.unlock('officer'))).toBe('wrong-passphrase');
  expect((await desk.unlock('auditor')).role).toBe('auditor');

  await desk.unlock();
  await desk.call('operators.reset', { name: 'officer', passphrase: OTHER });
  expect(await refusal(desk.unlock('officer'))).toBe('wrong-passphrase');
  expect((await desk.unlock('officer', OTHER)).role).toBe('officer');
});

test('the last administrator cannot be removed, and no name is given twice', async () => {
  const desk = await TestDesk.create();
  expect(await refusal(desk.call('operators.disable', { name: 'admin' }))).toBe('own-account');
  const twin = { name: ' Admin', role: 'officer', passphrase: OTHER };
  expect(await refusal(desk.call('operators.add', twin))).toBe('operator-exists');
});

test.each(['verifier', 'auditor'])('a %s changes their own passphrase', async (role) => {
  const desk = await TestDesk.create();
  await desk.become(role);
  const change = (current) =>
    desk.call('operators.changePassphrase', { current, passphrase: OTHER });
  expect(await refusal(change(OTHER))).toBe('wrong-passphrase');
  await change(PASSPHRASE);
  expect(await refusal(desk.unlock(role))).toBe('wrong-passphrase');
  expect((await desk.unlock(role, OTHER)).role).toBe(role);
});

test('the recovery key, however typed, lets an administrator back in until it is replaced', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const recover = (recoveryKey) =>
    desk.call('session.recover', { operator: 'admin', passphrase: OTHER, recoveryKey });
  await recover(desk.recoveryKey.toLowerCase().replaceAll('-', ' '));
  expect((await desk.verify('1', 1)).outcome).toBe('match');

  const { recoveryKey } = await desk.call('operators.replaceRecoveryKey');
  expect(await refusal(recover(desk.recoveryKey))).toBe('wrong-recovery-key');
  expect(await refusal(desk.unlock())).toBe('wrong-passphrase');
  expect((await recover(recoveryKey)).role).toBe('administrator');
});
