import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Session } from '../../main/workflows/session.ts';
import { fillWithSyntheticPeople } from '../../main/workflows/bench/fill.ts';
import { id, NEW_PASSPHRASE, UNWATCHED } from '../support/backups.ts';
import { TestCli } from '../support/cli.ts';
import { DAY } from '../support/desk.ts';
import { ADMINISTRATOR, TestWindow } from '../support/window.ts';

// One desk, set up a month ago and never backed up.
let window: TestWindow;
let recoveryKey: string;
let file: string;
beforeAll(async () => {
  const home = mkdtempSync(join(tmpdir(), 'veilmark-'));
  const session = new Session({
    folder: join(home, 'registry'),
    passphraseCost: 4,
    now: () => Date.now() - 30 * DAY,
  });
  ({ recoveryKey } = await session.call('session.create', ADMINISTRATOR));
  await fillWithSyntheticPeople(session.workspace!, 3, UNWATCHED);
  await session.call('groups.add', { group: 'North camp' });
  await session.call('operators.add', {
    name: 'omar',
    role: 'officer',
    passphrase: NEW_PASSPHRASE,
  });
  await session.close();
  window = await TestWindow.launch({ home });
  file = join(home, 'desk.veilmark-backup');
  await window.answerDialogs(file);
});
afterEach(() => expect(window.pageErrors).toEqual([]));
afterAll(() => window[Symbol.asyncDispose]());

async function chooseBackup(key: string) {
  await window.press('Choose the backup file');
  await window.sees(file);
  await window.field('Recovery key').fill(key);
}

async function nameAdministrator() {
  await window.field('Administrator’s name').fill(ADMINISTRATOR.operator);
  await window.field('New passphrase').fill(ADMINISTRATOR.passphrase);
  await window.field('Type it again').fill(ADMINISTRATOR.passphrase);
  await window.page.getByLabel('Replace the registry on this computer').check();
}

test('the reminder makes a backup and goes away, and the backup can be checked', async () => {
  await window.unlock();
  await window.goTo('Backup');
  await window.sees('This registry has no backup');
  await window.expectAccessible();
  await window.press('Back up now');
  await window.page.getByRole('cell', { name: file }).waitFor();
  await window.button('Back up now').waitFor({ state: 'detached' });

  await window.press('Check a backup');
  await chooseBackup('ABCD-EFGH');
  await window.press('Check');
  await window.sees('That recovery key does not open this backup');
  await window.field('Recovery key').fill(recoveryKey);
  await window.press('Check');
  await window.sees(/The backup is sound.*3 people/);
  await window.expectAccessible();
  await window.page.keyboard.press('Escape');
});

test('the command line is refused while the window is unlocked, and works once it locks', async () => {
  const cli = new TestCli(window.home);
  cli.env = {
    VEILMARK_OPERATOR: ADMINISTRATOR.operator,
    VEILMARK_PASSPHRASE: ADMINISTRATOR.passphrase,
  };
  const revoke = () => cli.run(`revoke --person ${id(1)} --reason left`);
  expect(await revoke()).toMatchObject({ exit: 2, error: { code: 'registry-in-use' } });
  expect(await window.call('people.find', { person: id(1) })).toMatchObject({ status: 'enrolled' });
  await window.press('Lock the desk');
  await window.button('Unlock').waitFor();
  await expect.poll(revoke, { timeout: 120_000 }).toMatchObject({ exit: 0 });
});

test('a restore from the unlock screen keeps a later revocation', async () => {
  await window.press('Restore a backup');
  await chooseBackup(recoveryKey);
  await window.expectAccessible();
  await window.press('Continue');
  await window.sees('Nobody has been enrolled since');
  await nameAdministrator();
  await window.expectAccessible();
  await window.press('Restore');
  await window.sees(/revoked people 1/);
  await window.expectAccessible();
  await window.press('Continue');
  await window.unlock();
  expect(await window.call('people.find', { person: id(1) })).toMatchObject({ status: 'revoked' });
  await window.lock();
});

test('people past retention are erased together, and the backups that hold them are listed', async () => {
  await window.unlock();
  await window.call('policy.set', { retentionDays: 10 });
  await window.refresh();
  await window.sees('3 people are past the retention period');
  await window.press('Erase them');
  await window.field('I understand that this cannot be undone').check();
  await window.press('Erase for good');
  await window.page.getByRole('dialog').getByRole('listitem').getByText(file).waitFor();
  await window.expectAccessible();
  await window.press('Done');
  await window.sees('Nobody is here yet');
  await window.lock();
});

test('over a registry that cannot be opened, it asks about each key and shows a new recovery key', async () => {
  writeFileSync(join(window.registry, 'keyring.json'), '');
  rmSync(join(window.registry, 'registry.db'));
  await window.refresh();
  await window.sees('damaged or incomplete');
  await window.press('Restore a backup');
  await chooseBackup(recoveryKey);
  await window.press('Continue');
  await nameAdministrator();

  const keys = window.page.getByRole('radiogroup');
  expect(await keys.count()).toBe(7);
  expect(await window.page.getByRole('radio', { checked: true }).count()).toBe(0);
  for (const key of await keys.all()) await key.getByLabel('Keep').check();
  await window.page
    .getByRole('radiogroup', { name: /North camp/ })
    .getByLabel('Revoke')
    .check();
  await window.page.getByLabel('omar').check();
  await window.expectAccessible();
  await window.press('Restore');
  await window.sees(/keys 1/);
  expect(await window.page.getByTestId('recovery-key').textContent()).not.toBe(recoveryKey);
  await window.expectAccessible();
  await window.page.getByLabel('I have put the recovery key').check();
  await window.press('Continue');
  await window.unlock({ operator: 'omar', passphrase: NEW_PASSPHRASE });
  await window.sees('No backup opens with the new recovery key yet. Tell an administrator.');
});

test('the review reads right to left in the dark', async () => {
  await window.lock();
  rmSync(window.registry, { recursive: true });
  await window.prefer({ language: 'ar', theme: 'dark' });
  await window.press(/استعادة نسخة احتياطية/);
  await window.press('اختيار ملف النسخة');
  await window.sees('desk.veilmark-backup');
  await window.field('مفتاح الاسترداد').fill(recoveryKey);
  await window.press('متابعة');
  await window.sees('أكّد كل مفتاح');
  await window.expectAccessible();
});
