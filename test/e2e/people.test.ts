import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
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
import { TestWindow } from '../support/window.ts';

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

test('a name full of markup and direction marks stays text on every screen', async () => {
  const name = '<img src=x onerror=alert(1)> "{0}" =1+1 ../\u202Eevil';
  await startEnrolling(window, '<b>1</b>', name);
  await captureSite(window, [eye(1, 0)]);
  await window.press('Enroll');
  // The override is dropped from a sentence, where it would turn the rest of it round.
  await window.sees(`\u2068${name.replace('\u202E', '')}\u2069 is enrolled`);
  await window.press('Open their page');
  await window.sees('History');
  expect(await window.page.locator('h1 > bdi').textContent()).toBe(name);
  expect(await window.page.locator('main img, main b').count()).toBe(0);

  expect(await verify(window, '<b>1</b>', eye(1, 1))).toBe('Match');
  expect(await window.page.locator('main bdi').allTextContents()).toEqual([name, '<b>1</b>']);
  expect(await window.page.locator('main img, main b').count()).toBe(0);
});

test('a correction needs no new capture, and a suspension holds until it is lifted', async () => {
  await enrollDirectly(window, 'C-1', 'Amal Hadad', 2);
  await openPerson(window, 'Amal Hadad');
  await personAction(window, 'Edit details');
  await window.field('Name').fill('Amal Haddad');
  await window.field('ID').fill('C-2');
  await window.expectAccessible();
  await window.press('Save');
  await window.page.getByRole('heading', { name: 'Amal Haddad' }).waitFor();

  await personAction(window, 'Suspend');
  await window.field('Reason').fill('Under review');
  await window.press('Suspend');
  await window.sees('Under review');
  await claim(window, 'C-2');
  expect(await verdict(window)).toBe('Refused');

  await window.call('people.resume', { person: 'C-2', reason: 'Cleared' });
  expect(await verify(window, 'C-2', eye(2, 1))).toBe('Match');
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
