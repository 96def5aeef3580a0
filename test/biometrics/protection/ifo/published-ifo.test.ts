import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE_BITS, CODE_COLUMNS } from '../../../../main/biometrics/iris/iris-code.ts';
import {
  publishedIfo,
  publishedWindows,
} from '../../../../main/biometrics/protection/ifo/published-ifo.ts';
import { syntheticIrisCode } from '../../../../main/biometrics/synthetic/iris-codes.ts';
import { firstOnes, matrixOf, range, similarity, tokenOf } from './oracle.ts';

const anyParameters = fc.integer({ min: 1, max: 400 }).chain((windowSize) =>
  fc.record({
    hashCount: fc.integer({ min: 1, max: 9 }),
    windowSize: fc.constant(windowSize),
    productOrder: fc.integer({ min: 1, max: 9 }),
    securityThreshold: fc.oneof(fc.constant(0), fc.nat(windowSize - 1)),
    maxShift: fc.nat(2),
  }),
);

test('entries and scores are those of the thesis’s algorithm, for any parameters', () => {
  fc.assert(
    fc.property(anyParameters, fc.nat(), (parameters, seed) => {
      const { windowSize, productOrder, securityThreshold, maxShift } = parameters;
      const windows = publishedWindows(tokenOf(seed), parameters, CODE_COLUMNS);
      const hash = (bits: Uint8Array, shift = 0) =>
        firstOnes(matrixOf(bits, shift), windows, windowSize, productOrder).map((row) =>
          row.map((index) => index % (windowSize - securityThreshold)),
        );
      const [reference, probe] = [0, 1].map((capture) => syntheticIrisCode(seed, capture));
      const scheme = publishedIfo(parameters);
      const hasher = scheme.expand(tokenOf(seed));
      const template = hasher.protect(reference);
      const expected = hash(reference.bits);

      expect(scheme.entries(template).map((row) => [...row])).toEqual(expected);
      const scores = range(2 * maxShift + 1).map((at) =>
        similarity(hash(probe.bits, at - maxShift), expected),
      );
      expect(hasher.compare(hasher.probe(probe), [template])[0]).toBeCloseTo(Math.max(...scores));
    }),
    {
      seed: 1,
      numRuns: 25,
      examples: [
        [{ hashCount: 9, windowSize: 400, productOrder: 8, securityThreshold: 0, maxShift: 1 }, 1],
      ],
    },
  );
});

test('no window takes a column twice from one permutation', () => {
  const shape = { hashCount: 1, windowSize: CODE_COLUMNS, productOrder: 1 };
  expect([...publishedWindows(tokenOf(1), shape, CODE_COLUMNS).sort()]).toEqual(
    range(CODE_COLUMNS),
  );
});

test('with one permutation the score estimates the Jaccard similarity', () => {
  const [left, right] = [0, 1].map((capture) => syntheticIrisCode(1, capture));
  const count = (keep: (ones: number) => boolean) =>
    range(CODE_BITS).filter((at) => keep(left.bits[at] + right.bits[at])).length;
  const hasher = publishedIfo({ hashCount: 400, productOrder: 1, maxShift: 0 }).expand(tokenOf(1));
  const [score] = hasher.compare(hasher.probe(left), [hasher.protect(right)]);
  expect(Math.abs(score - count((ones) => ones === 2) / count((ones) => ones > 0))).toBeLessThan(
    0.02,
  );
});

test('a code without ones is all ill cases, and matches nothing', () => {
  const empty = { bits: new Uint8Array(CODE_BITS), reliability: new Uint8Array(CODE_BITS) };
  const scheme = publishedIfo();
  const hasher = scheme.expand(tokenOf(1));
  expect([...hasher.compare(hasher.probe(empty), [hasher.protect(empty)])]).toEqual([0]);
  expect(scheme.examine(hasher.protect(empty))).toBe('degenerate');
});

test.each([
  { hashCount: 0 },
  { hashCount: 1.5 },
  { windowSize: 513 },
  { productOrder: 0 },
  { securityThreshold: 50 },
  { maxShift: -1 },
])('%o is refused by name', (parameters) => {
  expect(() => publishedIfo(parameters)).toThrow(Object.keys(parameters)[0]);
});
