import { mean, median, standardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { paddedIfo } from '../../../main/biometrics/protection/ifo/padded-ifo.ts';
import { syntheticIrisCode } from '../../../main/biometrics/synthetic/iris-codes.ts';
import { range, tokenOf } from '../protection/ifo/oracle.ts';

test('a capture of a synthetic eye is the same every time', () => {
  expect(syntheticIrisCode('someone', 2)).toEqual(syntheticIrisCode('someone', 2));
});

test('synthetic eyes score as real ones do', () => {
  const hasher = paddedIfo.expand(tokenOf(1));
  const templates = range(100).map((eye) => hasher.protect(syntheticIrisCode(eye)));
  const scores = range(100).map((eye) => [
    ...hasher.compare(hasher.probe(syntheticIrisCode(eye, 1)), templates),
  ]);
  const impostors = scores.flatMap((row, eye) => row.toSpliced(eye, 1));
  expect(mean(impostors)).toBeCloseTo(0.572, 2);
  expect(standardDeviation(impostors)).toBeCloseTo(0.011, 2);
  expect(median(scores.map((row, eye) => row[eye]))).toBeCloseTo(0.85, 1);
});
