// The thesis's algorithms, transcribed as plainly as they are written. A matrix is a list of rows.
import { CODE_COLUMNS, CODE_ROWS } from '../../../../main/biometrics/iris/iris-code.ts';
import type { Token } from '../../../../main/biometrics/types.ts';

export type Matrix = number[][];

export const range = (length: number) => Array.from({ length }, (_, at) => at);

export const tokenOf = (seed: number) =>
  new Uint8Array(new Uint32Array(8).fill(seed).buffer) as Token;

export const matrixOf = (values: Uint8Array, shift = 0): Matrix =>
  range(CODE_ROWS).map((row) =>
    range(CODE_COLUMNS).map(
      (column) => values[row * CODE_COLUMNS + ((column + shift + CODE_COLUMNS) % CODE_COLUMNS)],
    ),
  );

/** Steps 1 to 4 of section 3.2: each hash's index of the first one, from 1, or 0 in the ill case. */
export function firstOnes(matrix: Matrix, windows: Uint16Array, windowSize: number, order: number) {
  return matrix.map((row) =>
    range(windows.length / windowSize / order).map((hash) => {
      const permuted = range(order).map((factor) =>
        range(windowSize).map((at) => row[windows[(hash * windowSize + at) * order + factor]]),
      );
      const product = permuted.reduce((left, right) => left.map((bit, at) => bit * right[at]));
      return product.indexOf(1) + 1;
    }),
  );
}

/** Equation 3.12. */
export function similarity(left: Matrix, right: Matrix) {
  const theirs = right.flat();
  const pairs = left
    .flat()
    .map((entry, at) => [entry, theirs[at]])
    .filter(([ours, other]) => ours !== 0 && other !== 0);
  return pairs.filter(([ours, other]) => ours === other).length / Math.max(1, pairs.length);
}

/** Section 2.2: a filter for each block, with a one at each of its columns' words. */
export function bloomFilters(matrix: Matrix, blockColumns: number, wordBits: number): Matrix {
  return range(Math.floor(CODE_ROWS / wordBits)).flatMap((group) => {
    const rows = matrix.slice(group * wordBits, (group + 1) * wordBits);
    const words = range(CODE_COLUMNS).map((at) => parseInt(rows.map((row) => row[at]).join(''), 2));
    return range(Math.floor(CODE_COLUMNS / blockColumns)).map((block) => {
      const present = new Set(words.slice(block * blockColumns, (block + 1) * blockColumns));
      return range(2 ** wordBits).map((word) => Number(present.has(word)));
    });
  });
}
