// Stored templates depend on these bytes. A change here locks out everyone who is enrolled.
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { expandProjection } from '../../../../main/biometrics/protection/dhi/block-projection.ts';
import { grpDhi } from '../../../../main/biometrics/protection/dhi/grp-dhi.ts';
import type { Token } from '../../../../main/biometrics/types.ts';
import { featuresOf, unitVector } from '../../../support/vein-vectors.ts';

const token = Uint8Array.from({ length: 32 }, (_, at) => at) as Token;
const digest = (bytes: NodeJS.ArrayBufferView) => hash('sha256', bytes).slice(0, 32);

test('a token expands to the same directions and permutations on every platform', () => {
  const { basis, sources } = expandProjection(token);
  expect(digest(basis)).toMatchInlineSnapshot(`"8f0d7b896bb9d849cfdfe634ab67ce29"`);
  expect(digest(sources)).toMatchInlineSnapshot(`"ba466d656a0ffb33c56b134d335314d2"`);
});

test('vectors give the same template and score on every platform', () => {
  const vectors = [1, 2, 3, 4].map((seed) => unitVector(seed, grpDhi.parameters.dimensions));
  const hasher = grpDhi.expand(token);
  const template = hasher.protect(featuresOf(...vectors.slice(0, 3)));
  const between = vectors[0].map((value, at) => value + vectors[3][at]);
  expect(digest(template)).toMatchInlineSnapshot(`"aad28faa5d77531e4a39e72e661ee079"`);
  expect(hasher.compare(hasher.probe(featuresOf(between)), [template])[0]).toMatchInlineSnapshot(
    `0.5291666388511658`,
  );
});
