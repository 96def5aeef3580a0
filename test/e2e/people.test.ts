import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { expectOddAsText, LONG_ODD, ODD } from '../support/odd-text.ts';
import {
  captureSite,
  claim,
  enrollDirectly,
  holdCapture,
  images,
  openPerson,
  personAction,
  pickFiles,
  startEnrolling,
  verdict,
  verify,
} from '../support/officer.ts';
import { TestStation } from '../support/stations.ts';
import { ADMINISTRATOR, TestWindow } from '../support/window.ts';

let window: TestWindow;
beforeAll(async () => {
  window = await TestWindow.desk({ enrollSites: ['left-eye'] });
});
afterEach(() => expect(window.pageErrors).toEqual([]));
afterAll(() => window[Symbol.asyncDispose]());

const eye = (subject: number, capture: number) => images(window, 'left-eye', subject, [capture])[0];

async function previewRoster(lines: string[]) {
  const file = join(window.home, 'roster.csv');
  writeFileSync(file, lines.join('\r\n'));
  await window.answerDialogs(file);
  await window.goTo('People');
  await window.press('Import a roster');
}

test('a roster with a bad row names the row and imports nobody', async () => {
  await previewRoster(['id,name', '001,Ada', ',Nobody']);
  await window.sees('The file has 1 problem');
  await window.page.getByRole('cell', { name: '3', exact: true }).waitFor();
  expect(await window.button('Import').isDisabled()).toBe(true);
  await window.expectAccessible();
  await window.press('Cancel');
  await window.sees('Nobody is here yet');
});

test('an imported roster shows at once, in pages, and is searched blind to accents', async () => {
  const others = Array.from({ length: 59 }, (_, index) => `1${index};Person ${index}`);
  await previewRoster(['Roster for March', '', 'ID;Name', '007;Zoë Müller', ...others]);
  await window.sees('60 to add');
  await window.press('Import');
  await window.sees('60 people in the registry, 0 enrolled');
  await window.press('Next');
  await window.sees('51–60 of 60');

  await window.page.getByRole('searchbox').fill('zoe mul');
  await expect
    .poll(() => window.page.getByRole('row').allInnerTexts(), { timeout: 10_000 })
    .toEqual([expect.anything(), expect.stringMatching(/Zoë Müller\s+007/)]);
});

test('a person’s long name full of markup and direction marks stays text', async () => {
  const name = LONG_ODD;
  await startEnrolling(window, '<b>1</b>', name);
  await captureSite(window, [eye(1, 0)]);
  await expectOddAsText(window);
  await window.press('Enroll');
  // The override is dropped from a sentence, where it would turn the rest of it round.
  await window.sees(`\u2068${name.replace('\u202E', '')}\u2069 is enrolled`);
  await expectOddAsText(window);
  await window.press('Open their page');
  await window.sees('History');
  expect(await window.page.locator('h1 > bdi').textContent()).toBe(name);
  await personAction(window, 'Erase');
  await window.sees('become unrecoverable');
  await expectOddAsText(window);
  await window.press('Cancel');

  expect(await verify(window, '<b>1</b>', eye(1, 1))).toBe('Match');
  expect(await window.page.locator('main bdi').allTextContents()).toEqual([name, '<b>1</b>']);
  await expectOddAsText(window);
  for (const screen of ['People', 'Verify']) {
    await window.goTo(screen);
    await window.page.locator('main input').last().fill('evil');
    await expectOddAsText(window);
  }

  await startEnrolling(window, 'twin');
  await captureSite(window, [eye(1, 2)]);
  await window.press('Enroll');
  await window.sees(/^Score 0\.\d{3}$/);
  await expectOddAsText(window);
  await window.expectAccessible();
  await window.refresh();
});

test('odd text in a roster stays text in its preview and its problems', async () => {
  const cell = `"${LONG_ODD.replaceAll('"', '""')}"`;
  for (const [row, result] of [
    [`O-1,${cell},,`, '1 to add'],
    [`O-1,,${cell},`, 'The file has 1 problem'],
  ]) {
    await previewRoster([`id,name,valid until,${cell}`, row]);
    await window.sees(result);
    await expectOddAsText(window);
    await window.expectAccessible();
    await window.press('Cancel');
  }
});

test('so do the names of groups, operators and stations, in suggested file names too', async () => {
  const { request: file, code } = await TestStation.unpaired(null, ODD);
  await window.answerDialogs(file);
  await window.call('shell.openFile', { extensions: [] });
  await window.call('groups.add', { group: ODD });
  await window.call('stations.approve', { file, code, name: ODD, group: ODD });
  const { passphrase } = ADMINISTRATOR;
  await window.call('operators.add', { name: ODD, role: 'verifier', passphrase });

  await window.goTo('Audit');
  await window.page.getByRole('tab', { name: 'Log' }).click();
  await expectOddAsText(window);
  await window.goTo('Revoke');
  await window.press(/A station was stolen/);
  await window.field('Which one').selectOption({ index: 1 });
  await window.sees('is retired for good');
  await expectOddAsText(window);
  for (const screen of ['Keys and groups', 'Operators', 'Stations']) {
    await window.goTo(screen);
    await expectOddAsText(window);
  }
  await window.press(/evil/);
  await window.sees('Its log');
  await expectOddAsText(window);

  const dialog = await window.app.evaluateHandle(({ dialog }) => {
    const { promise: suggested, resolve } = Promise.withResolvers();
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      resolve(defaultPath);
      return { canceled: true, filePath: '' };
    };
    return { suggested };
  });
  await window.press('Export a bundle');
  expect(await dialog.evaluate(({ suggested }) => suggested)).toMatch(
    /^=1\+1 _b__\{0\}___b_ \.\._\.\._+evil-1\.bundle$/,
  );
});

test('a correction needs no new capture, and a suspension holds until it is lifted', async () => {
  await enrollDirectly(window, 'C-1', 'Amal Hadad', 2);
  await openPerson(window, 'Amal Hadad');
  await personAction(window, 'Edit details');
  await window.field('Name').fill('Amal Haddad');
  await window.field('ID').fill('C-2');
  await window.field('Valid until').fill('2999-01-31');
  await window.page.getByRole('switch', { name: 'Send to every station group' }).uncheck();
  await window.page.getByRole('dialog').getByRole('checkbox').uncheck();
  await window.expectAccessible();
  await window.press('Save');
  await window.page.getByRole('heading', { name: 'Amal Haddad' }).waitFor();
  await window.sees('Jan 31, 2999');
  expect(await window.call('people.find', { person: 'C-2' })).toMatchObject({ groups: [] });

  await personAction(window, 'Suspend');
  await window.field('Reason').fill('Under review');
  await window.press('Suspend');
  await window.sees('Under review');
  await claim(window, 'C-2');
  expect(await verdict(window)).toBe('Refused');

  await window.call('people.resume', { person: 'C-2', reason: 'Cleared' });
  expect(await verify(window, 'C-2', eye(2, 1))).toBe('Match');
});

test('a guardian’s consent shows on the person’s page, and its withdrawal erases them', async () => {
  await window.goTo('Enroll');
  await window.field('ID').fill('M-1');
  await window.press('Continue');
  await window.field('A guardian agrees for them').check();
  await window.field('Guardian’s name').fill('Leila Mansour');
  await window.press('Continue');
  await captureSite(window, [eye(5, 0)]);
  await window.press('Enroll');
  await window.press('Open their page');
  await window.sees('by guardian Leila Mansour, wording version 0');

  await personAction(window, 'Withdraw consent');
  await window.field('I understand that this cannot be undone').check();
  await window.press('Erase for good');
  await window.sees('Erased 1 person');
  await window.press('Done');
  expect(await window.call('people.find', { person: 'M-1' })).toBeNull();
});

test('a card is shown once, is all that prints, and finds its holder when scanned', async () => {
  await enrollDirectly(window, 'Q-1', 'Bilal Rahim', 3);
  await openPerson(window, 'Bilal Rahim');
  await personAction(window, 'Issue a card');
  await pickFiles(window, [eye(3, 1)]);
  await window.sees('The card is issued');
  await window.expectAccessible();
  await window.page.emulateMedia({ media: 'print' });
  expect((await window.page.locator('body').innerText()).split(/\n+/)).toEqual([
    'Veilmark',
    'Bilal Rahim',
    'Q-1',
  ]);
  await window.page.emulateMedia({ media: 'screen' });
  await window.press('Done');

  const { card } = await window.call('cards.issue', {
    person: 'Q-1',
    captures: [await holdCapture(window, 'left-eye', 3, 2)],
  });
  expect(await verify(window, card, eye(3, 3))).toBe('Match');

  await window.goTo('Revoke');
  await window.press(/A card was lost/);
  await window.field('ID, card or name').fill('bilal');
  await window.press(/Bilal Rahim/);
  await window.field('Reason').fill('Left on a bus');
  await window.press('Cancel card');
  await window.sees('The card of Bilal Rahim is cancelled');
});

test('someone exported, erased and enrolled again is no duplicate of their old self', async () => {
  await enrollDirectly(window, 'G-1', 'Dara Osman', 4);
  await openPerson(window, 'Dara Osman');
  const file = join(window.home, 'record.json');
  await window.answerDialogs(file);
  await personAction(window, 'Export their record');
  await window.sees('Their record is saved');
  expect(readFileSync(file, 'utf8')).toContain('Dara Osman');

  await personAction(window, 'Erase');
  await window.field('I understand that this cannot be undone').check();
  await window.press('Erase for good');
  await window.sees('No backup holds their data');
  await window.press('Done');
  await window.button('Amal Haddad').waitFor();
  expect(await window.page.getByText('Dara Osman').count()).toBe(0);

  await startEnrolling(window, 'G-1', 'Dara Osman');
  await captureSite(window, [eye(4, 1)]);
  await window.press('Enroll');
  await window.sees('Dara Osman is enrolled');
});
