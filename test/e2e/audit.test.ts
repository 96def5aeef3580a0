import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatMessage } from '../../shared/messages/index.ts';
import { PASSPHRASE, TestDesk } from '../support/desk.ts';
import { TestWindow } from '../support/window.ts';

test('an auditor finds a copied template, reads its history and the log, and saves a PDF', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A-1', 1);
  await desk.enroll('B-2', 2);
  await desk.verify('B-2', 2);
  await desk.become('auditor');
  desk.registry.database.run(
    'UPDATE templates SET hash = (SELECT hash FROM templates WHERE key = 1 AND person = 1) WHERE key = 1',
  );
  await desk.call('session.lock');

  await using window = await TestWindow.launch({ registry: desk.folder });
  const { page } = window;
  await window.unlock({ operator: 'auditor', passphrase: PASSPHRASE });
  await window.sees('Run the audit to see its findings');
  await window.field('Earlier checkpoint').fill('VM-12');
  await page.keyboard.press('Enter');
  await window.sees('No checkpoint was found');
  await window.field('Earlier checkpoint').clear();
  await window.press('Run the audit');
  await window.sees('1 finding in 2 people');
  await window.sees('Templates were copied');
  await window.expectAccessible();

  await window.press(/^\d{10}$/);
  await page.getByRole('dialog').getByText('Matched').waitFor();
  await window.expectAccessible();
  await page.keyboard.press('Escape');

  const pdf = join(desk.scratch, 'report.pdf');
  await window.answerDialogs(pdf);
  await window.press('Save the report');
  await page.getByRole('menuitem', { name: 'PDF' }).click();
  await window.sees('Report saved');
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF[^]*Veilmark audit report/);

  const rows = page.getByRole('tabpanel').getByRole('row');
  await page.getByRole('tab', { name: 'Templates' }).click();
  await window.field('Key').fill('desk');
  await page.keyboard.press('Enter');
  await rows.nth(3).waitFor({ state: 'detached' });
  await rows.getByText('B-2').waitFor();

  await page.getByRole('tab', { name: 'Log' }).click();
  await window.sees('Sites: Left eye; Score: 0.');
  await window.expectAccessible();

  await window.prefer({ language: 'ar', theme: 'dark' });
  await window.goTo(formatMessage('ar', 'nav.audit'));
  await page.getByRole('tab', { name: formatMessage('ar', 'audit.log') }).click();
  await rows.nth(5).waitFor();
  await window.expectAccessible();
  await window.field(formatMessage('ar', 'audit-column.action')).selectOption('matched');
  await window.press(formatMessage('ar', 'audit.filter'));
  await rows.nth(2).waitFor({ state: 'detached' });
  expect(await rows.nth(1).innerText()).toContain('B-2');
  expect(window.pageErrors).toEqual([]);
});
