import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detailsDigest, linkHash } from '../../../main/store/audit-log.ts';
import { wordDetails } from '../../../shared/audit-wording.ts';
import { localDate } from '../../../shared/text.ts';
import { DAY, refusal, TestDesk } from '../../support/desk.ts';
import { auditedDesk, findings, slot } from './scene.ts';

const sql = (desk, statement, ...values) => desk.registry.database.run(statement, ...values);
/** The scene's one verification. No other check depends on it. */
const matchEntry = (desk) => desk.registry.log.ofAction('matched')[0].number;

/** What someone with the database's key can do: number, digest and chain the entries afresh. */
function recompute(desk) {
  let hash = '';
  desk.registry.log.after(0, -1).forEach((entry, at) => {
    const link = { ...entry, number: at + 1, digest: detailsDigest(entry.salt, entry.details) };
    hash = linkHash(hash, link);
    sql(
      desk,
      'UPDATE log SET number = ?, digest = ?, hash = ? WHERE number = ?',
      link.number,
      link.digest,
      hash,
      entry.number,
    );
    sql(desk, 'UPDATE log_details SET number = ? WHERE number = ?', link.number, entry.number);
  });
}

const TAMPERINGS = {
  edited: (desk, entry) =>
    sql(desk, `UPDATE log SET action = 'not-matched' WHERE number = ?`, entry),
  reworded: (desk, entry) =>
    sql(desk, `UPDATE log_details SET details = '{"score":1}' WHERE number = ?`, entry),
  removed(desk, entry) {
    for (const table of ['log', 'log_details'])
      sql(desk, `DELETE FROM ${table} WHERE number = ?`, entry);
  },
  reordered(desk, entry) {
    for (const table of ['log', 'log_details'])
      for (const [from, to] of [
        [entry, 0],
        [entry + 1, entry],
        [0, entry + 1],
      ])
        sql(desk, `UPDATE ${table} SET number = ? WHERE number = ?`, to, from);
  },
};

test.for(Object.keys(TAMPERINGS))(
  'an entry that was %s is found, even once the chain is recomputed and work goes on',
  async (how) => {
    const desk = await auditedDesk();
    const entry = matchEntry(desk);
    TAMPERINGS[how](desk, entry);
    expect((await findings(desk))[how === 'removed' ? 'log-removed' : 'log-edited'][0]).toEqual({
      entry,
    });

    recompute(desk);
    expect(await findings(desk)).toEqual({ 'log-unsigned': [{ entry }] });

    await desk.unlock('admin');
    await desk.call('keys.addSpare');
    await desk.call('keys.addSpare');
    expect(await findings(desk)).toEqual({ 'log-unsigned': [{ entry }] });
  },
);

test('a change to any chained field of any entry is found', async () => {
  const desk = await auditedDesk();
  const entries = fc.integer({ min: 1, max: desk.registry.log.head().number });
  const fields = fc.constantFrom('at', 'operator', 'action', 'person', 'digest', 'hash');
  const property = fc.asyncProperty(entries, fields, async (entry, field) => {
    sql(desk, 'BEGIN');
    sql(desk, `UPDATE log SET ${field} = coalesce(${field}, '') || '1' WHERE number = ?`, entry);
    const found = await findings(desk);
    sql(desk, 'ROLLBACK');
    expect(found['log-edited']).toContainEqual({ entry });
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('details may be missing only for someone erased, and may not remain for them', async () => {
  const desk = await auditedDesk('admin');
  const [{ number, salt, details, person }] = desk.registry.log.about(
    desk.registry.people.byId('B').uuid,
  );
  await desk.call('people.erase', { person: 'B' });
  sql(desk, 'INSERT INTO log_details VALUES (?, ?, ?)', number, salt, details);
  sql(desk, 'DELETE FROM log_details WHERE number = ?', matchEntry(desk));
  expect(await findings(desk)).toEqual({
    'log-edited': [{ entry: matchEntry(desk) }],
    'left-after-erasure': [{ person, entry: number }],
  });
});

test('an emptied log is found, even after new entries are signed', async () => {
  const desk = await TestDesk.create();
  for (const table of ['log', 'log_details']) sql(desk, `DELETE FROM ${table}`);
  expect(await findings(desk)).toEqual({ 'log-removed': [{ entry: 1 }] });
  await desk.call('keys.addSpare');
  expect(await findings(desk)).toEqual({ 'log-removed': [{ entry: 1 }] });
});

test('a checkpoint finds a log cut short, however it was copied out', async () => {
  const desk = await auditedDesk();
  const { checkpoint, logEntries } = await desk.call('audit.run');
  const typed = ` ${checkpoint.toLowerCase().replace(/.{9}/g, '$& ')}\n`;
  expect(await desk.call('audit.run', { checkpoint: typed })).toMatchObject({
    findings: [],
    testedCheckpoint: checkpoint,
  });
  TAMPERINGS.removed(desk, logEntries);
  expect(await findings(desk, { checkpoint: typed })).toEqual({
    'log-rolled-back': [{ entry: logEntries }],
  });
});

test('an earlier report finds a registry put back to an old copy that has since grown as long', async () => {
  const desk = await auditedDesk('admin');
  const old = await auditedDesk('admin');
  await desk.call('revoke.person', { person: 'A', reason: 'Fraud' });
  await old.call('keys.addSpare');
  await old.call('keys.addSpare');
  await desk.call('audit.run');
  for (const format of ['html', 'json', 'csv']) {
    const file = join(desk.scratch, `report.${format}`);
    await desk.call('audit.saveReport', { file });
    expect(await findings(desk, { file })).toEqual({});
    expect(Object.keys(await findings(old, { file }))).toEqual(['log-rolled-back']);
  }
});

test('a checkpoint that is cut off, empty or another registry’s is refused', async () => {
  const desk = await auditedDesk();
  const { checkpoint } = await (await TestDesk.create()).call('audit.run');
  expect(await refusal(desk.call('audit.run', { checkpoint }))).toBe('checkpoint-foreign');
  for (const bad of ['', checkpoint.slice(0, -1)])
    expect(await refusal(desk.call('audit.run', { checkpoint: bad }))).toBe('checkpoint-absent');
  expect(await refusal(desk.call('audit.run', { file: desk.scratch }))).toBe('not-a-file');
});

test('the log is filtered by person, operator, action and time, and read a page at a time', async () => {
  const desk = await auditedDesk('admin');
  const { uuid } = desk.registry.people.byId('V');
  await desk.call('people.erase', { person: 'V' });
  await desk.become('officer');
  desk.clockOffset = 10 * DAY;
  await desk.call('people.suspend', { person: 'B', reason: 'Moved away' });
  await desk.unlock('auditor');
  const actions = async (filter) =>
    (await desk.call('audit.log', filter)).entries.map(({ action }) => action);
  const day = localDate(desk.registry.log.head().at);

  expect(await actions({ person: 'a' })).toEqual(['matched', 'enrolled']);
  expect(await actions({ operator: 'Officer' })).toEqual(['suspended']);
  expect(await actions({ action: 'enrolled', person: 'B' })).toEqual(['enrolled']);
  expect(await actions({ from: day, until: day })).toEqual(['suspended']);
  expect(await actions({ until: localDate(Date.now() + DAY) })).not.toContain('suspended');
  expect((await desk.call('audit.log', { person: uuid })).entries).toMatchObject([
    { action: 'erased', person: uuid, operator: 'admin' },
    { action: 'enrolled', details: null },
  ]);

  const first = await desk.call('audit.log', { limit: 6 });
  const second = await desk.call('audit.log', { limit: 6, after: first.next });
  expect([...first.entries, ...second.entries]).toEqual((await desk.call('audit.log', {})).entries);
  expect(second.next).toBeNull();
  expect(await refusal(desk.call('audit.log', { action: 'enroled' }))).toBe('action-unknown');
  expect(await refusal(desk.call('audit.log', { person: 'Q' }))).toBe('person-unknown');
});

test('a template’s record comes with the entries that made and used it', async () => {
  const desk = await auditedDesk();
  expect(await desk.call('audit.template', { slot: slot(desk, 'A') })).toMatchObject({
    template: { person: 'A', site: 'left-eye', group: 'desk', state: 'active', sensor: 'file' },
    history: [{ action: 'matched' }, { action: 'enrolled', details: { added: 7 } }],
  });
  expect(await refusal(desk.call('audit.template', { slot: 1 }))).toBe('template-unknown');
});

test('an entry’s details are worded in the reader’s language, and typed text is left as it is', async () => {
  const desk = await auditedDesk('admin');
  await desk.call('people.suspend', { person: 'A', reason: '\u202Erequest' });
  await desk.call('policy.set', { falseMatchRate: 1e-6, stationAttended: false });
  await desk.call('revoke.group', { group: 'camp', reason: 'ضاع' });
  const { entries } = await desk.call('audit.log', {});
  const latest = (action) =>
    wordDetails(
      entries.find((entry) => entry.action === action),
      'en',
    );

  expect(latest('suspended')).toBe('Reason: request');
  expect(latest('matched')).toMatch(/^Sites: Left eye; Score: 0\.\d{3}; Threshold: 0\.\d{3}$/);
  expect(latest('policy-changed')).toMatch(/three tries: 0\.000001; Attended .*: No\)$/);
  const labelsInLatin = entries.flatMap(
    (entry) => wordDetails(entry, 'ar').match(/[a-z]+: /gi) ?? [],
  );
  expect(labelsInLatin).toEqual([]);

  const forged = { 'one-in': [{ at: 1e300 }], constructor: 'x', role: 7 };
  expect(wordDetails({ details: forged }, 'en')).toBe(
    'one-in: (Time: 1e+300); constructor: x; Role: 7',
  );
});
