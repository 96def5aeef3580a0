import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../support/backups.ts';
import { runVictim } from '../support/crashes/run-victim.ts';
import { prepare, requireWhole, SCENARIOS } from '../support/crashes/scenarios.ts';
import { scratchFolder } from '../support/desk.ts';

const NOBODY = 65534;

describe.skipIf(process.platform === 'win32')('a disk that takes no more', () => {
  test.for([
    { name: 'rekeying', fileLimitKb: 32, acknowledged: 0 },
    // The first is committed, and there is then no room to encrypt the database anew.
    { name: 'disabling', fileLimitKb: 200, acknowledged: 1 },
    { name: 'restoring', fileLimitKb: 200, acknowledged: 0 },
  ])(
    '$name with $fileLimitKb kB of room says so, and holds just what it acknowledged',
    async ({ name, fileLimitKb, acknowledged }) => {
      const folder = scratchFolder();
      await prepare(SCENARIOS[name], folder);
      expect(await runVictim(name, folder, { fileLimitKb })).toMatchObject({
        refused: expect.stringMatching(/^disk-(full|fault)$/),
        acknowledged,
      });
      const names = readdirSync(folder, { recursive: true });
      expect(names.filter((file) => /partial|restoring/.test(file))).toEqual([]);
      expect(await requireWhole(SCENARIOS[name], folder, acknowledged)).toBe(acknowledged);
    },
  );

  test('a file that only partly fits does not take the old one’s place', () => {
    const folder = scratchFolder();
    const file = join(folder, 'keyring.json');
    writeFileSync(file, 'old');
    const write = `
      const { writeDurably } = await import(${JSON.stringify(import.meta.resolve('../../main/store/files.ts'))});
      try { writeDurably(process.argv[1], 'x'.repeat(4000)); } catch ({ code }) { console.log(code); }`;
    const command = [process.execPath, '--input-type=module', '--eval', write, file];
    const said = execFileSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...command]);
    expect(String(said).trim()).toBe('EFBIG');
    expect(readFileSync(file, 'utf8')).toBe('old');
    expect(readdirSync(folder)).toEqual(['keyring.json']);
  });

  test.for([
    ['a read-only folder', 0o500, 0o600],
    ['read-only files', 0o700, 0o400],
  ])(
    '%s: it says so, changes nothing, and works again once it may write',
    async ([, folderMode, fileMode]) => {
      const folder = scratchFolder();
      const registry = join(folder, 'registry');
      await prepare(SCENARIOS.revoking, folder);
      const before = contentsOf(registry);
      const user = process.getuid() === 0 ? NOBODY : undefined;
      const files = readdirSync(registry).map((name) => join(registry, name));
      if (user) for (const path of [folder, registry, ...files]) chownSync(path, user, user);
      const permit = (toFolder, toFiles) => {
        chmodSync(registry, toFolder);
        for (const file of files) chmodSync(file, toFiles);
      };

      permit(folderMode, fileMode);
      const run = await runVictim('revoking', folder, { user });
      permit(0o700, 0o600);
      expect(run.refused).toBe('no-access');
      expect(contentsOf(registry)).toEqual(before);
      expect(await requireWhole(SCENARIOS.revoking, folder, 0)).toBe(0);
    },
  );
});
