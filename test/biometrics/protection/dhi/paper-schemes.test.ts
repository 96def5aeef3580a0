import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  grpIom,
  publishedGrpDhi,
  urpIom,
} from '../../../../main/biometrics/protection/dhi/paper-schemes.ts';
import type { Template } from '../../../../main/biometrics/types.ts';
import { featuresOf, tokenNumber, unitVector } from '../../../support/vein-vectors.ts';
import { countMatches, iomProjections, publishedProjections, worstShortfall } from './oracle.ts';

const RUNS = { seed: 1, numRuns: 15 };
const seeds = fc.nat(1000);
const sizes = {
  dimensions: fc.integer({ min: 30, max: 70 }),
  hashCount: fc.integer({ min: 5, max: 22 }),
  directionCount: fc.integer({ min: 2, max: 20 }),
};
const small = { dimensions: 101, hashCount: 203 };
const schemes = [publishedGrpDhi(small), grpIom(small), urpIom(small)];

test('published GRP-DHI picks the indices of the paper’s algorithm at any size', () => {
  const choices = fc.record({ ...sizes, copyCount: fc.integer({ min: 1, max: 5 }) });
  fc.assert(
    fc.property(choices, seeds, (choice, seed) => {
      const { dimensions, copyCount, hashCount, directionCount } = choice;
      const [scheme, token] = [publishedGrpDhi(choice), tokenNumber(seed)];
      const vector = unitVector(seed, dimensions);
      const rows = scheme.entries(scheme.expand(token).protect(featuresOf(vector)));
      const exact = publishedProjections(token, [...vector], copyCount, hashCount, directionCount);
      expect(rows).toHaveLength(2);
      expect(worstShortfall(exact, rows)).toBeLessThan(0.15);
    }),
    RUNS,
  );
});

test('GRP-IoM picks the largest Gaussian projection at any size', () => {
  fc.assert(
    fc.property(fc.record(sizes), seeds, (choice, seed) => {
      const [scheme, token] = [grpIom(choice), tokenNumber(seed)];
      const vector = unitVector(seed, choice.dimensions);
      const rows = scheme.entries(scheme.expand(token).protect(featuresOf(vector)));
      const exact = iomProjections(token, [...vector], choice.hashCount, choice.directionCount);
      expect(rows).toHaveLength(1);
      expect(worstShortfall(exact, rows)).toBeLessThan(0.15);
    }),
    RUNS,
  );
});

test('URP-IoM of an even order cannot tell a vector from its negative, and of an odd order can', () => {
  const vector = unitVector(1, small.dimensions);
  const [even, odd] = [2, 3].map((productOrder) => {
    const hasher = urpIom({ ...small, productOrder }).expand(tokenNumber(1));
    const negative = hasher.protect(featuresOf(vector.map((value) => -value)));
    return hasher.compare(hasher.probe(featuresOf(vector)), [negative])[0];
  });
  expect([even, odd]).toEqual([1, 0]);
});

test.for(schemes)('$name scores the share of indices that its best pose matches', (scheme) => {
  const hasher = scheme.expand(tokenNumber(1));
  const [stored, ...poses] = [1, 2, 3, 4].map((seed) => unitVector(seed, small.dimensions));
  const template = hasher.protect(featuresOf(stored));
  const rows = scheme.entries(template);
  const matches = poses.map((pose) =>
    countMatches(rows, scheme.entries(hasher.protect(featuresOf(pose)))),
  );
  const [score] = hasher.compare(hasher.probe(featuresOf(...poses)), [template]);
  expect(score).toBeCloseTo(Math.max(...matches) / (rows.length * small.hashCount));
});

test.for(schemes)('$name scores 1 with itself and chance under another token', (scheme) => {
  const finger = featuresOf(unitVector(1, small.dimensions));
  const [hasher, other] = [1, 2].map((issue) => scheme.expand(tokenNumber(issue)));
  const scores = hasher.compare(hasher.probe(finger), [
    hasher.protect(finger),
    other.protect(finger),
  ]);
  expect(scores[0]).toBe(1);
  expect(scores[1]).toBeLessThan(0.08);
});

test.for(schemes)('$name tells sound templates from broken ones', (scheme) => {
  const hasher = scheme.expand(tokenNumber(1));
  const finger = featuresOf(unitVector(1, small.dimensions));
  const template = hasher.protect(finger);
  const flat = hasher.protect(featuresOf(new Float32Array(small.dimensions)));
  expect(
    [template, flat, template.subarray(2), template.with(1, 255)].map((each) =>
      scheme.examine(each),
    ),
  ).toEqual(['sound', 'degenerate', 'malformed', 'malformed']);
  expect(() => hasher.compare(hasher.probe(finger), [template.subarray(2) as Template])).toThrow(
    RangeError,
  );
});

test('more directions than dimensions still give a working scheme', () => {
  const scheme = publishedGrpDhi({ dimensions: 6, hashCount: 40 });
  const template = scheme.expand(tokenNumber(1)).protect(featuresOf(unitVector(1, 6)));
  expect(new Set(scheme.entries(template)[0]).size).toBeGreaterThan(20);
});

test('impossible parameters and vectors of another size are refused by name', () => {
  expect(() => publishedGrpDhi({ directionCount: 1 })).toThrow('directionCount');
  expect(() => grpIom({ hashCount: 2.5 })).toThrow('hashCount');
  expect(() => urpIom({ dimensions: 20, windowSize: 21 })).toThrow('windowSize');
  expect(() =>
    urpIom(small)
      .expand(tokenNumber(1))
      .protect(featuresOf(unitVector(1, 7))),
  ).toThrow('101 dimensions');
});
