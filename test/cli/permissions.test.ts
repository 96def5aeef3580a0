import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createCli, runCommand } from '../../main/cli/run.ts';
import { ROLES } from '../../shared/roles.ts';
import { PASSPHRASE, TestDesk } from '../support/desk.ts';
import { mayAct } from '../support/permissions.ts';

/** The least role for each. They name nothing that exists, so those let in change little. */
const COMMANDS = {
  operator: [
    'operator passphrase',
    'group list',
    'keys list',
    'policy list',
    'consent wording',
    'backup list',
  ],
  auditor: ['operator list', 'audit', 'audit log', 'audit templates', 'audit template 1'],
  verifier: [
    'verify --person x --site left-eye --sensor none:x',
    'identify --site left-eye --sensor none:x',
    'people list',
    'sensors list',
    'sensors test none:x --site left-eye',
    'station status',
    'station unblock --reason x',
    'bundle import FILE',
    'receipt export FILE',
  ],
  officer: [
    'enroll --person y --consent --site left-eye --exception x',
    'stop-duplicate x --reason x',
    'decide accept --person x --reason x',
    'revoke --person x --reason x',
    'card issue --person x --site left-eye --sensor none:x',
    'card cancel --person x --reason x',
    'people show x',
    'people import FILE',
    'people export FILE --person x',
    'people update x',
    'people suspend x --reason x',
    'people resume x --reason x',
    'consent refuse x',
    'consent withdraw x',
    'sensors pilot none:x --site left-eye',
    'station list',
    'station pending',
    'station log x',
    'bundle export FILE --station x',
    'receipt import FILE',
    'queue list',
  ],
  administrator: [
    'operator add x --role officer',
    'operator disable x',
    'operator reset x',
    'operator new-recovery-key',
    'revoke --group x --reason x',
    'revoke --everything --reason x',
    'group add all',
    'keys add-spare',
    'people export FILE',
    'people unblock x --reason x',
    'people erase x',
    'people erase-expired',
    'policy set verifySites 1',
    'consent wording --set x',
    'sensors approve none:x',
    'sensors withdraw none:x',
    'sensors sbi on --ports PORT',
    'sensors sbi off',
    'station request FILE',
    'station approve FILE --name x --group x --code x',
    'station retire x',
    'station retire x --stolen',
    'station breach x',
    'queue decide 1 accept --reason x',
    'backup make FILE',
  ],
};

/** These open no registry, make a new one, or take the recovery key in place of a passphrase. */
const WITHOUT_OPERATOR =
  /^(init|station init|operator recover|backup (check|restore)|evaluate|lab .*|bench)$/;

const listed = Object.entries(COMMANDS).flatMap(([least, lines]) =>
  lines.map((line) => ({ least, line })),
);

const leaves = ({ commands }, path = []) =>
  commands.length > 0
    ? commands.flatMap((command) => leaves(command, [...path, command.name()]))
    : [path.join(' ')];

/** In this process, since several hundred launches would take minutes. */
async function errorCodeOf(args) {
  let printed;
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => (printed = text));
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await runCommand([...args, '--json']);
  vi.restoreAllMocks();
  process.exitCode = 0;
  return JSON.parse(printed).error?.code;
}

afterEach(() => vi.unstubAllEnvs());

test('the table names every command', () => {
  const unlisted = leaves(createCli([]).program).filter(
    (name) => !WITHOUT_OPERATOR.test(name) && !listed.some(({ line }) => line.startsWith(name)),
  );
  expect(unlisted).toEqual([]);
});

test.each([...ROLES, null])('every command answers %s as the table says', async (role) => {
  const desk = await TestDesk.create();
  if (role) await desk.become(role);
  await desk.call('session.lock');
  const file = join(desk.scratch, 'file');
  writeFileSync(file, '');
  await using ownServer = createServer().listen(0, '127.0.0.1');
  await once(ownServer, 'listening');
  const { port } = ownServer.address();
  vi.stubEnv('VEILMARK_PASSPHRASE', role ? PASSPHRASE : '');
  vi.stubEnv('VEILMARK_NEW_PASSPHRASE', 'weak');

  const wrong = [];
  for (const { least, line } of listed) {
    const args = line.split(' ').map((word) => ({ FILE: file, PORT: `${port}` })[word] ?? word);
    const code = await errorCodeOf([...args, '--registry', desk.folder, '--operator', `${role}`]);
    const expected = !role ? 'secret-needed' : mayAct(role, least) ? 'let in' : 'not-permitted';
    const refusals = ['secret-needed', 'not-permitted', 'usage', 'internal'];
    if ((refusals.includes(code) ? code : 'let in') !== expected) wrong.push(`${line}: ${code}`);
  }
  expect(wrong).toEqual([]);
});
