import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runExperiment } from '../../../main/lab/run.ts';
import { labCalls } from '../../../shared/contract/lab.ts';
import { syntheticFile } from '../../support/images.ts';

const run = (request, task = {}) =>
  runExperiment(labCalls['lab.run'].input.parse({ modality: 'iris', subjects: 4, ...request }), {
    report() {},
    signal: new AbortController().signal,
    ...task,
  });

const figuresOf = async (request) => (await run(request)).report.sections[0].figures;

describe.each([
  ['thesis', 'iris', 'padded-ifo', 'ifo'],
  ['vein-paper', 'vein', 'block-grp-dhi', 'grp-dhi'],
])('rerunning the %s', (experiment, modality, ours, published) => {
  let report, html;
  const progress = [];
  const figures = (name, scheme) =>
    report.sections.find((section) => section.experiment === name && section.scheme === scheme)
      .figures;

  beforeAll(async () => {
    const note = ({ stage, done, total }) =>
      stage === 'experimenting' && progress.push(done / total);
    ({ report, html } = await run({ experiment, modality }, { report: note }));
  }, 600_000);

  test('fills every table and draws every chart, with steady progress', () => {
    const cells = report.sections.flatMap(({ tables }) =>
      tables.flatMap(({ rows }) => rows.flat()),
    );
    expect(cells.filter((cell) => cell === undefined || Number.isNaN(cell))).toEqual([]);
    const charts = report.sections.flatMap(({ charts }) => charts);
    expect(parseHTML(html).document.querySelectorAll('svg[role=img]')).toHaveLength(charts.length);
    expect(html).not.toContain('NaN');
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.length).toBeGreaterThan(50);
  });

  test('shows the product’s templates unlinkable and revocable', () => {
    expect(figures('unlinkability', ours).dSys).toBeLessThanOrEqual(0.05);
    expect(figures('revocability', ours).reissuedAccepted).toBe(0);
  });

  test('shows that a template is inverted with its token, and not without', () => {
    expect(figures('inversion', ours)).toMatchObject({ accepted: 1, acceptedWithoutToken: 0 });
    expect(figures('inversion', published).recovered).toBeGreaterThan(0.8);
  });

  test.runIf(modality === 'iris')(
    'shows the leak in published IFO that its match score hides',
    () => {
      const { dSys, dSysByMatchScore } = figures('unlinkability', 'ifo');
      expect(dSys).toBeGreaterThan(0.9);
      expect(dSysByMatchScore).toBeLessThan(0.2);
      expect(figures('independence', null).mean).toBeCloseTo(0.5, 1);
    },
  );
});

test('the attack estimates reproduce the papers’ worked examples', async () => {
  const parameters = { hashCount: 200, windowSize: 90, securityThreshold: 80 };
  const iris = await figuresOf({ experiment: 'attacks', scheme: 'ifo', parameters });
  expect(iris.preImage).toBeCloseTo(Math.log2(20 * 9 ** (512 / 12)));
  const vein = await figuresOf({
    experiment: 'attacks',
    modality: 'vein',
    scheme: 'grp-dhi',
    parameters: { directionCount: 64, threshold: 0.38 },
  });
  expect(vein).toMatchObject({ bruteForce: 3000, falseAccept: 1140 });
});

test('a seed repeats a run, and a folder’s name stays text in the report', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'veilmark-<script>&'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const at of [0, 1, 2, 3])
    syntheticFile(join(folder, `eye ${at >> 1}`), 'left-eye', at >> 1, at);

  const seeded = (seed) => run({ experiment: 'accuracy', folder, seed });
  const [first, again, other] = [await seeded('a'), await seeded('a'), await seeded('b')];
  expect(again.html).toBe(first.html);
  expect(other.report.sections).not.toEqual(first.report.sections);
  expect(first.html).toContain('&lt;script&gt;&amp;');
  expect(first.html).not.toContain('<script');
});

test('the thresholds experiment names a misfiled image, which fusion then keeps out', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'veilmark-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
    syntheticFile(join(folder, `eye ${at >> 1}`), 'left-eye', at >> 1, at),
  );
  copyFileSync(files[0], files[4]);

  const [{ figures, tables }] = (await run({ experiment: 'thresholds', folder })).report.sections;
  expect(figures).toMatchObject({ fmr: 2 / 24, fnmr: 1 / 4 });
  const [, , fusedFmr, fusedFnmr] = tables[0].rows.at(-1);
  expect([fusedFmr, fusedFnmr]).toEqual([0, 1 / 2]);
  expect(tables[1].rows[0][0]).toBe('eye 0, eye 2');
});

test.each([
  ['not-for-modality', { experiment: 'features' }],
  ['not-for-scheme', { experiment: 'inversion', scheme: 'bloom' }],
  ['picks-own-schemes', { experiment: 'thesis', scheme: 'ifo' }],
  ['unknown-parameter', { experiment: 'accuracy', parameters: { hashCount: 5 } }],
  ['invalid-input', { experiment: 'accuracy', scheme: 'ifo', parameters: { hashCount: 0 } }],
])('a request that makes no sense is refused as %s', async (code, request) => {
  await expect(run(request)).rejects.toMatchObject({ code });
});
