import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filledDesk, id, NEW_PASSPHRASE } from '../support/backups.ts';
import { TestCli } from '../support/cli.ts';

test('a backup is made, checked, and restored over its registry and on a new machine', async () => {
  const desk = await filledDesk(2, { spares: 1 });
  const cli = await TestCli.at(desk);
  cli.env = { VEILMARK_RECOVERY_KEY: desk.recoveryKey, VEILMARK_NEW_PASSPHRASE: NEW_PASSPHRASE };
  const file = join(cli.scratch, 'stick');
  expect(await cli.run('backup make stick')).toMatchObject({ exit: 0, file, people: 2 });
  expect((await cli.text('backup list')).stdout).toContain(file);
  expect((await cli.text('backup check stick')).stdout).toMatch(/sound.*2 people/);

  await desk.unlock();
  await desk.call('revoke.person', { person: id(1), reason: 'left' });
  const { recoveryKey } = await desk.call('operators.replaceRecoveryKey');
  await desk.call('session.lock');
  const current = { VEILMARK_CURRENT_RECOVERY_KEY: recoveryKey };
  expect(await cli.run('backup restore stick', current)).toMatchObject({
    exit: 2,
    error: { code: 'restore-unconfirmed' },
  });
  expect(await cli.run('backup restore stick --confirm', current)).toMatchObject({
    exit: 0,
    replayed: { revoked: 1 },
    recoveryKey: null,
  });

  const refused = await cli.text('backup restore stick --registry new');
  expect(refused.status).toBe(2);
  const [first, ...others] = [...refused.stderr.matchAll(/^ {2}([0-9a-f]{8}) /gm)].map(
    ([, key]) => key,
  );
  const restored = await cli.run(
    `backup restore stick --registry new --revoke-key ${first} --keep-key ${others.join()}`,
  );
  expect(restored).toMatchObject({
    exit: 0,
    people: 2,
    replayed: { keys: 1 },
    recoveryKey: expect.any(String),
  });
  expect(
    await cli.run('audit --registry new', { VEILMARK_PASSPHRASE: NEW_PASSPHRASE }),
  ).toMatchObject({ exit: 0, findings: [] });
});
