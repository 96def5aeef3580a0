import { CODE_BITS, CODE_COLUMNS, CODE_ROWS, type IrisCode, MAX_SHIFT } from './iris-code.ts';
import { withKernel } from './iris-kernel.ts';

const FULL_VOTE = 127;

export interface Alignment {
  /** How many columns to turn the probe. */
  shift: number;
  /** From 0 to 1; unrelated irises score a little over 0.5. */
  score: number;
}

/** Each bit as a signed vote, as strong as the bit is reliable, turned by `shift` columns. */
export function votesOf({ bits, reliability }: IrisCode, shift = 0): Int8Array {
  const votes = new Int8Array(CODE_BITS);
  for (let row = 0; row < CODE_ROWS; row++) {
    for (let column = 0; column < CODE_COLUMNS; column++) {
      const from = row * CODE_COLUMNS + ((column + shift) & (CODE_COLUMNS - 1));
      votes[row * CODE_COLUMNS + column] = (2 * bits[from] - 1) * (reliability[from] >> 1);
    }
  }
  return votes;
}

/**
 * The best rotation of the probe against each reference. The score is the weighted share of bits
 * that agree, drawn towards chance when few overlap, as Daugman does.
 */
export function align(probe: IrisCode, references: readonly IrisCode[]): Alignment[] {
  return withKernel((kernel) => {
    const turned = Array.from({ length: 2 * MAX_SHIFT + 1 }, (_, at) =>
      kernel.load(votesOf(probe, at - MAX_SHIFT)),
    );
    const votes = kernel.reserve(CODE_BITS);
    const target = kernel.reserve(8);
    const sums = new Int32Array(kernel.buffer, target, 2);
    return references.map((reference) => {
      new Int8Array(kernel.buffer).set(votesOf(reference), votes);
      let best = { shift: 0, score: 0 };
      turned.forEach((address, at) => {
        kernel.exports.correlate(address, votes, CODE_BITS, target);
        const overlap = sums[1] / (CODE_BITS * FULL_VOTE ** 2);
        const agreement = (sums[0] / (sums[1] || 1)) * Math.sqrt(overlap);
        const score = 0.5 + agreement / 2;
        if (score > best.score) best = { shift: at - MAX_SHIFT, score };
      });
      return best;
    });
  });
}
