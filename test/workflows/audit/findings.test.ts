import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CURRENT } from '../../../main/biometrics/modalities.ts';
import {
  destroyReferences,
  storeReferences,
} from '../../../main/workflows/recognition/references.ts';
import { fillWithSyntheticPeople, syntheticId } from '../../../main/workflows/bench/fill.ts';
import { DAY, PASSPHRASE, TestDesk } from '../../support/desk.ts';
import { encodePng, syntheticImage } from '../../support/images.ts';
import { auditedDesk, findings, slot } from './scene.ts';

const sql = (desk, statement, ...values) => desk.registry.database.run(statement, ...values);
const rowAt = (desk, at) =>
  desk.registry.database.get('SELECT * FROM templates WHERE slot = ?', at);
const putBack = (desk, row) =>
  sql(desk, `REPLACE INTO templates VALUES (${Object.keys(row).map((name) => `@${name}`)})`, row);

/** Stores a template as the product would, with a signed entry for it. */
function storeSigned(desk, id, site, hash) {
  const { registry } = desk;
  const person = registry.people.byId(id);
  return registry.transact(() => {
    const destroyed = destroyReferences(registry, person, { site });
    const added = storeReferences(
      registry,
      person,
      [{ key: registry.keys.own(), site, sensor: 'file', hash }],
      Date.now(),
    );
    desk.session.workspace.record('refilled', person, { destroyed, added });
  });
}

describe('a healthy registry has no finding', () => {
  test('when it is new', async () => {
    const desk = await TestDesk.create({ spares: 1 });
    expect(await desk.call('audit.run')).toMatchObject({ findings: [], people: 0, logEntries: 1 });
  });

  test('after each kind of ordinary action', async () => {
    const desk = await auditedDesk('admin');
    const reason = 'Because';
    const roster = join(desk.scratch, 'roster.csv');
    const call = (name, input?) => () => desk.call(name, input);
    const actions = {
      noMatch: () => desk.verify('A', 2),
      identify: () => desk.identify(2),
      duplicate: () => desk.enroll('A2', 1, { take: 1 }),
      allowedDuplicate: () => desk.enroll('A2', 1, { take: 1, allowDuplicate: reason }),
      secondSite: () => desk.enroll('B', 3, { site: 'right-eye' }),
      replacedSite: () => desk.enroll('B', 2, { take: 1 }),
      exception: call('enroll.submit', {
        person: 'B',
        consent: { givenBy: 'person' },
        captures: [],
        exceptions: [{ site: 'right-eye', reason }],
      }),
      refusal: call('consent.refuse', { person: 'nobody' }),
      manual: call('verify.manual', { person: 'A', decision: 'accepted', reason }),
      newId: call('people.update', { person: 'A2', id: 'A3', groups: ['camp'] }),
      suspend: call('people.suspend', { person: 'V', reason }),
      resume: call('people.resume', { person: 'V', reason }),
      export: call('people.export', { file: roster }),
      import() {
        writeFileSync(roster, 'id,name\nR1,Rana\nb,Badr\n');
        return desk.call('people.import', { file: roster });
      },
      card: async () =>
        desk.call('cards.issue', { person: 'A', captures: [await desk.capture(1, 1)] }),
      lostCard: call('cards.cancel', { person: 'A', reason }),
      spare: call('keys.addSpare'),
      stolenStation: call('revoke.group', { group: 'camp', reason }),
      deskKey: call('revoke.group', { group: 'desk', reason }),
      refill: () => desk.verify('B', 2, { take: 0 }),
      revoke: call('revoke.person', { person: 'B', reason }),
      enrollAgain: () => desk.enroll('B', 2),
      erase: call('people.erase', { person: 'A3' }),
      withdraw: call('consent.withdraw', { person: 'B' }),
      enrollErased: () => desk.enroll('B', 2),
      policy: call('policy.set', { falseMatchRate: 1e-6, enrollSites: ['left-eye', 'left-eye'] }),
      wording: call('consent.setWording', { text: 'We keep templates.' }),
      operator: call('operators.add', { name: 'omar', role: 'officer', passphrase: PASSPHRASE }),
      leaver: call('operators.disable', { name: 'omar' }),
      async recovery() {
        const { recoveryKey } = await desk.call('operators.replaceRecoveryKey');
        return desk.call('session.recover', {
          operator: 'admin',
          passphrase: PASSPHRASE,
          recoveryKey,
        });
      },
      everything: call('revoke.everything', { reason, confirm: true }),
      afterEverything: () => desk.enroll('A', 1),
    };

    let { checkpoint } = await desk.call('audit.run');
    for (const [name, act] of Object.entries(actions)) {
      await act();
      const report = await desk.call('audit.run', { checkpoint });
      expect(report.findings, name).toEqual([]);
      ({ checkpoint } = report);
    }
    await desk.unlock('auditor');
    expect(await findings(desk)).toEqual({});
  });
});

describe('an auditor, who holds no token, finds', () => {
  test('a template with one bit changed', async () => {
    const desk = await auditedDesk();
    expect(desk.registry.ring.holdsSecrets).toBe(false);
    const row = rowAt(desk, slot(desk, 'A'));
    row.hash[700] ^= 1;
    putBack(desk, row);
    const { findings } = await desk.call('audit.run');
    expect(findings).toEqual([
      {
        code: 'template-altered',
        severity: 'critical',
        title: expect.stringContaining('altered'),
        advice: expect.stringContaining('Restore a backup'),
        count: 1,
        records: [
          { person: 'A', site: 'left-eye', key: desk.registry.keys.own().id, slot: row.slot },
        ],
      },
    ]);
  });

  test.for(['issue = 1', 'head_bytes = 0'])(
    'a record changed to %s, which hides it from searches',
    async (change) => {
      const desk = await auditedDesk();
      sql(desk, `UPDATE templates SET ${change} WHERE slot = ?`, slot(desk, 'A'));
      expect(await findings(desk)).toMatchObject({ 'template-altered': [{ person: 'A' }] });
    },
  );

  test('an image stored in place of a template', async () => {
    const desk = await auditedDesk();
    sql(
      desk,
      'UPDATE templates SET hash = ? WHERE slot = ?',
      encodePng(syntheticImage('left-eye', 1, 0)),
      slot(desk, 'A'),
    );
    expect(await findings(desk)).toMatchObject({ 'template-malformed': [{ person: 'A' }] });
  });

  test('two people’s templates swapped', async () => {
    const desk = await auditedDesk();
    const [a, b] = ['A', 'B'].map((id) => rowAt(desk, slot(desk, id)));
    putBack(desk, { ...a, hash: b.hash });
    putBack(desk, { ...b, hash: a.hash });
    expect(await findings(desk)).toEqual({
      'template-moved': [
        expect.objectContaining({ person: 'A', origin: 'B' }),
        expect.objectContaining({ person: 'B', origin: 'A' }),
      ],
    });
  });

  test('a template relabelled as another person’s', async () => {
    const desk = await auditedDesk();
    sql(
      desk,
      'UPDATE templates SET person = ? WHERE slot = ?',
      desk.registry.people.byId('B').number,
      slot(desk, 'A'),
    );
    expect(await findings(desk)).toEqual({
      'template-moved': [expect.objectContaining({ person: 'B', origin: 'A' })],
    });
  });

  test('a template copied over another person’s', async () => {
    const desk = await auditedDesk();
    putBack(desk, { ...rowAt(desk, slot(desk, 'B')), hash: rowAt(desk, slot(desk, 'A')).hash });
    expect(await findings(desk)).toEqual({
      'template-copied': [expect.objectContaining({ person: 'B', origin: 'A' })],
    });
  });

  test('templates that no entry lists, under any key or none', async () => {
    const desk = await auditedDesk();
    const row = rowAt(desk, slot(desk, 'A'));
    const slots = [slot(desk, 'A', 'right-eye'), -5, 2 ** 45];
    for (const at of slots)
      putBack(desk, { ...row, slot: at, site: 'right-eye', hash: randomBytes(row.hash.length) });
    expect(await findings(desk)).toEqual({
      'template-unaccounted': slots.map((at) => expect.objectContaining({ slot: at })),
    });
  });

  test('faults at both ends of a registry large enough to be shared between threads', async () => {
    const desk = await TestDesk.create();
    const task = { report() {}, signal: new AbortController().signal };
    const filling = { sites: ['left-eye'], keys: [desk.registry.keys.own()] };
    await fillWithSyntheticPeople(desk.session.workspace, 1002, task, filling);
    await desk.become('auditor');
    const [first, last, edge] = [1, 1001, 1000].map(syntheticId);
    putBack(desk, { ...rowAt(desk, slot(desk, last)), hash: rowAt(desk, slot(desk, first)).hash });
    sql(desk, 'DELETE FROM templates WHERE slot IN (?, ?)', slot(desk, first), slot(desk, edge));
    expect(await desk.call('audit.run')).toMatchObject({
      templates: 1000,
      findings: [
        { code: 'template-moved', records: [{ person: last, origin: first }] },
        { code: 'template-missing', records: [{ person: edge }] },
      ],
    });
  });

  test('a template deleted', async () => {
    const desk = await auditedDesk();
    sql(desk, 'DELETE FROM templates WHERE slot = ?', slot(desk, 'V', 'left-index'));
    expect(await findings(desk)).toEqual({
      'template-missing': [expect.objectContaining({ person: 'V', site: 'left-index' })],
    });
  });

  test.for([
    ['revoke.person', { person: 'A', reason: 'Leak' }, 'left-after-revocation'],
    ['revoke.group', { group: 'desk', reason: 'Leak' }, 'left-after-revocation'],
    ['people.erase', { person: 'A' }, 'left-after-erasure'],
  ] as const)('a template left after %s', async ([name, input, code]) => {
    const desk = await auditedDesk('admin');
    const row = rowAt(desk, slot(desk, 'A'));
    await desk.call(name, input);
    await desk.unlock('auditor');
    putBack(desk, row);
    expect(await findings(desk)).toEqual({ [code]: [expect.objectContaining({ slot: row.slot })] });
  });

  test('a revoked key marked as a spare again', async () => {
    const desk = await auditedDesk('admin');
    const { id } = desk.registry.keys.activeIn('camp');
    await desk.call('revoke.group', { group: 'camp', reason: 'Leak' });
    await desk.unlock('auditor');
    sql(desk, `UPDATE keys SET state = 'spare' WHERE id = ?`, id);
    expect(await findings(desk)).toEqual({ 'key-altered': [{ key: id }] });
  });

  test('a person removed with all their templates', async () => {
    const desk = await auditedDesk();
    const { number, uuid } = desk.registry.people.byId('B');
    sql(desk, 'DELETE FROM templates WHERE person = ?', number);
    sql(desk, 'DELETE FROM people WHERE number = ?', number);
    expect(await findings(desk)).toEqual({ 'person-missing': [{ person: uuid }] });
  });

  test('a person given another ID, and a suspension lifted', async () => {
    const desk = await auditedDesk('admin');
    await desk.call('people.suspend', { person: 'B', reason: 'Fraud' });
    await desk.unlock('auditor');
    sql(desk, `UPDATE people SET id = 'Z', folded_id = 'z' WHERE id = 'A'`);
    sql(desk, 'UPDATE people SET suspended = 0');
    expect(await findings(desk)).toEqual({ 'person-altered': [{ person: 'Z' }, { person: 'B' }] });
  });

  test('missing consent', async () => {
    const desk = await auditedDesk();
    sql(desk, 'DELETE FROM consents WHERE person = ?', desk.registry.people.byId('B').number);
    expect(await findings(desk)).toEqual({ 'consent-missing': [{ person: 'B' }] });
  });

  test('people kept past the retention period', async () => {
    const desk = await auditedDesk();
    desk.clockOffset = 1824 * DAY;
    expect(await findings(desk)).toEqual({});
    desk.clockOffset = 1826 * DAY;
    expect((await findings(desk))['retention-passed']).toHaveLength(3);
  });

  test.for([
    ['A', 'left-eye', 'iris', 0],
    ['V', 'left-index', 'vein', 0x11],
  ] as const)(
    'a degenerate template of %s’s %s, although the log lists it',
    async ([id, site, modality, byte]) => {
      const desk = await auditedDesk('admin');
      await storeSigned(desk, id, site, Buffer.alloc(CURRENT[modality].scheme.templateBytes, byte));
      await desk.unlock('auditor');
      expect(await findings(desk)).toMatchObject({ 'template-degenerate': [{ person: id }] });
    },
  );

  test('one image enrolled as two people', async () => {
    const desk = await auditedDesk('admin');
    await desk.enroll('A2', 1, { allowDuplicate: 'A twin' });
    await desk.unlock('auditor');
    expect(await findings(desk)).toEqual({
      'template-shared': [expect.objectContaining({ person: 'A2', origin: 'A' })],
    });
  });

  test('weak parameters', async () => {
    const desk = await auditedDesk();
    sql(
      desk,
      `UPDATE formats SET description = json_set(description, '$.parameters.hashCount', 8) WHERE description LIKE '%dhi%'`,
    );
    expect(await findings(desk)).toEqual({
      'weak-parameters': Array(7).fill(expect.objectContaining({ person: 'V' })),
    });
  });

  test('a weak threshold, and any other policy that the log does not show', async () => {
    const desk = await auditedDesk();
    const { settings } = desk.registry;
    settings.set('policy', { ...settings.policy, falseMatchRate: 0.1, stationImageFiles: true });
    expect(await findings(desk)).toEqual({
      'weak-threshold': [{ name: 'falseMatchRate' }],
      'policy-altered': [{ name: 'stationImageFiles' }],
    });
  });

  test('a group that has used up the spares that cover its people', async () => {
    const desk = await auditedDesk('admin');
    for (let theft = 0; theft < 4; theft++) {
      expect(await findings(desk)).toEqual({});
      await desk.call('revoke.group', { group: 'camp', reason: 'Stolen' });
    }
    await desk.unlock('auditor');
    expect(await findings(desk)).toEqual({
      'no-spare': [expect.objectContaining({ name: 'camp' })],
    });
  });

  test('a desk with no spare at all', async () => {
    const desk = await TestDesk.create();
    sql(desk, `DELETE FROM keys WHERE pool = 'desk' AND state = 'spare'`);
    expect(await findings(desk)).toEqual({ 'no-spare': [{ name: 'desk' }] });
  });

  test('anything else that is stored: a table, column, trigger, setting, field or file', async () => {
    const desk = await auditedDesk();
    const code = randomBytes(1280).toString('hex');
    sql(desk, 'CREATE TABLE images (png BLOB)');
    sql(desk, 'ALTER TABLE sites ADD COLUMN features BLOB');
    sql(desk, 'CREATE TRIGGER keep BEFORE DELETE ON templates BEGIN SELECT RAISE(IGNORE); END');
    sql(desk, `INSERT INTO settings VALUES ('code', ?)`, code);
    sql(desk, `UPDATE people SET name = ? WHERE id = 'A'`, code);
    writeFileSync(join(desk.folder, 'eye.png'), '');
    const found = await findings(desk);
    expect(found['foreign-data'].map(({ name }) => name).sort()).toEqual([
      'images',
      'keep',
      'people',
      'settings.code',
      'sites',
    ]);
    expect(found['foreign-file']).toEqual([{ name: 'eye.png' }]);
  });

  test('a missing index', async () => {
    const desk = await auditedDesk();
    sql(desk, 'DROP INDEX template_heads');
    expect(await findings(desk)).toEqual({ 'database-damaged': [{ name: 'template_heads' }] });
  });

  test('garbage wherever JSON or a site should be, and still finishes', async () => {
    const desk = await auditedDesk();
    sql(desk, `UPDATE settings SET value = '{' WHERE name = 'policy'`);
    sql(desk, `UPDATE formats SET description = number || '['`);
    sql(
      desk,
      `UPDATE log_details SET details = iif(number % 2, '}', '{"added":[7],"destroyed":3,"revokedKeys":1}')`,
    );
    sql(desk, `UPDATE templates SET site = 'nose'`);
    expect(Object.keys(await findings(desk))).toEqual(
      expect.arrayContaining(['log-edited', 'policy-altered', 'template-unaccounted']),
    );
  });
});
