import { expect, test } from 'vitest';
import { bloom, bloomIfo } from '../../../../main/biometrics/protection/ifo/bloom.ts';
import { publishedWindows } from '../../../../main/biometrics/protection/ifo/published-ifo.ts';
import { syntheticIrisCode } from '../../../../main/biometrics/synthetic/iris-codes.ts';
import { bloomFilters, firstOnes, matrixOf, tokenOf } from './oracle.ts';

const BLOCKS = [
  { blockColumns: 32, wordBits: 10 },
  { blockColumns: 20, wordBits: 6 },
  { blockColumns: 512, wordBits: 9 },
];
const token = tokenOf(1);
const [reference, probe] = [0, 1].map((capture) => syntheticIrisCode(1, capture));

test.each(BLOCKS)('Bloom-IFO with %o is IFO of the Bloom filters', (blocks) => {
  const shape = { hashCount: 5, windowSize: 60, productOrder: 1 };
  const scheme = bloomIfo({ ...blocks, ...shape, securityThreshold: 20 });
  const filters = bloomFilters(matrixOf(reference.bits), blocks.blockColumns, blocks.wordBits);
  const indices = firstOnes(filters, publishedWindows(token, shape, filters[0].length), 60, 1);
  expect(scheme.entries(scheme.expand(token).protect(reference)).map((row) => [...row])).toEqual(
    indices.map((row) => row.map((index) => index % 40)),
  );
});

test.each(BLOCKS)('Bloom filters with %o score by Rathgeb’s distance', (blocks) => {
  const [ours, theirs] = [probe, reference].map(({ bits }) =>
    bloomFilters(matrixOf(bits), blocks.blockColumns, blocks.wordBits),
  );
  const sum = (values: number[]) => values.reduce((total, value) => total + value);
  const distances = ours.map(
    (filter, at) =>
      sum(filter.map((bit, word) => bit ^ theirs[at][word])) / (sum(filter) + sum(theirs[at])),
  );
  const scheme = bloom(blocks);
  const hasher = scheme.expand(token);
  const template = hasher.protect(reference);
  expect(hasher.compare(hasher.probe(probe), [template])[0]).toBeCloseTo(
    1 - sum(distances) / distances.length,
    4,
  );
  expect(scheme.entries(template).map((row) => sum([...row]))).toEqual(theirs.map(sum));
});

test.each([bloom(), bloomIfo()])(
  '$name tolerates a tilt, and not another eye or token',
  (scheme) => {
    const hasher = scheme.expand(token);
    const tilted = { ...reference, bits: Uint8Array.from(matrixOf(reference.bits, 4).flat()) };
    const [same, otherEye, otherToken] = hasher.compare(hasher.probe(tilted), [
      hasher.protect(reference),
      hasher.protect(syntheticIrisCode(2)),
      scheme.expand(tokenOf(2)).protect(reference),
    ]);
    expect(same).toBeGreaterThan(0.7);
    expect(Math.max(otherEye, otherToken)).toBeLessThan(0.15);
  },
);
