// Stored templates depend on these numbers. Other features need a new pipeline version.
import { expect, test } from 'vitest';
import { drawFinger } from '../../../main/biometrics/synthetic/finger.ts';
import { veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';
import { crop, featuresOf, resize, standUp } from './captures.ts';
import answers from './known-answers.json' with { type: 'json' };

/** Machines differ in the last bit of a logarithm or a sine. A changed constant moves far more. */
const TOLERANCE = 1e-3;

const CAPTURES = {
  lying: () => drawFinger('pinned 1', '1'),
  'upright and enlarged': () => standUp(resize(drawFinger('pinned 2', '1'), 600, 400)),
  backlit: () => drawFinger('pinned 3', '1', { background: 250, tilt: 5 }),
  'partly out of the frame': () => drawFinger('pinned 4', '1', { offset: 50, tilt: 6 }),
  cropped: () => crop(drawFinger('pinned 5', '1', { offset: 0, tilt: 0 }), 20, 72, 280, 96),
};

/** Eight sums with scrambled signs, in which every dimension counts. */
const sketch = (vector: Float32Array) =>
  Array.from({ length: 8 }, (_, row) =>
    vector.reduce(
      (sum, value, at) => sum + (Math.imul((at + row) ** 2, 2654435761) < 0 ? -value : value),
      0,
    ),
  );

test('the pinned pipeline is version 1', () => {
  expect(veinPipeline.version).toBe(1);
});

test.for(Object.keys(CAPTURES) as (keyof typeof CAPTURES)[])(
  'a finger gives the same vectors in every release: %s',
  (name) => {
    const { references, poses } = featuresOf(CAPTURES[name]());
    const allPoses = poses.reduce((sum, pose) => sum.map((value, at) => value + pose[at]));
    const found = [...references, allPoses.map((sum) => sum / poses.length)].flatMap(sketch);
    expect(found).toHaveLength(answers[name].length);
    found.forEach((value, at) =>
      expect(Math.abs(value - answers[name][at])).toBeLessThan(TOLERANCE),
    );
  },
);
