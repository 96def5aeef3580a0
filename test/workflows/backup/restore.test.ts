import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openRegistry } from '../../../main/store/open.ts';
import {
  backUp,
  contentsOf,
  damageTable,
  expectCleanAudit,
  fill,
  filledDesk,
  flipByte,
  id,
  NEW_PASSPHRASE,
  restore,
} from '../../support/backups.ts';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';

const reason = 'after the backup';
const find = (desk, person) => desk.call('people.find', { person });
const keyOf = (desk, group) => desk.registry.keys.activeIn(group).id;
const addOperator = (desk, name, role = 'officer') =>
  desk.call('operators.add', { name, role, passphrase: PASSPHRASE });
const recover = (desk, recoveryKey) =>
  refusal(desk.call('session.recover', { recoveryKey, operator: 'admin', passphrase: PASSPHRASE }));

function expectDestroyed({ registry }, keyId) {
  const key = registry.keys.all().find((candidate) => candidate.id === keyId);
  expect(key.state).toBe('revoked');
  expect(registry.ring.secrets.keys).not.toHaveProperty(keyId);
  expect(registry.templates.count(key)).toBe(0);
}

describe('over a readable registry', () => {
  test('people still match, and no card from before a loss or a first card comes back', async () => {
    const desk = await TestDesk.create({ spares: 1 });
    const issueCard = async (person, subject) =>
      (await desk.call('cards.issue', { person, captures: [await desk.capture(subject, 0)] })).card;
    await desk.enroll('lost', 1);
    await desk.enroll('first', 2);
    const card = await issueCard('lost', 1);
    const source = await backUp(desk);
    await desk.call('cards.cancel', { person: 'lost', reason });
    await issueCard('first', 2);

    expect((await restore(desk, source)).replayed).toMatchObject({ cards: 2 });
    expect(await find(desk, card)).toBe(null);
    expect(desk.registry.templates.count(desk.registry.keys.spares('stations')[0])).toBe(0);
    expect(await desk.verify('lost', 1)).toMatchObject({ outcome: 'match' });
    expect(await desk.verify('lost', 2)).toMatchObject({ outcome: 'no-match' });
    await expectCleanAudit(desk);
  });

  test('later revocations, erasures, suspensions and limits stay in force', async () => {
    const desk = await filledDesk(7);
    await desk.call('groups.add', { group: 'north' });
    await desk.call('people.suspend', { person: id(6), reason });
    const source = await backUp(desk);

    await fill(desk, 4);
    await desk.call('revoke.person', { person: id(1), reason });
    await desk.call('people.update', { person: id(2), id: 'corrected' });
    await desk.call('consent.withdraw', { person: 'corrected' });
    await desk.call('people.suspend', { person: id(3), reason });
    await desk.call('people.update', {
      person: id(4),
      name: 'Typo',
      validUntil: '2001-01-01',
      groups: [],
    });
    await desk.registry.transact(() =>
      desk.registry.people.setFailures(desk.registry.people.byId(id(5)), 50, 1),
    );
    await desk.call('people.resume', { person: id(6), reason });
    await desk.call('revoke.person', { person: id(8), reason });
    await desk.call('people.suspend', { person: id(9), reason });
    await desk.call('people.erase', { person: id(10) });
    await desk.call('policy.set', { verifySites: 2 });
    await desk.call('consent.setWording', { text: 'Newer wording' });

    expect(await desk.call('backup.plan', source)).toMatchObject({
      replaces: 'readable',
      people: 7,
      lostEnrollments: 2,
      keys: [],
      operators: [],
    });
    expect(await restore(desk, source)).toMatchObject({
      replayed: { keys: 0, revoked: 1, erased: 1, suspended: 1, cards: 0 },
      recoveryKey: null,
    });

    const { people } = await desk.call('people.list', {});
    expect(Object.fromEntries(people.map((person) => [person.id, person.status]))).toEqual({
      [id(1)]: 'revoked',
      [id(3)]: 'suspended',
      [id(4)]: 'enrolled',
      [id(5)]: 'enrolled',
      [id(6)]: 'suspended',
      [id(7)]: 'enrolled',
      [id(8)]: 'revoked',
      [id(9)]: 'suspended',
    });
    expect(await find(desk, id(4))).toMatchObject({
      name: 'Synthetic person 4',
      validUntil: '2001-01-01',
      groups: [],
    });
    expect(await find(desk, id(5))).toMatchObject({ blocked: true });
    const { registry } = desk;
    expect(registry.templates.count(registry.keys.own())).toBe(5);
    expect([id(1), id(8)].map((person) => registry.people.byId(person).issue)).toEqual([1, 1]);
    expect(
      [id(2), 'corrected', id(10)].map((person) => registry.people.nextIssueOf(person)),
    ).toEqual([1, 1, 1]);
    expect(registry.log.ofAction('erased')[0].details).toContain('consent-withdrawn');
    expect(registry.settings.policy.verifySites).toBe(2);
    expect(registry.settings.wording.text).toBe('Newer wording');
    expect(registry.settings.get('restored-at')).toBeGreaterThan(0);
    await expectCleanAudit(desk);
  });

  test('every group keeps the key that its stations hold, and revoked keys stay destroyed', async () => {
    const desk = await filledDesk(2, { spares: 3 });
    await desk.call('groups.add', { group: 'north' });
    const source = await backUp(desk);
    const revoked = [];
    await desk.call('groups.add', { group: 'south' });
    for (const group of ['north', 'north', 'north', 'desk']) {
      revoked.push(keyOf(desk, group));
      await desk.call('revoke.group', { group, reason, confirm: true });
    }
    const active = ({ registry: { keys } }) =>
      ['desk', 'north', 'south'].map((group) => [
        keys.activeIn(group).id,
        keys.bitsOf(keys.activeIn(group)),
      ]);
    const before = active(desk);

    await restore(desk, source);
    expect(active(desk)).toEqual(before);
    for (const key of revoked) expectDestroyed(desk, key);
    expect(desk.registry.templates.count(desk.registry.keys.own())).toBe(2);
    expect((await desk.call('audit.run')).findings.map(({ code }) => code)).toEqual(['no-spare']);
  });

  test('after a compromised desk, everyone must still enroll again', async () => {
    const desk = await filledDesk(2);
    const old = desk.registry.keys.live();
    const source = await backUp(desk);
    await desk.call('revoke.everything', { reason, confirm: true });
    const deskKey = keyOf(desk, 'desk');

    expect((await restore(desk, source)).replayed.keys).toBe(old.length);
    for (const key of old) expectDestroyed(desk, key.id);
    expect(keyOf(desk, 'desk')).toBe(deskKey);
    expect(await find(desk, id(1))).toMatchObject({ status: 'registered', sites: [] });
    await expectCleanAudit(desk);
  });

  test('only those who could unlock before it can unlock after it', async () => {
    const desk = await filledDesk(1);
    for (const name of ['left', 'leaked']) await addOperator(desk, name);
    const source = await backUp(desk);
    const oldDatabaseKey = desk.registry.ring.databaseKeys[0];
    await addOperator(desk, 'joined', 'auditor');
    await desk.call('operators.disable', { name: 'left' });
    await desk.call('operators.reset', { name: 'leaked', passphrase: NEW_PASSPHRASE });
    const { recoveryKey: currentRecoveryKey } = await desk.call('operators.replaceRecoveryKey');

    expect(await refusal(restore(desk, source))).toBe('current-recovery-key-needed');
    await restore(desk, { ...source, currentRecoveryKey });
    await expectCleanAudit(desk);
    expect(desk.registry.ring.databaseKeys).not.toContain(oldDatabaseKey);
    expect(await refusal(desk.unlock('left'))).toBe('wrong-passphrase');
    expect(await refusal(desk.unlock('leaked'))).toBe('wrong-passphrase');
    expect(await desk.unlock('leaked', NEW_PASSPHRASE)).toMatchObject({ role: 'officer' });
    expect(await desk.unlock('joined')).toMatchObject({ role: 'auditor' });
    expect(await recover(desk, source.recoveryKey)).toBe('wrong-recovery-key');
    expect(await recover(desk, currentRecoveryKey)).toBe('not refused');
  });

  test('the replaced registry is set aside whole, and an erasure lists it with every backup', async () => {
    const desk = await filledDesk(1);
    const source = await backUp(desk, 'first');
    await fill(desk, 1);
    const later = await backUp(desk, 'second');
    const { setAside } = await restore(desk, source);

    const { registry } = await openRegistry(setAside, { recoveryKey: desk.recoveryKey }, 0);
    expect(registry.people.count()).toBe(2);
    await registry.close();
    const { backups } = await desk.call('people.erase', { person: id(1) });
    expect(backups.map(({ file }) => file)).toEqual([source.file, later.file, setAside]);
  });

  test('whatever was done and whichever backups are restored, no access that was taken away returns', async () => {
    const person = fc.integer({ min: 1, max: 4 }).map(id);
    const step = fc.oneof(
      fc.tuple(fc.constantFrom('revoke.person', 'people.suspend', 'people.erase'), person),
      fc.tuple(fc.constant('revoke.group'), fc.constantFrom('desk', 'north')),
      { weight: 2, arbitrary: fc.tuple(fc.constant('backup')) },
      fc.tuple(fc.constant('restore'), fc.nat(5)),
    );
    const history = fc.array(step, { minLength: 6, maxLength: 10 });
    await fc.assert(
      fc.asyncProperty(history, fc.nat(5), async (steps, last) => {
        const desk = await filledDesk(4, { spares: 2 });
        await desk.call('groups.add', { group: 'north' });
        const sources = [await backUp(desk, '0')];
        const done = [];
        for (const [call, subject] of [...steps, ['restore', last]]) {
          if (call === 'backup') sources.push(await backUp(desk, String(sources.length)));
          else if (call === 'restore') await restore(desk, sources[subject % sources.length]);
          else if (call === 'revoke.group') {
            done.push([call, keyOf(desk, subject)]);
            await desk.call(call, { group: subject, reason, confirm: true });
          } else if (await find(desk, subject)) {
            done.push([call, subject]);
            await desk.call(call, { person: subject, ...(call !== 'people.erase' && { reason }) });
          }
        }
        for (const [call, subject] of done) {
          const now = desk.registry.people.byId(subject);
          if (call === 'revoke.group') expectDestroyed(desk, subject);
          if (call === 'people.erase') expect(now).toBeUndefined();
          if (call === 'revoke.person' && now) expect(now.status).toBe('revoked');
          if (call === 'people.suspend' && now) expect(now.suspended).toBe(true);
        }
        for (const untouched of [1, 2, 3, 4].map(id).filter((one) => !done.flat().includes(one)))
          expect(await find(desk, untouched)).not.toBe(null);
        const { findings } = await desk.call('audit.run');
        expect(findings.filter(({ code }) => code !== 'no-spare')).toEqual([]);
        await desk.session.close();
      }),
      { seed: 5, numRuns: 6 },
    );
  });
});

describe('on a new machine', () => {
  test('the date is stated, and each key must be kept or revoked', async () => {
    const lost = await filledDesk(2, { spares: 2 });
    await lost.call('groups.add', { group: 'north' });
    const source = await backUp(lost);
    const stolen = keyOf(lost, 'north');

    const desk = new TestDesk();
    const plan = await desk.call('backup.plan', source);
    expect(plan).toMatchObject({ replaces: 'nothing', people: 2, lostEnrollments: null });
    expect(Math.abs(plan.madeAt - Date.now())).toBeLessThan(600_000);
    const ids = plan.keys.map((key) => key.id);
    expect(ids).toEqual(lost.registry.keys.live().map((key) => key.id));
    expect(await refusal(restore(desk, source, { keepKeys: ids.slice(1) }))).toBe(
      'keys-unconfirmed',
    );
    expect(await refusal(restore(desk, source, { keepKeys: ids, revokeKeys: [stolen] }))).toBe(
      'keys-unconfirmed',
    );
    expect(await refusal(restore(desk, source, { revokeKeys: ['00000000'] }))).toBe(
      'backup-key-unknown',
    );
    expect(await desk.call('session.status')).toMatchObject({ state: 'absent' });

    const keepKeys = ids
      .filter((key) => key !== stolen)
      .map((key) => key.slice(0, 8).toUpperCase());
    expect(await restore(desk, source, { keepKeys, revokeKeys: [stolen] })).toMatchObject({
      setAside: null,
    });
    expectDestroyed(desk, stolen);
    expect(desk.registry.templates.count(desk.registry.keys.activeIn('north'))).toBe(2);
  });

  test('the recovery key is replaced, and only the operators vouched for can unlock', async () => {
    const lost = await filledDesk(1);
    for (const name of ['Stayed', 'left']) await addOperator(lost, name);
    const source = await backUp(lost);

    const desk = new TestDesk();
    expect(await refusal(restore(desk, source, { keepOperators: ['nobody'] }))).toBe(
      'operator-unknown',
    );
    expect(await refusal(restore(desk, source, { passphrase: 'password' }))).toBe(
      'weak-passphrase',
    );
    const answers = {
      operator: 'successor',
      passphrase: NEW_PASSPHRASE,
      keepOperators: ['stayed'],
    };
    const { recoveryKey } = await restore(desk, source, answers);
    await expectCleanAudit(desk);
    expect((await desk.call('backup.status')).due).toBe('recovery-key-replaced');
    expect(await refusal(desk.unlock('stayed'))).toBe('not refused');
    expect(await refusal(desk.unlock('left'))).toBe('wrong-passphrase');
    expect(await refusal(desk.unlock('admin'))).toBe('wrong-passphrase');
    expect(await recover(desk, source.recoveryKey)).toBe('wrong-recovery-key');
    expect(await recover(desk, recoveryKey)).toBe('not refused');
  });

  test('another registry in the folder is set aside, but only with its own recovery key', async () => {
    const source = await backUp(await filledDesk(2));
    const desk = await filledDesk(1);
    expect(await refusal(restore(desk, source))).toBe('current-recovery-key-needed');
    const { setAside, people } = await restore(desk, {
      ...source,
      currentRecoveryKey: desk.recoveryKey,
    });
    expect(people).toBe(2);
    expect(readdirSync(setAside).sort()).toEqual(['keyring.json', 'registry.db']);
  });
});

describe('over a damaged registry', () => {
  async function afterLosses() {
    const desk = await filledDesk(2);
    await addOperator(desk, 'left');
    const source = await backUp(desk);
    const stolen = keyOf(desk, 'desk');
    await desk.call('revoke.group', { group: 'desk', reason });
    await desk.call('revoke.person', { person: id(1), reason });
    await desk.call('operators.disable', { name: 'left' });
    await desk.session.workspace.wiper.finish();
    return { desk, source, stolen };
  }

  test.for(['templates', 'log', 'log_details'])(
    'damage to %s hides no revocation',
    async (table) => {
      const { desk, source, stolen } = await afterLosses();
      await damageTable(desk, table);
      expect((await restore(desk, source)).replayed).toMatchObject({ keys: 1, revoked: 1 });
      expectDestroyed(desk, stolen);
    },
  );

  test.for([
    ['a damaged table of people', (desk) => damageTable(desk, 'people')],
    [
      'a damaged first page',
      (desk) => desk.session.close().then(() => flipByte(join(desk.folder, 'registry.db'), 200)),
    ],
    [
      'no database',
      (desk) => desk.session.close().then(() => rmSync(join(desk.folder, 'registry.db'))),
    ],
  ])(
    'with %s, the key ring still tells of revoked keys and disabled operators',
    async ([, damage]) => {
      const { desk, source, stolen } = await afterLosses();
      await damage(desk);
      const plan = await desk.call('backup.plan', source);
      expect(plan).toMatchObject({ replaces: 'damaged', operators: [] });
      expect(plan.keys.map((key) => key.id)).not.toContain(stolen);
      await restore(desk, source);
      expectDestroyed(desk, stolen);
      expect(await refusal(desk.unlock('left'))).toBe('wrong-passphrase');
    },
  );

  test('with a damaged key ring, everything is asked, and the files are kept', async () => {
    const { desk, source, stolen } = await afterLosses();
    await desk.call('session.lock');
    writeFileSync(join(desk.folder, 'keyring.json'), '{"form');
    const before = contentsOf(desk.folder);
    expect((await desk.call('backup.plan', source)).keys.map((key) => key.id)).toContain(stolen);
    const { setAside, recoveryKey } = await restore(desk, source);
    expect(recoveryKey).not.toBe(null);
    expect(contentsOf(setAside)).toEqual(before);
    await expectCleanAudit(desk);
  });
});

test('a restore that is refused or cancelled changes nothing', async () => {
  const desk = await filledDesk(2);
  await addOperator(desk, 'officer');
  const source = await backUp(desk);
  const damaged = await backUp(desk, 'damaged');
  flipByte(damaged.file, -1);
  await desk.call('session.lock');
  const before = contentsOf(desk.folder);

  expect(await refusal(restore(desk, damaged))).toBe('backup-damaged');
  expect(await refusal(restore(desk, source, { confirm: false }))).toBe('restore-unconfirmed');
  expect(await refusal(restore(desk, source, { operator: 'officer' }))).toBe('operator-exists');
  expect(await refusal(restore(desk, { ...source, recoveryKey: 'ABCD' }))).toBe('backup-wrong-key');
  for (const stage of ['checking-backup', 'replaying', 'changing-storage-keys']) {
    desk.session.options.emit = (event) => event.progress?.stage === stage && desk.session.cancel();
    expect(await refusal(restore(desk, source))).toBe('cancelled');
  }
  expect(contentsOf(desk.folder)).toEqual(before);
  expect(existsSync(join(desk.folder, 'registry.restoring'))).toBe(false);

  const { registry } = await openRegistry(desk.folder, { recoveryKey: desk.recoveryKey }, 0);
  expect(await refusal(restore(desk, source))).toBe('registry-in-use');
  await registry.close();
});
