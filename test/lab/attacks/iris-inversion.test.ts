import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { bloom } from '../../../main/biometrics/protection/ifo/bloom.ts';
import { paddedIfo } from '../../../main/biometrics/protection/ifo/padded-ifo.ts';
import { publishedIfo } from '../../../main/biometrics/protection/ifo/published-ifo.ts';
import { syntheticIrisCode } from '../../../main/biometrics/synthetic/iris-codes.ts';
import { invertIris } from '../../../main/lab/attacks/iris-inversion.ts';
import { tokenOf } from '../../biometrics/protection/ifo/oracle.ts';

const code = syntheticIrisCode(1);
const recovered = (bits: Uint8Array) =>
  mean(
    [...bits].flatMap((bit, at) => (code.reliability[at] ? [Number(bit === code.bits[at])] : [])),
  );

test.each([paddedIfo, publishedIfo()])(
  '$name gives up its IrisCode to its token, and to no other',
  (scheme) => {
    const template = scheme.expand(tokenOf(1)).protect(code);
    const guess = invertIris(scheme, tokenOf(1), template);
    const fresh = paddedIfo.expand(tokenOf(2));
    expect(recovered(guess.bits)).toBeGreaterThan(0.85);
    expect(fresh.compare(fresh.probe(guess), [fresh.protect(code)])[0]).toBeGreaterThan(0.8);
    expect(recovered(invertIris(scheme, tokenOf(3), template).bits)).toBeCloseTo(0.5, 1);
  },
);

test('a scheme that has no inversion is refused', () => {
  const template = bloom().expand(tokenOf(1)).protect(code);
  expect(() => invertIris(bloom(), tokenOf(1), template)).toThrow('bloom');
});
