import { mean, sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { drawFinger } from '../../../main/biometrics/synthetic/finger.ts';
import { fitPaperFeatures } from '../../../main/lab/paper-features/fit.ts';
import {
  type WeberHistograms,
  weberHistograms,
} from '../../../main/lab/paper-features/weber-histograms.ts';
import { unitVector } from '../../support/vein-vectors.ts';

const describeFinger = (subject: number, capture: string) =>
  weberHistograms(drawFinger(`${subject}`, capture, { roll: 0, shift: 0 }))!;

test('features fitted on some fingers tell other fingers apart', () => {
  const fitted = fitPaperFeatures(Array.from({ length: 32 }, (_, at) => describeFinger(at, 'a')));
  const [references, probes] = ['a', 'b'].map((capture) =>
    [40, 41, 42, 43, 44].map((subject) => fitted.apply(describeFinger(subject, capture)).poses[0]),
  );
  const nearest = probes.map((probe) => {
    const cosines = references.map((other) =>
      other.reduce((sum, value, at) => sum + value * probe[at], 0),
    );
    return cosines.indexOf(Math.max(...cosines));
  });
  expect(fitted.dimensions).toBe(16);
  expect(Math.hypot(...probes[0])).toBeCloseTo(1);
  expect(nearest).toEqual([0, 1, 2, 3, 4]);
});

test.for([30, 200])(
  'the first pair of variates is what both views share, given %i images',
  (count) => {
    const shared = [...unitVector(0, count)].map((value) => value * Math.sqrt(count));
    const images = shared.map((value, at): WeberHistograms => {
      const [first, second] = [1, 2].map((view) => unitVector(1000 * view + at, 40));
      return [first.with(3, value), second.with(17, -value)];
    });
    const fitted = fitPaperFeatures(images);
    const vectors = images.map((image) => fitted.apply(image).references[0]);
    const [first, second] = [0, fitted.dimensions / 2].map((at) =>
      vectors.map((vector) => vector[at]),
    );
    expect(sampleCorrelation(first, second)).toBeGreaterThan(0.99);
    expect(Math.abs(sampleCorrelation(first, shared))).toBeGreaterThan(0.9);
    expect(mean(first)).toBeCloseTo(0, 1);
  },
);

test('too few images, or copies of one, cannot be fitted', () => {
  const image: WeberHistograms = [unitVector(1, 40), unitVector(2, 40)];
  expect(() => fitPaperFeatures([image])).toThrow('at least 4');
  expect(() => fitPaperFeatures(Array(8).fill(image))).toThrow('differ');
});

test('a blank frame has no histograms', () => {
  expect(weberHistograms({ width: 4, height: 4, pixels: new Uint8Array(16) })).toBeNull();
});
