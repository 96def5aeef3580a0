import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatMessage } from '../../shared/messages/index.ts';
import { TestWindow } from '../support/window.ts';

let window: TestWindow;
beforeAll(async () => {
  window = await TestWindow.launch();
  await window.press(/Try a demo/);
  await window.button('Synthetic person 1').waitFor();
});
afterAll(() => window[Symbol.asyncDispose]());

async function choose(item: string) {
  await window.page.locator('nav [aria-haspopup=menu][title]').click();
  await window.page.getByRole('menuitem', { name: item }).click();
  await window.page.getByRole('menu').waitFor({ state: 'hidden' });
}

/** What is wrong with the screen on show, under its name. */
async function faults(name: string, demoBanner: string) {
  const found = await window.accessibilityFaults();
  if (!(await window.page.getByRole('complementary', { name: demoBanner }).isVisible())) {
    found.push('no demo banner');
  }
  if (await window.page.locator('main').evaluate((main) => main.scrollWidth > main.clientWidth)) {
    found.push('wider than the window');
  }
  return found.map((fault) => `${name}: ${fault}`);
}

test.for([
  ['en', 'light'],
  ['ar', 'dark'],
] as const)(
  'every screen passes axe, fits and is marked as a demo (%s, %s)',
  async ([language, theme]) => {
    await window.prefer({ language, theme });
    const demoBanner = formatMessage(language, 'frame.demo');
    await window.press('Synthetic person 1');
    await window.sees(formatMessage(language, 'person.history'));
    const found = await faults('A person', demoBanner);

    const screens = await window.screens();
    expect(screens.length).toBeGreaterThan(10);
    for (const screen of screens) {
      await window.goTo(screen);
      found.push(...(await faults(screen, demoBanner)));
    }
    expect(found).toEqual([]);
    expect(window.pageErrors).toEqual([]);
  },
);

test('changing the language changes the direction, counters, dates and errors at once', async () => {
  await window.prefer({ language: 'en' });
  await window.sees('5 people in the registry');
  await choose('العربية');
  await window.sees('5 أشخاص');
  expect((await window.page.getByRole('navigation').boundingBox()).x).toBeGreaterThan(640);

  await window.goTo(formatMessage('ar', 'nav.keys'));
  await window.sees(/^\d+ \p{Script=Arabic}+ \d{4}$/u);
  await window.press(formatMessage('ar', 'keys.add-group'));
  await window.press(formatMessage('ar', 'keys.add-group'));
  await window.sees(/^املأ حقل/);
  await window.field(formatMessage('ar', 'common.name')).fill('a,b');
  await window.page.keyboard.press('Enter');
  await window.sees(formatMessage('ar', 'error.group-name-unusable'));
  await window.page.keyboard.press('Escape');

  await choose('English');
  await window.sees('Keys in use');
});

test('leaving the demo discards it', async () => {
  await window.page.getByRole('button', { name: 'Leave the demo' }).click();
  await window.sees('Welcome to Veilmark');
  expect(await window.call('session.status', {})).toMatchObject({ state: 'absent' });
});
