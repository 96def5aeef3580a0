import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { binomialTailBits, histograms } from '../../../main/lab/statistics/distributions.ts';
import { linkedShare } from '../../../main/lab/statistics/gallery-linking.ts';
import { linkability } from '../../../main/lab/statistics/linkability.ts';

const random = seedrandom('statistics');
const uniform = (from, to) => Array.from({ length: 12_000 }, () => from + (to - from) * random());

test.each([
  ['alike', uniform(0, 1), 0],
  ['apart', uniform(1, 2), 1],
  ['half apart', uniform(0.5, 1.5), 0.5],
  // Where the mated scores lie, they are twice as likely: D(s) is (2 − 1) / (2 + 1).
  ['narrower', uniform(0.25, 0.75), 1 / 3],
])('D_sys is right for mated scores that are %s', (_, mated, expected) => {
  expect(Math.abs(linkability(mated, uniform(0, 1)).overall - expected)).toBeLessThan(0.025);
});

test('a score that never varies links nothing', () => {
  expect(linkability(Array(100).fill(3), Array(100).fill(3)).overall).toBe(0);
});

test('binomial tails are exact, far below the smallest number', () => {
  expect(binomialTailBits(4, 0.5, 3)).toBeCloseTo(-Math.log2(5 / 16));
  expect(binomialTailBits(2000, 0.25, 2000)).toBeCloseTo(4000);
});

test('histograms share their bins and hold every score', () => {
  const [low, high] = histograms({ low: [0, 0, 0.2], high: [1], none: [] });
  expect(low.points.map(([x]) => x)).toEqual(high.points.map(([x]) => x));
  expect(low.points.map(([, share]) => share).filter(Boolean)).toEqual([2 / 3, 1 / 3]);
});

test('galleries are linked through likeness to known people, and unrelated ones are not', () => {
  const random = seedrandom('galleries');
  const draw = (length, value) => Array.from({ length }, value);
  const people = () => draw(60, () => draw(8, () => random() - 0.5));
  const underNewToken = (vectors) => {
    const directions = draw(500, () => draw(8, () => random() - 0.5));
    const side = (vector, direction) =>
      Number(vector.reduce((sum, value, at) => sum + value * direction[at], 0) > 0);
    return vectors.map((vector) => [Uint16Array.from(directions, (one) => side(vector, one))]);
  };
  const same = people();
  expect(linkedShare([underNewToken(same), underNewToken(same)], 20)).toBeGreaterThan(0.9);
  expect(linkedShare([underNewToken(same), underNewToken(people())], 20)).toBeLessThan(0.15);
});
