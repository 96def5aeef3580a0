import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { syntheticFile } from '../support/images.ts';

test('unlinkability gives the worst D_sys over the linkages, and an HTML report', async () => {
  const cli = new TestCli();
  for (let at = 0; at < 8; at++)
    syntheticFile(join(cli.scratch, 'set', `s${at % 4}`), 'left-eye', at % 4, at);
  const command = 'lab unlinkability set --modality iris --scheme ifo --set hashCount=100';
  const { exit, dSys, sections } = await cli.run(`${command} --report lab.html`);
  expect(exit).toBe(0);
  expect(dSys).toBeGreaterThan(0.9);
  expect(dSys).toBe(Math.max(...sections[0].tables[0].rows.flatMap((row) => row.slice(1, 3))));
  expect(readFileSync(join(cli.scratch, 'lab.html'), 'utf8')).toContain('ifo hashCount=100');
  expect(readdirSync(cli.scratch).sort()).toEqual(['lab.html', 'set']);
});

test('results are printed as tables, for any parameters', async () => {
  const { stdout } = await new TestCli().text(
    'lab attacks --modality vein --scheme grp-dhi --set directionCount=64 --set threshold=.38',
  );
  expect(stdout).toMatch(/Brute force +3,000\n/);
  expect(stdout).toMatch(/False accept, on chosen entries +1,140\n/);
});

test.for([
  ['lab thesis --modality vein', 'not-for-modality'],
  ['lab accuracy --modality iris --set hashCount', 'usage'],
  ['lab independence --subjects 2', 'invalid-input'],
  ['lab independence --report nowhere/lab.html', 'file-missing'],
])('“%s” is refused as %s', async ([command, code]) => {
  expect(await new TestCli().run(command)).toMatchObject({ exit: 2, error: { code } });
});
