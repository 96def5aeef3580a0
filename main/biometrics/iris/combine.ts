import { align, votesOf } from './compare.ts';
import { CODE_BITS, type IrisCode } from './iris-code.ts';

/** Turns the samples onto the first, and lets each vote on every bit with its reliability. */
export function combine(samples: readonly IrisCode[]): IrisCode {
  const tally = new Int32Array(CODE_BITS);
  for (const sample of samples) {
    const [{ shift }] = align(sample, [samples[0]]);
    votesOf(sample, shift).forEach((vote, at) => (tally[at] += vote));
  }
  return {
    bits: Uint8Array.from(tally, (votes, at) => (votes ? Number(votes > 0) : samples[0].bits[at])),
    reliability: Uint8Array.from(tally, (votes) => (2 * Math.abs(votes)) / samples.length),
  };
}
