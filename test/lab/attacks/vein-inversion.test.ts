import { expect, test } from 'vitest';
import { grpDhi } from '../../../main/biometrics/protection/dhi/grp-dhi.ts';
import { grpIom, publishedGrpDhi } from '../../../main/biometrics/protection/dhi/paper-schemes.ts';
import { invertVein, recoveredCosine } from '../../../main/lab/attacks/vein-inversion.ts';
import { featuresOf, tokenNumber, unitVector } from '../../support/vein-vectors.ts';

const small = { dimensions: 200, hashCount: 300, directionCount: 16 };

test.for([grpDhi, publishedGrpDhi(small), grpIom(small)])(
  '$name gives its finger up to the right token alone',
  (scheme) => {
    const finger = featuresOf(unitVector(1, scheme.parameters.dimensions));
    const template = scheme.expand(tokenNumber(1)).protect(finger);
    const guess = invertVein(scheme, tokenNumber(1), template);
    const fresh = scheme.expand(tokenNumber(2));

    expect(recoveredCosine(finger, guess)).toBeGreaterThan(0.8);
    expect(fresh.compare(fresh.probe(guess), [fresh.protect(finger)])[0]).toBeGreaterThan(0.45);
    expect(recoveredCosine(finger, invertVein(scheme, tokenNumber(2), template))).toBeLessThan(
      0.25,
    );
  },
);

test('a reference repeated in all three parts is recovered better than one of three', () => {
  const vectors = [1, 2, 3].map((seed) => unitVector(seed, grpDhi.parameters.dimensions));
  const [repeated, distinct] = [featuresOf(vectors[0]), featuresOf(...vectors)].map((finger) =>
    recoveredCosine(
      finger,
      invertVein(grpDhi, tokenNumber(1), grpDhi.expand(tokenNumber(1)).protect(finger)),
    ),
  );
  expect(distinct).toBeGreaterThan(0.85);
  expect(repeated).toBeGreaterThan(distinct + 0.02);
});
