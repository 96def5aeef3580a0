// Stored templates depend on these numbers. Other codes need a new pipeline version.
import { expect, test } from 'vitest';
import { irisPipeline } from '../../../main/biometrics/iris/pipeline.ts';
import { drawEye } from '../../../main/biometrics/synthetic/eye.ts';
import answers from './known-answers.json' with { type: 'json' };
import { codeOf, range, reframed } from './support.ts';

/** Machines differ in the last bit of a logarithm or a sine. A changed constant moves far more. */
const TOLERANCE = 0.005;

const CODES = {
  open: () => codeOf(drawEye('pinned 1', '1')),
  'half closed': () => codeOf(drawEye('pinned 2', '1', { openness: 0.7 })),
  'turned and dilated': () => codeOf(drawEye('pinned 3', '1', { gaze: 20, dilation: 0.55 })),
  'large and tilted': () => codeOf(reframed(drawEye('pinned 4', '1'), { zoom: 3.5, degrees: 9 })),
  'three samples': () =>
    irisPipeline.combine(['1', '2', '3'].map((take) => codeOf(drawEye('pinned 5', take)))),
};

/** Sixteen sums with scrambled signs, in which every bit counts by its reliability. */
function sketch({ bits, reliability }) {
  const votes = Float32Array.from(bits, (bit, at) => (2 * bit - 1) * reliability[at]);
  return range(16).map(
    (row) =>
      votes.reduce(
        (sum, vote, at) => sum + (Math.imul((at + row) ** 2, 2654435761) < 0 ? -vote : vote),
        0,
      ) / Math.hypot(...votes),
  );
}

test('the pinned pipeline is version 1', () => {
  expect(irisPipeline.version).toBe(1);
});

test.for(Object.keys(CODES) as (keyof typeof CODES)[])(
  'an eye gives the same code in every release: %s',
  (name) => {
    sketch(CODES[name]()).forEach((value, at) =>
      expect(Math.abs(value - answers[name][at])).toBeLessThan(TOLERANCE),
    );
  },
);
