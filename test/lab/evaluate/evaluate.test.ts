import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { runEvaluation } from '../../../main/lab/run.ts';
import { syntheticFile } from '../../support/images.ts';

const root = mkdtempSync(join(tmpdir(), 'veilmark-evaluate-'));
const [folder, output] = ['eyes', 'output'].map((name) => join(root, name));
afterAll(() => rmSync(root, { recursive: true }));

mkdirSync(output);
['=SUM(1,2)', 'b/left', 'b/right'].forEach((eye, subject) => {
  ['1.PNG', '2.jpg', '10'].forEach((name, capture) => {
    renameSync(
      syntheticFile(join(folder, eye), 'left-eye', subject, capture),
      join(folder, eye, name),
    );
  });
});
writeFileSync(join(folder, 'b/right/11.png'), 'damaged');
for (const stray of ['notes.txt', 'b/left/._1.PNG', 'b/left/Thumbs.db'])
  writeFileSync(join(folder, stray), 'BM, not an image');
symlinkSync(folder, join(folder, 'b/loop'));

const evaluate = (request, task = {}) =>
  runEvaluation(
    { folder, modality: 'iris', ...request },
    { report() {}, signal: new AbortController().signal, ...task },
  );

test('every pair is scored, stray files are ignored, and a damaged image counts against the result', async () => {
  const scoresFile = join(root, 'scores.csv');
  const stages = new Set();
  const result = await evaluate({ scoresFile }, { report: ({ stage }) => stages.add(stage) });
  expect(result).toMatchObject({
    subjects: 3,
    images: 10,
    matedPairs: 12,
    nonMatedPairs: 33,
    failedToExtract: 0.1,
    fmrAtDefault: 0,
    fnmrAtDefault: 0.25,
    thresholdSource: 'product',
  });
  expect([...stages]).toEqual(expect.arrayContaining(['extracting', 'comparing']));

  const { data } = Papa.parse(readFileSync(scoresFile, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toHaveLength(45);
  expect(data[0]).toMatchObject({ reference: "'=SUM(1,2)/1.PNG", probe: "'=SUM(1,2)/2.jpg" });
  expect(data.filter(({ score }) => score === '').map(({ probe }) => probe)).toEqual(
    Array(9).fill('b/right/11.png'),
  );
  expect(data.filter(({ score }) => Number(score) >= result.threshold)).toHaveLength(9);
});

test('several samples can be enrolled together, under another scheme', async () => {
  expect(await evaluate({ enrollSamples: 2, scheme: 'plain' })).toMatchObject({
    matedPairs: 4,
    nonMatedPairs: 8,
    fnmrAtFmr1e4: 0.25,
    thresholdSource: 'scores',
  });
});

test('a cancelled run leaves no file', async () => {
  const controller = new AbortController();
  const run = evaluate(
    { scoresFile: join(output, 'scores.csv') },
    { report: () => controller.abort(), signal: controller.signal },
  );
  await expect(run).rejects.toMatchObject({ code: 'cancelled' });
  expect(readdirSync(output)).toEqual([]);
});

test.each([
  ['file-missing', { folder: join(root, 'nowhere') }],
  ['not-a-folder', { folder: join(folder, 'notes.txt') }],
  ['too-few-images', { folder: join(folder, 'b/left') }],
  ['unknown-scheme', { scheme: 'grp-dhi' }],
  ['not-a-file', { scoresFile: output }],
])('a bad request is refused as %s', async (code, request) => {
  await expect(evaluate(request)).rejects.toMatchObject({ code });
});
