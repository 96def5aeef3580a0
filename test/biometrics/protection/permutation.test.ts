import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPermutation } from '../../../main/biometrics/protection/permutation.ts';
import { tokenStream } from '../../../main/biometrics/protection/token.ts';
import { tokenNumber } from '../../support/vein-vectors.ts';

test('a permutation holds every place once', () => {
  const next = tokenStream(tokenNumber(0), 'places');
  fc.assert(
    fc.property(fc.nat(2000), (length) => {
      expect(
        drawPermutation(next, length)
          .sort()
          .every((value, at) => value === at),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('all orders are about equally likely', () => {
  const next = tokenStream(tokenNumber(0), 'orders');
  const drawn = Array.from({ length: 3000 }, () => drawPermutation(next, 3).join());
  const counts = [...Map.groupBy(drawn, (order) => order).values()].map(({ length }) => length);
  expect(counts).toHaveLength(6);
  expect(Math.min(...counts)).toBeGreaterThan(430);
});
