import { expect, onTestFinished, test } from 'vitest';
import { backUp, expectCleanAudit, filledDesk, id, restore } from '../support/backups.ts';
import { DAY, refusal, TestDesk } from '../support/desk.ts';

test('a worker that crashes during an enrollment stores nothing, and the next try works', async () => {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  const desk = await TestDesk.create({ spares: 1 });

  const { engine } = desk.session.workspace;
  const { protect } = engine;
  engine.protect = (...args) => {
    engine.protect = protect;
    for (const worker of workers) void worker.terminate();
    return protect(...args);
  };
  expect(await refusal(desk.enroll('P-1', 1))).toBe('worker-crashed');
  expect(await desk.call('people.counts')).toMatchObject({ people: 0 });

  expect(await desk.enroll('P-1', 1)).toMatchObject({ outcome: 'enrolled' });
  expect(await desk.identify(1)).toMatchObject({ outcome: 'match' });
  await expectCleanAudit(desk);
});

test('a clock that jumps by decades either way erases nobody, and confuses no log or restore', async () => {
  const desk = await filledDesk(3);
  desk.clockOffset = 30 * 365 * DAY;
  await desk.unlock();
  const source = await backUp(desk);
  desk.clockOffset = -30 * 365 * DAY;
  await desk.unlock();
  await desk.call('revoke.person', { person: id(1), reason: 'dated before the backup' });

  desk.clockOffset = 0;
  expect((await restore(desk, source)).replayed).toMatchObject({ revoked: 1 });
  expect(await desk.call('people.counts')).toEqual({ people: 3, enrolled: 2, pastRetention: 0 });
  expect((await desk.call('backup.status')).due).toBe('overdue');
  await expectCleanAudit(desk);
});
