import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { formatMessage } from '../../shared/messages/index.ts';
import { syntheticFile } from '../support/images.ts';
import { TestWindow } from '../support/window.ts';

let window: TestWindow;
beforeAll(async () => {
  window = await TestWindow.desk();
});
afterAll(() => window[Symbol.asyncDispose]());
beforeEach(async () => {
  await window.prefer({});
  await window.goTo('Lab');
});

async function runWithSeed(seed: string) {
  await window.field('Seed').fill(seed);
  await window.page.keyboard.press('Enter');
  await window.page.getByText(`Seed ${seed}.`).waitFor({ timeout: 120_000 });
}

test('an experiment on a folder shows its charts, and saves them as a report', async () => {
  const folder = join(window.home, '<b>eyes');
  for (const at of [0, 1, 2, 3, 4, 5])
    syntheticFile(join(folder, `eye ${at >> 1}`), 'left-eye', at >> 1, at);
  await window.answerDialogs(folder);
  await window.press('Choose a folder…');
  await window.sees(folder);
  await window.field('Scheme').selectOption('ifo');
  await window.field('Hashes (m)').fill('50');
  await runWithSeed('7');
  await window.sees('6 images of 3 eyes');
  await window.sees('Accuracy: ifo hashCount=50');
  expect(await window.page.getByRole('figure').count()).toBe(1);
  expect(await window.accessibilityFaults()).toEqual([]);

  const file = join(window.home, 'report.html');
  await window.answerDialogs(file);
  await window.press('Save report');
  await window.sees('The report was saved.');
  expect(readFileSync(file, 'utf8')).toContain('Accuracy: ifo hashCount=50');
  expect(window.pageErrors).toEqual([]);
});

test('a long run can be cancelled, and the next one outlasts a visit elsewhere, in Arabic', async () => {
  const arabic = (key) => formatMessage('ar', key);
  await window.prefer({ language: 'ar', theme: 'dark' });
  await window.goTo(arabic('nav.lab'));
  await window.field(arabic('lab.subjects')).fill('1000');
  await window.press(arabic('lab.run'));
  await window.page.getByRole('button', { name: arabic('common.cancel') }).click();
  await window.page.getByRole('progressbar').waitFor({ state: 'hidden' });

  await window.field(arabic('lab.subjects')).fill('4');
  await window.field(arabic('lab.experiment')).selectOption('thresholds');
  await window.press(arabic('lab.run'));
  // The result is there for someone who was on another screen when it came.
  await window.goTo(arabic('nav.people'));
  await expect
    .poll(async () => (await window.call('lab.lastReport', {}))?.language, { timeout: 120_000 })
    .toBe('ar');
  await window.goTo(arabic('nav.lab'));
  await window.page.getByText(arabic('lab.thresholds.fused')).scrollIntoViewIfNeeded();
  expect(await window.accessibilityFaults()).toEqual([]);
  expect(window.pageErrors).toEqual([]);
});
