import { mean, median } from 'simple-statistics';
import { expect, test } from 'vitest';
import { recaptureVein, syntheticVein } from '../../../main/biometrics/synthetic/vein-vectors.ts';
import { veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';

test('a seed always gives the same finger, and the first pose is the finger as it lay', () => {
  const finger = syntheticVein('one');
  expect(syntheticVein('one').references).toEqual(finger.references);
  expect(finger.poses[0]).toEqual(finger.references[0]);
  expect(Math.hypot(...finger.poses.at(-1)!)).toBeCloseTo(1);
});

test('a recapture has about the cosine asked for', () => {
  const finger = syntheticVein('one');
  const cosines = ['a', 'b', 'c', 'd', 'e', 'f'].map(
    (seed) => veinPipeline.comparePlain(recaptureVein(finger, seed, 0.7), [finger])[0],
  );
  expect(mean(cosines)).toBeCloseTo(0.7, 1);
});

test('recaptures score far above strangers', () => {
  const fingers = Array.from({ length: 40 }, (_, at) => syntheticVein(`${at}`));
  const mated = fingers.map(
    (finger, at) => veinPipeline.comparePlain(recaptureVein(finger, `${at}`), [finger])[0],
  );
  expect(median(mated)).toBeGreaterThan(0.75);
  expect(Math.max(...veinPipeline.comparePlain(fingers[0], fingers.slice(1)))).toBeLessThan(0.5);
});
