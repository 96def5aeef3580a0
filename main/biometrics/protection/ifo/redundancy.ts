import { CODE_BITS, CODE_ROWS, MAX_SHIFT } from '../../iris/iris-code.ts';
import { type HashKernel, VECTOR_BYTES } from './kernels.ts';

/** A redundancy is stored as a whole number of these parts. */
export const REDUNDANCY_UNIT = 256;

const COLUMN_LAGS = [-16, -12, -8, -4, 0, 4, 8, 12, 16];
/** The same band, the next, and the one after. */
const ROW_LAGS = [0, 2, 4];

/**
 * How much a code's reliable bits repeat their neighbours: the sum of its squared autocorrelations.
 * The variance of impostors' scores grows with it, so blur and coarse sensors would raise them.
 */
export function measureRedundancy(kernel: HashKernel, code: number, leastMargin: number): number {
  const bytes = CODE_BITS + 2 * MAX_SHIFT * CODE_ROWS;
  const signs = kernel.reserve(bytes + VECTOR_BYTES);
  kernel.exports.signs(code, bytes, leastMargin, signs);
  const squared = (lag: number): number =>
    kernel.exports.autocorrelation(signs + MAX_SHIFT * CODE_ROWS, lag) ** 2;
  let sum = 0;
  for (const rows of ROW_LAGS) {
    // A lag and its negative correlate alike.
    for (const columns of COLUMN_LAGS) {
      const lag = columns * CODE_ROWS + rows;
      if (rows > 0 || columns > 0) sum += 2 * squared(lag);
    }
  }
  return Math.round(REDUNDANCY_UNIT * (1 + sum / Math.max(squared(0), 1)));
}
