import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  captureSite,
  claim,
  enrollDirectly,
  images,
  pickFiles,
  startEnrolling,
  verdict,
  verify,
} from '../support/officer.ts';
import { encodePng } from '../support/images.ts';
import { ADMINISTRATOR, TestWindow } from '../support/window.ts';

const OFFICER = { operator: 'omar', passphrase: 'copper meadow violin 73 tide' };

let window: TestWindow;
beforeAll(async () => {
  window = await TestWindow.desk();
  await window.call('policy.set', { samplesPerSite: 2 });
  await window.call('operators.add', {
    name: OFFICER.operator,
    role: 'officer',
    passphrase: OFFICER.passphrase,
  });
  await enrollDirectly(window, 'E-1', 'Nadia Karim', 1);
  await window.lock();
  await window.unlock(OFFICER);
});
afterEach(() => expect(window.pageErrors).toEqual([]));
afterAll(() => window[Symbol.asyncDispose]());

const find = (person: string) => window.call('people.find', { person });

async function recordException(reason: string) {
  await window.press('Record an exception');
  await window.field('Reason').fill(reason);
  await window.press('Record an exception');
}

async function approve(passphrase = ADMINISTRATOR.passphrase) {
  await window.field('Administrator’s name').fill(ADMINISTRATOR.operator);
  await window.field('Administrator’s passphrase').fill(passphrase);
}

test('an officer enrolls someone and goes on to the next with the keyboard alone', async () => {
  const { keyboard } = window.page;
  const focused = (target) => target.and(window.page.locator(':focus')).waitFor();
  const enterOn = async (name: string) => {
    await focused(window.button(name));
    await keyboard.press('Enter');
  };

  await keyboard.press('Control+2');
  await focused(window.field('ID'));
  await keyboard.type('K-1');
  await keyboard.press('Tab');
  await keyboard.type('Yusuf Demir\n');
  await focused(window.field('The person agrees'));
  await keyboard.press('Space');
  await keyboard.press('Enter');
  for (const [site, subject] of [
    ['left-eye', 10],
    ['right-eye', 11],
  ]) {
    const chooser = window.page.waitForEvent('filechooser');
    await enterOn('Choose image files');
    await (await chooser).setFiles(images(window, site, subject, [0, 1]));
    await enterOn('Continue');
  }
  await enterOn('Enroll');
  await enterOn('Enroll the next person');
  await focused(window.field('ID'));

  expect(await window.field('ID').inputValue()).toBe('');
  expect(await find('K-1')).toMatchObject({
    name: 'Yusuf Demir',
    sites: [
      { site: 'left-eye', exception: null },
      { site: 'right-eye', exception: null },
    ],
  });
});

test('a missing site holds up the review until it is captured or excepted', async () => {
  await startEnrolling(window, 'X-1', 'Lina Saab');
  await captureSite(window, images(window, 'left-eye', 20));
  await window.press('Continue');
  await window.sees('Still missing: Right eye');
  expect(await window.button('Enroll').isDisabled()).toBe(true);
  await window.expectAccessible();

  await recordException('Bandaged');
  await window.sees('Bandaged');
  await window.press('Enroll');
  await window.press('Open their page');
  await window.sees('History');
  await window.sees('Bandaged');

  await claim(window, 'X-1');
  await window.sees('Bandaged');
  expect(await window.field('Eye or finger').locator('option').allInnerTexts()).toEqual([
    'Left eye',
  ]);
});

test('a blank image is a retake and a damaged file is refused, and neither is a sample', async () => {
  const [blank, damaged] = ['blank.png', 'damaged.png'].map((name) => join(window.home, name));
  writeFileSync(blank, encodePng({ width: 320, height: 240, pixels: new Uint8Array(320 * 240) }));
  writeFileSync(damaged, 'not an image');

  await startEnrolling(window, 'B-1');
  await pickFiles(window, [blank]);
  await window.sees('The image is blank');
  await pickFiles(window, [damaged]);
  await window.sees('not an image that Veilmark reads');
  await window.sees('0 of 2 samples');
  await window.expectAccessible();

  await claim(window, 'E-1');
  await pickFiles(window, [blank]);
  await window.sees('Retake: Left eye');
  expect(await window.page.getByTestId('verdict').count()).toBe(0);
});

test('a dropped image shows with its boundaries, and is caught if offered as the other eye', async () => {
  await startEnrolling(window, 'S-1');
  const [first, second] = images(window, 'left-eye', 30, [0, 1]);
  const dataTransfer = await window.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], 'eye.png'));
      return transfer;
    },
    new Uint8Array(readFileSync(first)),
  );
  await window.button('Choose image files').dispatchEvent('drop', { dataTransfer });
  await window.page.getByRole('img', { name: 'Sample 1' }).locator('[data-kind=pupil]').waitFor();

  await window.press('Continue');
  await pickFiles(window, [second]);
  await window.sees('Retake: Right eye');
  await window.sees('0 of 2 samples');
  await window.press('Start over');
  expect(await find('S-1')).toBeNull();
});

test('a refusal of consent enrolls nobody', async () => {
  await window.goTo('Enroll');
  await window.field('ID').fill('R-1');
  await window.press('Continue');
  await window.field('They do not agree').check();
  await window.press('Record the refusal');
  await window.sees('The refusal is recorded');
  expect((await find('R-1'))?.sites ?? []).toEqual([]);
});

test('a likely duplicate shows who and how close, and waits for an administrator', async () => {
  await startEnrolling(window, 'D-1', 'Nadia’s twin');
  await captureSite(window, images(window, 'left-eye', 1, [1]));
  await recordException('Cataract');
  await window.press('Continue');
  await window.press('Enroll');
  await window.sees('Nadia Karim');
  await window.sees(/^Score 0\.\d{3}$/);
  await window.expectAccessible();

  await window.field('A different person: enroll').check();
  await window.field('Reason').fill('Both are present');
  await approve('not the passphrase');
  await window.press('Record the decision');
  await window.page.getByRole('alert').waitFor();
  expect(await find('D-1')).toBeNull();

  await approve();
  await window.press('Record the decision');
  await window.sees('Nadia’s twin is enrolled');
});

test('adding a site to someone needs their own eye, and a stranger’s stores nothing', async () => {
  await enrollDirectly(window, 'A-1', 'Hana Noor', 40);
  await startEnrolling(window, 'A-1');
  await window.sees('check that it is them');
  await window.expectAccessible();
  await pickFiles(window, images(window, 'left-eye', 42));
  await captureSite(window, images(window, 'right-eye', 41, [0, 1]));
  await window.press('Enroll');
  await window.page.getByRole('alert').waitFor();
  expect((await find('A-1')).sites).toHaveLength(1);

  await window.press('Capture again');
  await pickFiles(window, images(window, 'left-eye', 40, [1]));
  await window.press('Enroll');
  await window.sees('Hana Noor is enrolled');
  expect((await find('A-1')).sites).toHaveLength(2);
});

test('the next ID can be scanned straight after a verdict', async () => {
  expect(await verify(window, 'E-1', images(window, 'left-eye', 1, [1])[0])).toBe('Match');
  await window.page.keyboard.type('A-1\n');
  await window.sees('Capture an eye or finger of Hana Noor');
});

test('five failures bring a wait, and a manual decision is not shown as a match', async () => {
  await enrollDirectly(window, 'W-1', 'Sami Aziz', 50);
  for (const stranger of [51, 52, 53, 54, 55]) {
    expect(await verify(window, 'W-1', images(window, 'left-eye', stranger)[0])).toBe('No match');
  }
  await window.press('Try again');
  await window.sees(/Try again in \d+ seconds/);
  expect(await verdict(window)).toBe('Wait');

  await window.press('Manual decision');
  await window.field('Accept').check();
  await window.field('Reason').fill('Known to the officer');
  await window.expectAccessible();
  await window.press('Record the decision');
  await window.sees('It is not recorded as a match');
  expect(await verdict(window)).toBe('Manual decision');
});
