import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { LIMITS } from '../../../shared/limits.ts';
import { refusal, TestDesk } from '../../support/desk.ts';

const CLEAN =
  'id,name,groups,valid until\n007,José Müller,north,2027-12-31\n012,"O’Brien, Zoë",,\nA-3,Åsa Ñúñez,north;south,2028-02-03\n';
const PEOPLE = [
  { id: '007', name: 'José Müller', groups: ['north'], validUntil: '2027-12-31' },
  { id: '012', name: 'O’Brien, Zoë', groups: null, validUntil: null },
  { id: 'A-3', name: 'Åsa Ñúñez', groups: ['north', 'south'], validUntil: '2028-02-03' },
];
const SEMICOLONS =
  'ID;Name;Groups;Valid until\r\n007;José Müller;North;31.12.2027\r\n012;O’Brien, Zoë;;\r\nA-3;Åsa Ñúñez;South, North;03.02.2028\r\n';

async function rosterDesk() {
  const desk = await TestDesk.create();
  for (const group of ['north', 'south']) await desk.call('groups.add', { group });
  const file = join(desk.scratch, 'roster.csv');
  const call = (name) => (contents, more?) => {
    writeFileSync(file, contents);
    return desk.call(name, { file, ...more });
  };
  const list = async () => (await desk.call('people.list', { limit: 10_000 })).people;
  return { desk, file, list, preview: call('people.previewImport'), load: call('people.import') };
}

const workbook = (sheets) => writeXlsx(sheets).toBuffer();
const problemsOf = ({ problems }) => problems.map(({ line, code }) => `${line} ${code}`);

describe('a roster gives the clean file’s people', () => {
  test.each([
    ['as it is', CLEAN],
    ['with a byte order mark', `\uFEFF${CLEAN}`],
    ['with semicolons, other case and other dates', SEMICOLONS],
    ['with Excel’s separator line', `sep=;\r\n${SEMICOLONS}`],
    ['under a title', `Camp roster, March 2027, by ID;;;\r\n;;;\r\n\r\n${SEMICOLONS}`],
    ['under a title that is one word of the header', `ID\n${CLEAN}`],
    ['with empty rows', `\n${CLEAN.replaceAll('\n', '\n,,,\n  \n')}`],
    ['with ruled lines', `${CLEAN.replace('\n', '\n---,---,---,---\n')}\`\`\`\n`],
    ['with mixed and old line ends', CLEAN.replace('\n', '\r').replace('\n', '\r\n')],
    ['with its header repeated', CLEAN.replace('A-3', 'id,name,groups,valid until\nA-3')],
    ['with empty columns', CLEAN.replace(/^(.+)$/gm, ',$1,,')],
    ['with spaces round its cells', SEMICOLONS.replaceAll(';', ' ;\u00a0')],
    [
      'with other headers',
      CLEAN.replace(/.*/, 'Staff_No.,FULL NAME *,Station group,Expiry (date)'),
    ],
    ['with IDs marked as text', CLEAN.replace('007', '="007"').replace('012', "'012")],
    ['with its accents decomposed', CLEAN.normalize('NFD')],
    ['in Windows-1252', iconv.encode(SEMICOLONS, 'windows-1252')],
    ['as Excel’s Unicode text', iconv.encode(SEMICOLONS.replaceAll(';', '\t'), 'utf-16')],
  ])('%s', async (_name, contents) => {
    const { load, list } = await rosterDesk();
    expect(await load(contents)).toMatchObject({ added: 3, problems: [], ignoredColumns: [] });
    expect((await list()).sort((a, b) => a.id.localeCompare(b.id))).toMatchObject(PEOPLE);
  });

  test('as a workbook, with zeros that only a number format shows', async () => {
    const { load } = await rosterDesk();
    const date = (day) => ({ value: new Date(day), type: Date, format: 'mm/dd/yyyy' });
    const data = [
      ['Roster'],
      [null],
      ['Id', 'Name', 'Groups', 'Valid until'],
      [{ value: 7, type: Number, format: '000' }, 'José Müller', 'north', date('2027-12-31')],
      ['012', 'O’Brien, Zoë'],
      [null],
      ['A-3', 'Åsa Ñúñez', 'north\nsouth', date('2028-02-03')],
    ];
    const sheets = [
      { sheet: 'Notes', data: [['Read me']] },
      { sheet: 'People', data },
    ];
    const { rows } = await load(await workbook(sheets));
    expect(rows).toMatchObject(PEOPLE);
    expect(rows.map(({ line }) => line)).toEqual([4, 5, 7]);
  });
});

test('Western names in Excel’s code page are read without being told', async () => {
  const { preview } = await rosterDesk();
  const names = ['François D’Arcy', 'Søren McÍlroy', 'ÉLODIE Straße', 'João Simões', 'Mosè'];
  const text = `id,name\n${names.map((name, at) => `p${at},${name}`).join('\n')}`;
  const { rows } = await preview(iconv.encode(text, 'windows-1252'));
  expect(rows.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['windows-1250', 'Łukasz Wałęsa'],
  ['windows-1250', 'Jiří Dvořák'],
  ['windows-1254', 'Şahin Yıldız'],
  ['windows-1253', 'Γιώργος Παπαδόπουλος'],
  ['windows-1253', 'ΝΙΚΟΣ ΠΑΠΑΣ'],
  ['windows-1251', 'Иван Петров'],
  ['windows-1250', 'Erdős Pál'],
  ['windows-1250', 'Ana Petrović'],
  ['windows-1256', 'محمد عبد الله'],
  ['macintosh', 'José Jörg'],
  ['cp850', 'José Müller'],
])('a name in %s (%s) is never misread: its encoding is asked for', async (encoding, name) => {
  const { preview } = await rosterDesk();
  const bytes = iconv.encode(`id,name\n1,${name}\n`, encoding);
  expect(await refusal(preview(bytes))).toBe('roster-encoding');
  expect((await preview(bytes, { encoding })).rows[0].name).toBe(name);
});

test('a name split over columns is joined, and unknown columns are named', async () => {
  const { preview } = await rosterDesk();
  expect(await preview('No.,ID,Surname,First name,Tent\n1,x,Okafor,Ada,9\n')).toMatchObject({
    rows: [{ id: 'x', name: 'Ada Okafor' }],
    ignoredColumns: ['No.', 'Tent'],
  });
  expect((await preview('id;Nom;Prénom\nx;Okafor;Ada\n')).rows[0].name).toBe('Ada Okafor');
});

test('each row’s problem is named, and nobody is imported', async () => {
  const { load, list } = await rosterDesk();
  await load('id\n0042\n');
  const result = await load(
    [
      'id,name,groups,valid from,valid until',
      'good,Sound',
      ',No ID',
      'GOOD,Twice',
      '1.23457E+15,Mangled',
      '42,Lost zeros',
      'a,Okafor, Ada,,,2027-01-01',
      'b,Elsewhere,west',
      'c,Ambiguous,,03/04/2027',
      'd,Unreadable,,someday',
      'e,Reversed,,2027-02-01,2027-01-01',
      `f,${'n'.repeat(LIMITS.nameLength + 1)}`,
      'Total,11',
      'Printed on Monday',
    ].join('\n'),
  );
  expect(problemsOf(result)).toEqual([
    '3 row-id-missing',
    '4 row-id-repeated',
    '5 row-id-mangled',
    '6 row-id-zeros',
    '7 row-too-wide',
    '8 group-unknown',
    '9 row-date-ambiguous',
    '10 row-date-unreadable',
    '11 dates-reversed',
    '12 invalid-input',
    '13 row-not-a-person',
    '14 row-not-a-person',
  ]);
  expect(await list()).toHaveLength(1);
});

test('a workbook’s number that has lost digits is a problem, not an ID', async () => {
  const { preview } = await rosterDesk();
  const data = [['id'], [123456789012345], [1234567890123450000]];
  const result = await preview(await workbook([{ sheet: 'A', data }]));
  expect(result.rows[0].id).toBe('123456789012345');
  expect(problemsOf(result)).toEqual(['3 row-id-mangled']);
});

test('a file that is no roster is refused with its cause', async () => {
  const { desk, file, preview } = await rosterDesk();
  const twoSheets = ['A', 'B'].map((sheet) => ({ sheet, data: [['id'], [sheet]] }));
  const refused = (contents) => refusal(preview(contents));
  expect(await refused('')).toBe('roster-no-header');
  expect(await refused('name\nAda\n')).toBe('roster-no-header');
  expect(await refused('id,name,Name\n')).toBe('roster-column-twice');
  expect(await refused('id,name\n1,"Ada\n2,Bo\n')).toBe('roster-quotes');
  expect(await refused(Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]))).toBe('roster-unreadable');
  expect(await refused(zipSync({ 'a.txt': new Uint8Array(9) }))).toBe('roster-unreadable');
  expect(await refused(await workbook(twoSheets))).toBe('roster-several-sheets');

  const bomb = Buffer.from(zipSync({ 'xl/sharedStrings.xml': randomBytes(2 ** 20) }));
  bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24);
  expect(await refused(bomb)).toBe('roster-too-large');
  truncateSync(file, LIMITS.rosterMegabytes * 2 ** 20 + 1);
  expect(await refusal(desk.call('people.import', { file }))).toBe('roster-too-large');
});

test('a second import updates only what its cells say', async () => {
  const { desk, load } = await rosterDesk();
  await load(CLEAN);
  expect(await load('id,name,groups\n007,,\na-3,Åsa Berg,\n012,,none\n')).toMatchObject({
    added: 0,
    updated: 2,
    unchanged: 1,
  });
  expect(await desk.call('people.find', { person: 'A-3' })).toMatchObject({
    ...PEOPLE[2],
    name: 'Åsa Berg',
  });
  expect((await desk.call('people.find', { person: '012' })).groups).toEqual([]);
});

test('a cancelled import stores nobody', async () => {
  const { desk, load, list } = await rosterDesk();
  desk.session.options.emit = ({ progress }) =>
    progress?.stage === 'importing' && progress.done > 0 && desk.session.cancel();
  const ids = Array.from({ length: 1500 }, (_, at) => `p${at}`);
  expect(await refusal(load(`id\n${ids.join('\n')}`))).toBe('cancelled');
  expect(await list()).toEqual([]);
});

test('any names and IDs stay text in an export, and come back from it unchanged', async () => {
  const { desk, load } = await rosterDesk();
  const pieces = ['=', '+', '-', '@', "'", '"', ',', ';', '0', '7', 'e', 'é', '<b>', 'ع', '\u202E'];
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }), {
    seed: 5,
    numRuns: 300,
  });
  await desk.registry.transact(() => {
    const { people } = desk.registry;
    for (const text of texts)
      if (text.replaceAll('\u202E', '') && !people.byId(text))
        people.put(people.draft(text, text, Date.now()));
  });
  const file = join(desk.scratch, 'export.csv');
  const { exported } = await desk.call('people.export', { file });
  expect(readFileSync(file, 'utf8')).not.toMatch(/^"?([=+\-@]|0\d+,)/m);
  expect(await load(readFileSync(file))).toMatchObject({ unchanged: exported, problems: [] });
});
