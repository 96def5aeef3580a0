import fc from 'fast-check';
import { mean, sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { grpDhi } from '../../../../main/biometrics/protection/dhi/grp-dhi.ts';
import {
  recaptureVein,
  syntheticVein,
} from '../../../../main/biometrics/synthetic/vein-vectors.ts';
import type { ProbeHashes, Template } from '../../../../main/biometrics/types.ts';
import { VEIN_DIMENSIONS } from '../../../../main/biometrics/vein/vein-features.ts';
import { featuresOf, tokenNumber, unitVector } from '../../../support/vein-vectors.ts';
import { blockProjections, countMatches, worstShortfall } from './oracle.ts';

const { copyCount, hashCount } = grpDhi.parameters;
const hasher = grpDhi.expand(tokenNumber(0));
const vectors = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => unitVector(first + at, VEIN_DIMENSIONS));
const partsOf = (template: Uint8Array) => {
  const rows = grpDhi.entries(template);
  return [0, 2, 4].map((first) => rows.slice(first, first + 2));
};

test('each part holds the two largest projections of its own reference', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.integer({ min: 1, max: 3 }), (seed, count) => {
      const references = vectors(seed, count);
      const template = grpDhi.expand(tokenNumber(seed)).protect(featuresOf(...references));
      const repeated = [0, 1, 2].map((part) => [...references[part % count]]);
      const exact = blockProjections(tokenNumber(seed), repeated, copyCount, hashCount);
      partsOf(template).forEach((rows, part) =>
        expect(worstShortfall(exact[part], rows)).toBeLessThan(0.25),
      );
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('a score is the best weighted count of matches over poses and parts, above chance', () => {
  fc.assert(
    fc.property(
      fc.nat(1000),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 0, max: 70 }),
      (seed, poseCount, count) => {
        const poses = vectors(seed, poseCount);
        const hashed = poses.map((pose) => partsOf(hasher.protect(featuresOf(pose))));
        const templates = vectors(seed + 2, count).map((each) => hasher.protect(featuresOf(each)));
        const expected = templates.map((template) => {
          const points = partsOf(template).flatMap((rows, part) =>
            hashed.map((pose) => countMatches(rows, pose[part], [2, 1])),
          );
          return expect.closeTo(Math.max(0, (Math.max(...points) / hashCount - 2.25) / 2.75), 5);
        });
        expect([...hasher.compare(hasher.probe(featuresOf(...poses)), templates)]).toEqual(
          expected,
        );
      },
    ),
    { seed: 1, numRuns: 5 },
  );
});

test('a finger scores 1 against any one of the references in its template', () => {
  const references = vectors(1, 3);
  const template = hasher.protect(featuresOf(...references));
  for (const reference of references) {
    expect(hasher.compare(hasher.probe(featuresOf(reference)), [template])[0]).toBe(1);
  }
});

test('scores rise with the cosine between two captures', () => {
  const finger = syntheticVein('one');
  const scores = [0.5, 0.6, 0.7, 0.8, 0.9].map(
    (cosine) =>
      hasher.compare(hasher.probe(recaptureVein(finger, 'again', cosine)), [
        hasher.protect(finger),
      ])[0],
  );
  expect(scores).toEqual(scores.toSorted());
  expect(scores[0]).toBeGreaterThan(0.25);
});

test('a finger scores chance against its own templates under other tokens', () => {
  const finger = syntheticVein('one');
  const others = Array.from({ length: 20 }, (_, at) =>
    grpDhi.expand(tokenNumber(at + 1)).protect(finger),
  );
  expect(Math.max(...hasher.compare(hasher.probe(finger), others))).toBeLessThan(0.09);
});

test('the parts of a template do not show whether its references are alike', () => {
  const agreement = (references: Float32Array[], issue: number) => {
    const [first, second] = partsOf(
      grpDhi.expand(tokenNumber(issue)).protect(featuresOf(...references)),
    );
    return countMatches(first, second) / (2 * hashCount);
  };
  const repeated = vectors(1, 60).map((vector, issue) => agreement([vector], issue));
  const again = vectors(1, 60).map((vector, issue) => agreement([vector], issue + 60));
  expect(mean(repeated)).toBeCloseTo(0.5, 2);
  expect(Math.abs(sampleCorrelation(repeated, again))).toBeLessThan(0.35);
});

test('a flat vector is degenerate, and a wrong length or an impossible entry is malformed', () => {
  const [vector] = vectors(1, 1);
  const template = hasher.protect(featuresOf(vector));
  const oneFlatPart = hasher.protect(featuresOf(vector, vector, new Float32Array(VEIN_DIMENSIONS)));
  expect(grpDhi.examine(template)).toBe('sound');
  expect(grpDhi.examine(oneFlatPart)).toBe('degenerate');
  expect(grpDhi.examine(template.subarray(1))).toBe('malformed');
  expect(grpDhi.examine(template.with(template.length - 1, 0x54))).toBe('malformed');
});

test('features, probes and templates of the wrong size are refused', () => {
  const finger = featuresOf(...vectors(1, 1));
  const [probe, template] = [hasher.probe(finger), hasher.protect(finger)];
  expect(() => hasher.protect(featuresOf())).toThrow(RangeError);
  expect(() => hasher.protect(featuresOf(...vectors(1, 4)))).toThrow(RangeError);
  expect(() => hasher.protect(featuresOf(unitVector(1, 12)))).toThrow(RangeError);
  expect(() => hasher.compare(probe.subarray(1) as ProbeHashes, [template])).toThrow(RangeError);
  expect(() => hasher.compare(probe, [template.subarray(1) as Template])).toThrow(RangeError);
});

test('a wiped token refuses to hash, since every finger would give the same template', () => {
  const wiped = grpDhi.expand(tokenNumber(0));
  wiped.wipe();
  expect(() => wiped.protect(syntheticVein('one'))).toThrow('wiped');
  expect(() => wiped.probe(syntheticVein('one'))).toThrow('wiped');
});
