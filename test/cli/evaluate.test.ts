import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { syntheticFile } from '../support/images.ts';

function withImages(site) {
  const cli = new TestCli();
  for (let at = 0; at < 9; at++)
    syntheticFile(join(cli.scratch, 'set', `s${at % 3}`), site, at % 3, at);
  return cli;
}

test('evaluate needs no registry, and gives rates as fractions and scores as CSV', async () => {
  const cli = withImages('left-eye');
  const result = await cli.run('evaluate set --modality iris --scores scores.csv');
  expect(result).toMatchObject({
    exit: 0,
    eer: 0,
    fnmrAtFmr1e4: 0,
    failedToExtract: 0,
    fmrAtDefault: 0,
    fnmrAtDefault: 0,
    retakeRate: 0,
    confidence95: { eer: [0, 0] },
  });
  expect(result.msPerImage).toBeGreaterThan(0);
  const lines = readFileSync(join(cli.scratch, 'scores.csv'), 'utf8').trim().split('\n');
  expect(lines).toHaveLength(1 + 36);
  expect(lines[0]).toBe('reference,probe,score');
  expect(lines[1]).toMatch(/^s0\/left-eye-0-0\.png,s0\/left-eye-0-3\.png,[01]\.\d+$/);
  expect(existsSync(cli.folder)).toBe(false);
});

test('the summary is readable, and the vein paper’s protocol pairs only first samples', async () => {
  const cli = withImages('left-index');
  const { stdout } = await cli.text('evaluate set --modality Vein --protocol vein-paper');
  expect(stdout).toContain('9 images of 3 fingers: 9 mated and 3 non-mated pairs');
  expect(stdout).toMatch(/Equal error rate +0\.00% +0\.00% – 0\.00%/);
});

test.for([
  ['evaluate .', 'usage', '--modality'],
  ['evaluate . --modality iris --enroll-samples 0', 'usage', '1, 2, 3'],
  ['evaluate . --modality iris --scheme grp-dhi', 'unknown-scheme', 'padded-ifo'],
  ['evaluate . --modality iris', 'too-few-images', 'no images'],
])('“%s” is refused as %s', async ([command, code, hint]) => {
  expect(await new TestCli().run(command)).toEqual({
    exit: 2,
    error: { code, message: expect.stringContaining(hint) },
  });
});
