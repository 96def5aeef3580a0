import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';
import { loadCodec } from '../../../main/workers/read-sample.ts';
import { realData, realSubjects } from '../../support/real-data.ts';
import { defocus, hasher, retakeOf, THRESHOLD, withNoise } from './captures.ts';

const codec = await loadCodec();
const read = (file: string) => codec.decode(readFileSync(file));
const everyNth = <Item>(items: Item[], step: number) => items.filter((_, at) => at % step === 0);
const shareOf = (flags: boolean[]) => flags.filter(Boolean).length / flags.length;

describe.skipIf(!realData)('real images', { timeout: 120_000 }, () => {
  test.for([
    { set: 'vein/sdumla', step: 11, mostRejected: 0.015 },
    { set: 'vein/nupt', step: 1, mostRejected: 0.05 },
  ])(
    '$set passes the gate, and three enrolled samples tell its fingers apart',
    ({ set, step, mostRejected }) => {
      const fingers = everyNth(realSubjects(set), step).map((files) =>
        files.map((file) => veinPipeline.extract(read(file))),
      );
      expect(shareOf(fingers.flat().map(({ quality }) => quality.retake !== null))).toBeLessThan(
        0.03,
      );

      const samples = fingers.map((finger) => finger.map(({ features }) => features!));
      const templates = samples.map((all) => hasher.protect(veinPipeline.combine(all.slice(0, 3))));
      const [rejected, confused]: boolean[][] = [[], []];
      samples.forEach((all, finger) => {
        for (const probe of all.slice(3)) {
          hasher.compare(hasher.probe(probe), templates).forEach((score, reference) => {
            if (reference === finger) rejected.push(score < THRESHOLD);
            else confused.push(score >= THRESHOLD);
          });
        }
      });
      expect(shareOf(rejected)).toBeLessThanOrEqual(mostRejected);
      expect(shareOf(confused)).toBeLessThan(1e-3);
    },
  );

  test.for(['vein/sdumla', 'vein/nupt'])('heavily blurred fingers of %s are refused', (set) => {
    const files = realSubjects(set).flat();
    const passed = everyNth(files, Math.ceil(files.length / 25)).filter(
      (file) => !retakeOf(withNoise(defocus(read(file), 8), 3)),
    );
    expect(passed).toEqual([]);
  });

  test.for(['casia-left', 'lamp', 'iitd', 'mmu'])('no eye of %s passes for a finger', (set) => {
    const files = everyNth(realSubjects(`iris/${set}`).flat(), 13);
    expect(files.filter((file) => !retakeOf(read(file)))).toEqual([]);
  });
});
