import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { TestDesk } from '../support/desk.ts';

test('an auditor’s audit exits with 0 while the registry is sound, and with 1 on a finding', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A', 1);
  await desk.become('auditor');
  const cli = await TestCli.at(desk);
  cli.env = { VEILMARK_OPERATOR: 'auditor' };

  const sound = await cli.run('audit --report first.html --report first.CSV');
  expect(sound).toMatchObject({ exit: 0, findings: [], people: 1 });
  expect(readFileSync(join(cli.scratch, 'first.CSV'), 'utf8')).toContain(sound.checkpoint);
  expect(await cli.run('audit log --by admin --action enrolled')).toMatchObject({
    entries: [{ person: 'A' }],
  });
  const { templates } = await cli.run('audit templates --person a --key desk');
  expect((await cli.text(`audit template ${templates[0].slot}`)).stdout).toMatch(
    /padded-ifo[^]*Enrolled/,
  );

  await desk.unlock('auditor');
  desk.registry.database.run('DELETE FROM consents');
  await desk.call('session.lock');
  const { status, stdout } = await cli.text('audit --against first.html');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Warning: Enrolled people have no recorded consent \(1 record\)\n.*\nPerson\nA\n/,
  );
  expect(stdout).toContain(`earlier checkpoint ${sound.checkpoint}`);
  expect(await cli.run('audit --report a.pdf')).toMatchObject({
    exit: 2,
    error: { code: 'pdf-needs-window' },
  });
});
