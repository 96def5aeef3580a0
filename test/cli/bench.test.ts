import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';

test('the benchmark needs no registry, finds its people among the synthetic ones and leaves no file', async () => {
  const cli = new TestCli();
  cli.env = { TMPDIR: join(cli.scratch, 'tmp'), VEILMARK_PASSPHRASE: '' };
  mkdirSync(cli.env.TMPDIR);

  const result = await cli.run('bench --people 300');
  expect(result).toMatchObject({ exit: 0, people: 300, found: result.searches });
  for (const name of ['irisSearchMs', 'veinSearchMs', 'dhiTokenMs', 'dhiHashMs', 'irisCompareMs'])
    expect(result[name], name).toBeGreaterThan(0);
  expect(readdirSync(cli.scratch, { recursive: true })).toEqual(['tmp']);
  expect(await cli.run('bench --people 0')).toMatchObject({
    exit: 2,
    error: { code: 'bench-size' },
  });
});
