import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

/** Every value in the database, as text. */
function everything({ registry: { database } }) {
  const tables = database.column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  const rows = tables.flatMap((table) => database.all(`SELECT * FROM "${table}"`));
  return rows.flatMap(Object.values).map(String).join('\n');
}

test('a search is blind to case, accents and word order, and takes no wildcards', async () => {
  const desk = await TestDesk.create();
  const file = join(desk.scratch, 'roster.csv');
  writeFileSync(
    file,
    'id,name\nA1,Zoë Łukasiewicz\nB2,Øystein Straße\nC3,أحمد حمزة\nD4,100% Sure\n',
  );
  await desk.call('people.import', { file });
  const found = async (search) =>
    (await desk.call('people.list', { search })).people.map(({ id }) => id).join();
  expect(await found('lukas ZOE')).toBe('A1');
  expect(await found('oystein strasse')).toBe('B2');
  expect(await found('احمد حمزه')).toBe('C3');
  expect(await found('b2')).toBe('B2');
  expect(await found('%')).toBe('D4');
  expect(await found("' OR 1=1 --")).toBe('');
});

test('a name or an ID is corrected without a new capture', async () => {
  const desk = await TestDesk.create();
  for (const subject of [1, 2]) await desk.enroll(`${subject}`, subject);
  expect(await refusal(desk.call('people.update', { person: '1', id: '2' }))).toBe('id-taken');
  await desk.call('people.update', { person: '1', id: '0001', name: 'Corrected' });
  expect((await desk.verify('0001', 1)).person.name).toBe('Corrected');
  expect(await refusal(desk.verify('1', 1))).toBe('person-unknown');
});

test('a person’s export holds their details and history, no template, and is logged', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1, { name: 'Exported' });
  await desk.verify('1', 1);
  const file = join(desk.scratch, 'person.json');
  await desk.call('people.exportOne', { person: '1', file });
  const text = readFileSync(file, 'utf8');
  const { name, history, templates } = JSON.parse(text);
  expect(name).toBe('Exported');
  expect(history.map(({ action }) => action)).toEqual(['person-exported', 'matched', 'enrolled']);
  expect(templates).toHaveLength(6);
  expect(text).not.toMatch(/"hash"|[\w+/]{40}/);
  expect(Date.parse(history[0].at)).toBeGreaterThan(Date.now() - DAY);

  const over = desk.call('people.export', { file: join(desk.folder, 'registry.db') });
  expect(await refusal(over)).toBe('inside-registry');
});

test('a person’s export holds what stations have reported of them', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const station = await TestStation.paired(desk, 'north');
  await station.verify('1', 1);
  await station.report();
  const file = join(desk.scratch, 'person.json');
  await desk.call('people.exportOne', { person: '1', file });
  expect(JSON.parse(readFileSync(file, 'utf8')).historyElsewhere).toMatchObject([
    { where: 'north', action: 'matched' },
  ]);
});

test.each(['people.erase', 'consent.withdraw'])(
  '%s leaves no detail, and the person can enroll again under new tokens',
  async (call) => {
    const desk = await TestDesk.create();
    const consent = { givenBy: 'guardian', guardian: 'Guardian-Name' };
    await desk.enroll('Secret-ID', 1, { name: 'Secret-Name', consent });
    await desk.call('people.update', { person: 'Secret-ID', name: 'Secret-Other' });
    await desk.call('people.suspend', { person: 'Secret-ID', reason: 'Secret-Reason' });
    expect(everything(desk)).toMatch(/Secret-Reason/);

    expect((await desk.call(call, { person: 'secret-id' })).erased).toBe(1);
    expect(everything(desk)).not.toMatch(/secret-|guardian-name/i);
    expect(desk.registry.database.value('SELECT count(*) FROM templates')).toBe(0);

    expect((await desk.enroll('Secret-ID', 1)).outcome).toBe('enrolled');
    expect((await desk.call('people.page', { person: 'Secret-ID' })).issue).toBe(1);
    expect((await desk.identify(1)).outcome).toBe('match');
  },
);

test('retention ends only for those whose consent and validity are both old', async () => {
  const desk = await TestDesk.create();
  await desk.call('policy.set', { retentionDays: 10 });
  for (const subject of [1, 2]) await desk.enroll(`${subject}`, subject);
  await desk.call('people.update', { person: '2', validUntil: '2999-01-01' });
  desk.clockOffset = 5 * DAY;
  await desk.enroll('3', 3);
  desk.clockOffset = 11 * DAY;
  expect((await desk.call('people.counts')).pastRetention).toBe(1);
  expect((await desk.call('people.erasePastRetention')).erased).toBe(1);
  expect((await desk.call('people.list', {})).people.map(({ id }) => id)).toEqual(['2', '3']);
});
