import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { TestDesk } from '../support/desk.ts';
import { encodePng } from '../support/images.ts';

const OTHER = 'violet anchor pebble orchard';
const refused = (code) => ({ exit: 2, error: { code, message: expect.any(String) } });

test('init makes a registry once, and shows its recovery key', async () => {
  const cli = new TestCli();
  expect(await cli.run('people list')).toMatchObject(refused('registry-absent'));
  const weak = await cli.run('init', { VEILMARK_PASSPHRASE: 'password' });
  expect(weak).toMatchObject(refused('weak-passphrase'));
  expect(existsSync(join(cli.folder, 'registry.db'))).toBe(false);

  const { exit, recoveryKey } = await cli.run('init --spares 2 --operator chief');
  expect(exit).toBe(0);
  expect(await cli.run('init')).toMatchObject(refused('registry-exists'));

  const secrets = { VEILMARK_RECOVERY_KEY: recoveryKey, VEILMARK_NEW_PASSPHRASE: OTHER };
  expect((await cli.run('operator recover --operator chief', secrets)).exit).toBe(0);
  const { keys } = await cli.run('keys list', {
    VEILMARK_OPERATOR: 'chief',
    VEILMARK_PASSPHRASE: OTHER,
  });
  expect(keys).toHaveLength(4);
});

test('a person is enrolled, verified, revoked and enrolled again, each with its exit status', async () => {
  const cli = await TestCli.create();
  const eye = (subject, ...takes) =>
    `--site left-eye ${takes.map((take) => cli.image(subject, take)).join(' ')}`;
  const enroll = `enroll --person 007 --name Zoë --consent ${eye(1, 0, 2)}`;
  const verify = `verify --person 007 ${eye(1, 1)}`;

  expect(await cli.run(enroll)).toMatchObject({ exit: 0, outcome: 'enrolled' });
  const { exit, outcome, score, threshold } = await cli.run(verify);
  expect([exit, outcome, score > threshold]).toEqual([0, 'match', true]);
  expect(await cli.text(`verify --person 007 ${eye(2, 1)}`)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^NO MATCH: not 007 Zoë/),
  });
  const candidates = [{ person: '007', score: expect.any(Number) }];
  expect(await cli.run(`identify ${eye(1, 1)}`)).toMatchObject({ exit: 0, candidates });
  expect(await cli.run(`enroll --person 8 --consent ${eye(1, 1)}`)).toMatchObject({
    exit: 2,
    outcome: 'duplicate',
    candidates,
  });

  expect(await cli.run('revoke --person 007 --reason Left')).toEqual({ exit: 0, revoked: 6 });
  expect(await cli.run(verify)).toMatchObject(refused('person-revoked'));
  expect(await cli.run(`identify ${eye(1, 1)}`)).toMatchObject({ exit: 1, candidates: [] });
  expect((await cli.run(enroll)).outcome).toBe('enrolled');
  expect((await cli.run('revoke --group desk --reason Leak')).revoked).toBe(1);
  expect((await cli.run(verify)).outcome).toBe('match');
});

test('an officer adds a finger with a proof, and a card is issued and scanned', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  await desk.become('officer');
  const cli = await TestCli.at(desk);
  cli.env = { VEILMARK_OPERATOR: 'officer' };
  const [eye, finger] = [cli.image(1), cli.image(1, 0, 'left-index')];
  const add = `enroll --person 1 --consent --site Left_Index ${finger}`;
  expect(await cli.run(add)).toMatchObject(refused('proof-needed'));
  expect((await cli.run(`${add} --proof ${eye} --proof-site left-eye`)).outcome).toBe('enrolled');

  const both = `--person 1 --site left-eye ${eye} --site left-index ${finger}`;
  const { card } = await cli.run(`card issue ${both}`);
  expect((await cli.run(`verify --card ${both}`, { VEILMARK_CARD: card })).outcome).toBe('match');
});

test('bad input gets its cause, as JSON too, and a poor image is a retake', async () => {
  const cli = await TestCli.create();
  const blank = { width: 320, height: 280, pixels: new Uint8Array(320 * 280) };
  writeFileSync(join(cli.scratch, 'blank.png'), encodePng(blank));
  writeFileSync(join(cli.scratch, 'notes.png'), 'not an image');
  const enroll = 'enroll --person 1 --consent --site left-eye';

  expect(await cli.run(`${enroll} ${cli.image(1)} blank.png`)).toMatchObject({
    exit: 3,
    outcome: 'retake',
    file: 'blank.png',
  });
  const refusals = {
    [`${enroll} notes.png`]: 'image-format',
    [`${enroll} missing.png`]: 'file-missing',
    'enroll --person 1 --site left-eye blank.png': 'consent-needed',
    'identify --site nose blank.png': 'usage',
    'revoke --reason None': 'revoke-what',
    'policy set samplesPerSite many': 'usage',
    'policy set falseMatchRate 0.5': 'invalid-input',
    'people list --operator nobody': 'wrong-passphrase',
    frobnicate: 'usage',
  };
  for (const [command, code] of Object.entries(refusals))
    expect(await cli.run(command), command).toMatchObject(refused(code));
  expect(await cli.run('people list', { VEILMARK_PASSPHRASE: '' })).toMatchObject(
    refused('secret-needed'),
  );
  expect(await cli.text('people show 1 --language ar')).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^\p{Script=Arabic}/u),
  });
});

test('a roster is imported, corrected, listed and erased', async () => {
  const cli = await TestCli.create();
  const write = (text) => writeFileSync(join(cli.scratch, 'roster.csv'), text);
  write('ID;Name\n001;Ada\n001;Bo\n;Cy\n');
  expect(await cli.run('people import roster.csv')).toMatchObject({
    ...refused('roster-has-problems'),
    problems: [{ line: 3 }, { line: 4 }],
  });
  write('ID;Name\n001;Ada\n002;Bo\u202Ekips\n');
  expect((await cli.run('people import roster.csv')).added).toBe(2);
  expect((await cli.text('people list')).stdout).toMatch(/^002 +Bo\uFFFDkips/m);
  await cli.run('people update 001 --valid-until 31.1.2030 --groups none');
  expect((await cli.run('people erase 002')).erased).toBe(1);
  expect((await cli.run('people list')).people).toMatchObject([
    { id: '001', name: 'Ada', validUntil: '2030-01-31', groups: [] },
  ]);
});

test('settings are read as people type them', async () => {
  const cli = await TestCli.create();
  await cli.run('policy set station-image-files Yes');
  await cli.run('policy set falseMatchRate 1e-6');
  expect((await cli.run('policy set enrollSites left-eye,Right-Index')).policy).toMatchObject({
    stationImageFiles: true,
    falseMatchRate: 1e-6,
    enrollSites: ['left-eye', 'right-index'],
  });
});
