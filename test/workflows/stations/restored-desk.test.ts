import { expect, test } from 'vitest';
import { backUp, expectCleanAudit, restore } from '../../support/backups.ts';
import { refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';

const queuedIds = async (desk) => (await desk.call('queue.list')).queue.map(({ id }) => id);
const idsInBranchLog = ({ registry }) =>
  registry.database.column(
    `SELECT details ->> 'id' AS id FROM peer_log WHERE id IS NOT NULL ORDER BY number`,
  );

/** A backup with three enrollments in its queue. Since then one was erased and one discarded. */
async function deskThatDecidedSince() {
  const desk = await TestDesk.create();
  const branch = await TestStation.paired(desk, 'east', null);
  for (const [at, id] of ['erased', 'discarded', 'waiting'].entries()) {
    await desk.enroll(`A-${at}`, at + 1);
    await branch.enroll(id, at + 1, { take: 1 });
  }
  expect(await branch.report()).toMatchObject({ queued: 3 });
  const backup = await backUp(desk);

  await desk.call('queue.decide', { number: 1, decision: 'accept', reason });
  await desk.call('people.erase', { person: 'erased' });
  await desk.call('queue.decide', { number: 2, decision: 'discard', reason });
  return { desk, branch, backup };
}

test('a restore over the registry does not put someone erased or discarded back in the queue', async () => {
  const { desk, backup } = await deskThatDecidedSince();
  await restore(desk, backup);
  expect(await queuedIds(desk)).toEqual(['waiting']);
  expect(idsInBranchLog(desk)).toEqual(['waiting']);
  await expectCleanAudit(desk);
});

test('on a new computer, a receipt takes someone erased out of the queue', async () => {
  const { branch, backup } = await deskThatDecidedSince();
  await branch.update();
  const desk = (branch.desk = new TestDesk());
  await restore(desk, backup);
  expect(await branch.report()).toMatchObject({ replayed: 1 });
  expect(await queuedIds(desk)).toEqual(['discarded', 'waiting']);
  expect(idsInBranchLog(desk)).toEqual(['discarded', 'waiting']);
  await expectCleanAudit(desk);
});

test.each(['over the registry', 'on a new computer'])(
  'after a restore %s, an old receipt brings back a branch’s work, but nobody revoked or erased',
  async (where) => {
    let desk = await TestDesk.create();
    const branch = await TestStation.paired(desk, 'east', null);
    const backup = await backUp(desk);
    for (const [at, id] of ['kept', 'revoked', 'erased', 'suspended'].entries())
      await branch.enroll(id, at + 1);
    const { file } = await branch.receipt();
    await desk.call('receipt.import', { file });
    await desk.call('revoke.person', { person: 'revoked', reason });
    await desk.call('people.erase', { person: 'erased' });
    await desk.call('people.suspend', { person: 'suspended', reason });
    await branch.update();

    if (where === 'on a new computer') desk = branch.desk = new TestDesk();
    await restore(desk, backup);
    await branch.report();
    expect(await desk.call('receipt.import', { file })).toMatchObject({ enrolled: 1 });
    expect(await desk.verify('kept', 1)).toMatchObject({ outcome: 'match' });
    for (const [at, id] of ['revoked', 'erased', 'suspended'].entries())
      expect(await refusal(desk.verify(id, at + 2)), id).not.toBe('not refused');
    await branch.update();
    expect(await branch.verify('kept', 1)).toMatchObject({ outcome: 'match' });
    await expectCleanAudit(desk);
  },
);
