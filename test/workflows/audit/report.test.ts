import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DAY, refusal } from '../../support/desk.ts';
import { auditedDesk } from './scene.ts';

async function saved(desk, format, language = 'en') {
  const file = join(desk.scratch, `report.${format}`);
  await desk.call('audit.saveReport', { file, language });
  return readFileSync(file, 'utf8');
}

test('the inventory counts templates by modality, scheme, key, state and age, with coverage', async () => {
  const desk = await auditedDesk('admin');
  desk.clockOffset = 40 * DAY;
  await desk.call('keys.addSpare');
  await desk.enroll('B', 2, { take: 1 });
  await desk.unlock('auditor');
  const { inventory, keys, ...totals } = await desk.call('audit.run');

  expect(totals).toMatchObject({ people: 3, enrolled: 3, templates: 22, auditor: 'auditor' });
  expect(keys.map(({ covered }) => covered)).toEqual([3, 3, 3, 3, 3, 3, 3, 1]);
  expect(inventory.filter(({ key }) => key === desk.registry.keys.own().id)).toMatchObject([
    { modality: 'iris', scheme: 'padded-ifo', state: 'active', age: 'year', count: 1 },
    { modality: 'iris', scheme: 'padded-ifo', state: 'active', age: 'month', count: 1 },
    { modality: 'vein', scheme: 'block-grp-dhi', state: 'active', age: 'year', count: 1 },
  ]);
});

test('templates are listed by person, modality and key, a page at a time', async () => {
  const desk = await auditedDesk();
  const list = async (filter) => (await desk.call('audit.templates', filter)).templates;
  const all = await list({});
  expect(await list({ person: 'b' })).toEqual(all.filter(({ person }) => person === 'B'));
  expect(await list({ modality: 'vein', key: 'Camp' })).toMatchObject([
    { person: 'V', group: 'camp' },
  ]);
  expect(await list({ key: all[0].key.slice(0, 8) })).toEqual(all.slice(0, 3));

  const paged = [];
  for (let after; after !== null;) {
    const page = await desk.call('audit.templates', { limit: 7, after });
    paged.push(...page.templates);
    after = page.next;
  }
  expect(paged).toEqual(all);
  expect(all).toHaveLength(21);
});

test('every report says what a thief gets, keeps an ID as text and holds no template', async () => {
  const desk = await auditedDesk('admin');
  const id = '=1+1<script>x</script>';
  await desk.call('people.update', { person: 'A', id });
  await desk.unlock('auditor');
  desk.registry.database.run('DELETE FROM consents');
  const { checkpoint } = await desk.call('audit.run');
  const [html, json, csv] = await Promise.all(
    ['html', 'json', 'csv'].map((format) => saved(desk, format)),
  );

  const starts = desk.registry.database
    .column('SELECT substr(hash, 1, 9) FROM templates')
    .flatMap((start) => [
      start.toString('hex'),
      start.toString('base64'),
      start.toString('base64url'),
      start.join(),
    ]);
  for (const text of [html, json, csv]) {
    for (const phrase of [
      checkpoint,
      'Templates alone',
      'token or key alone',
      'Revocation cannot undo this',
      'no recorded consent',
    ])
      expect(text).toContain(phrase);
    expect(starts.filter((start) => text.replace(/\s/g, '').includes(start))).toEqual([]);
  }

  const { document } = parseHTML(html);
  expect(document.querySelectorAll('script, link, [src], [href]')).toHaveLength(0);
  expect(document.body.textContent).toContain(id);
  expect(JSON.parse(json).findings[0].records[0]).toEqual({ person: id });
  expect(Papa.parse(csv, { header: true }).data.find(({ row }) => row === 'record').person).toBe(
    `'${id}`,
  );
  expect(await saved(desk, 'html', 'ar')).toMatch(/dir="rtl"[^]*ما يحصل عليه السارق/);
});

test('a report is refused before an audit, in an unknown format, and as PDF without the window', async () => {
  const desk = await auditedDesk();
  expect(await refusal(saved(desk, 'html'))).toBe('no-audit-yet');
  await desk.call('audit.run');
  expect(await refusal(saved(desk, 'docx'))).toBe('report-format-unknown');
  expect(await refusal(saved(desk, 'pdf'))).toBe('pdf-needs-window');
  expect(await refusal(desk.call('audit.saveReport', { file: join(desk.folder, 'a.json') }))).toBe(
    'inside-registry',
  );
});

test('an audit shows progress, can be cancelled, changes nothing and is closed to an officer', async () => {
  const desk = await auditedDesk('admin');
  const changes = () => desk.registry.database.value('SELECT total_changes()');
  const before = changes();
  await desk.call('audit.run');
  expect(changes()).toBe(before);
  expect(desk.events.map(({ progress }) => progress?.stage)).toContain('checking-templates');

  const running = refusal(desk.call('audit.run'));
  await desk.call('session.cancel', { call: 'audit.run' });
  expect(await running).toBe('cancelled');

  await desk.become('officer');
  for (const call of ['audit.run', 'audit.log', 'audit.templates'])
    expect(await refusal(desk.call(call, {}))).toBe('not-permitted');
});
