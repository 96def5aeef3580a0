import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { claim, enrollDirectly, images, verdict, verify } from '../support/officer.ts';
import { ADMINISTRATOR, TestWindow } from '../support/window.ts';

const VERIFIER = { operator: 'vera', passphrase: 'amber harbour pencil 58 frost' };
const RECOVERED = { ...ADMINISTRATOR, passphrase: 'walnut ribbon glacier 26 dune' };

// One desk, from its first run on.
let window: TestWindow;
let recoveryKey: string;
beforeAll(async () => {
  window = await TestWindow.launch();
});
afterEach(() => expect(window.pageErrors).toEqual([]));
afterAll(() => window[Symbol.asyncDispose]());

async function newPassphrase(passphrase: string, again = passphrase) {
  await window.field('New passphrase').fill(passphrase);
  await window.field('Type it again').fill(again);
}

test('first run refuses a weak or mistyped passphrase, and adds the planned groups to the spares', async () => {
  await window.expectAccessible();
  await window.press(/Create a registry/);
  await window.field('Administrator’s name').fill(ADMINISTRATOR.operator);
  await window.field('Station groups you plan').fill('2');
  await newPassphrase('password1234');
  await window.press('Create registry');
  await window.page.getByRole('alert').waitFor();
  await newPassphrase(ADMINISTRATOR.passphrase, 'something else');
  await window.press('Create registry');
  await window.sees('The two passphrases differ');
  await window.expectAccessible();
  expect(await window.call('session.status', {})).toMatchObject({ state: 'absent' });

  await newPassphrase(ADMINISTRATOR.passphrase);
  await window.press('Create registry');
  recoveryKey = await window.page.getByTestId('recovery-key').innerText();
  await window.expectAccessible();
  await window.field('I have put the recovery key somewhere safe').check();
  await window.press('Continue');
  await window.sees('Nobody is here yet');
  const { keys } = await window.call('keys.list', {});
  expect(keys.filter(({ pool }) => pool === 'stations')).toHaveLength(6);
});

test('the recovery key gives the administrator a new passphrase', async () => {
  await window.lock();
  await window.expectAccessible();
  await window.press('Use the recovery key');
  await window.field('Recovery key').fill(recoveryKey);
  await window.field('Administrator’s name').fill(ADMINISTRATOR.operator);
  await newPassphrase(RECOVERED.passphrase);
  await window.press('Set passphrase and unlock');
  await window.sees('Nobody is here yet');
});

test('a saved policy and wording apply to the next enrollment', async () => {
  await window.goTo('Policy');
  await window.field('Samples of each at enrollment').fill('1');
  await window.field('Left eye').uncheck();
  await window.press('Save');
  await window.sees('The policy is saved');
  await window.page.getByRole('tab', { name: 'Consent wording' }).click();
  await window.page.getByRole('textbox').fill('May we <em>scan</em> your eye?');
  await window.press('Save as a new version');
  await window.sees('The new wording is in use');

  await window.goTo('Enroll');
  await window.field('ID').fill('1');
  await window.press('Continue');
  await window.sees('May we <em>scan</em> your eye?');
  await window.field('The person agrees').check();
  await window.press('Continue');
  await window.page.getByRole('heading', { name: 'Right eye' }).waitFor();
  await window.sees('0 of 1 sample');
});

test('revoking a key moves people to its spare, and asks before it locks anyone out', async () => {
  await enrollDirectly(window, 'K-1', 'Rana Idris', 1);
  const startRevoking = async () => {
    await window.goTo('Revoke');
    await window.press(/templates leaked/);
    await window.field('Reason').fill('A stick went missing');
  };
  await startRevoking();
  await window.sees('1 person moves to a spare key');
  await window.press('Revoke the key');
  await window.sees('1 person is now on its spare');
  await window.goTo('Keys and groups');
  await window.sees('0 of 1');

  await startRevoking();
  await window.sees('The spare does not cover 1 person. The desk cannot verify them');
  await window.expectAccessible();
  await window.press('Revoke the key');
  await window.sees('Tick “Go ahead all the same”');

  expect(await verify(window, 'K-1', images(window, 'left-eye', 1, [1])[0])).toBe('Match');
  await window.sees('The newer keys now cover this person too');
  await window.goTo('Keys and groups');
  await window.sees('1 of 1');
  expect(await window.page.getByText('0 of 1').count()).toBe(0);
  await window.press('Add a group');
  await window.field('Name').fill('North camp');
  await window.press('Add a group');
  await window.page.getByRole('row', { name: /North camp.*1 of 1/ }).waitFor();
});

test('a new operator is offered only what their role may do', async () => {
  await window.goTo('Operators');
  await window.press('Add an operator');
  await window.field('Name').fill(VERIFIER.operator);
  await window.field('Role').selectOption('Verifier');
  await newPassphrase(VERIFIER.passphrase);
  await window.expectAccessible();
  await window.press('Add an operator');
  await window.page.getByRole('row', { name: /vera Verifier/ }).waitFor();

  await window.lock();
  await window.unlock(VERIFIER);
  await window.button('Rana Idris').waitFor();
  const offered = await window.page.getByRole('navigation').getByRole('button').allInnerTexts();
  expect(offered).toContain('Verify');
  expect(offered.filter((name) => /Enroll|Revoke|Operators|Policy|Backup/.test(name))).toEqual([]);
  expect(await window.page.locator('main').getByRole('button').allInnerTexts()).toEqual([
    'Rana Idris',
  ]);
});

test('after a compromise every key is revoked, and the secrets are changed', async () => {
  await window.lock();
  await window.unlock(RECOVERED);
  await window.goTo('Revoke');
  await window.press(/The desk was compromised/);
  await window.sees('1 person must come back and enroll again');
  await window.field('Reason').fill('The office was broken into');
  await window.press('Revoke every key');
  await window.sees('Tick “I understand that this cannot be undone”');
  await window.field('I understand that this cannot be undone').check();
  await window.press('Revoke every key');
  await window.sees('Every key is revoked');
  await claim(window, 'K-1');
  expect(await verdict(window)).toBe('Refused');

  await window.goTo('Operators');
  await window.press('Disable');
  await window.press('Disable');
  await window.page.getByRole('row', { name: /vera Verifier Disabled/ }).waitFor();
  await window.press('Replace the recovery key');
  await window.press('Replace the recovery key');
  expect(await window.page.getByTestId('recovery-key').innerText()).not.toBe(recoveryKey);
  await window.field('I have put the recovery key somewhere safe').check();
  await window.press('Continue');

  await window.page.getByRole('button', { name: /amira/ }).click();
  await window.page.getByRole('menuitem', { name: 'Change passphrase' }).click();
  await window.field('Current passphrase').fill(RECOVERED.passphrase);
  await newPassphrase(ADMINISTRATOR.passphrase);
  await window.expectAccessible();
  await window.press('Change passphrase');
  await window.sees('The passphrase is changed');
});
