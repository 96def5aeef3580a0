import { drawPermutation, type TokenStream } from '../permutation.ts';

export interface WindowShape {
  /** The number of hash functions (m). */
  hashCount: number;
  /** How many products are searched for the first one (K). */
  windowSize: number;
  /** How many permuted bits make a product (P). */
  productOrder: number;
}

/** The hashes' spans are spread evenly around the code. */
export function spanStart(hash: number, hashCount: number, columns: number): number {
  return Math.floor((hash * columns) / hashCount);
}

/**
 * The columns of every product of every window, indexed by hash, then position, then factor.
 * Each factor runs through the start of its own permutation of `span` neighbouring columns.
 */
export function drawWindows(
  stream: TokenStream,
  { hashCount, windowSize, productOrder }: WindowShape,
  columns: number,
  span = columns,
): Uint16Array {
  const windows = new Uint16Array(hashCount * windowSize * productOrder);
  for (let hash = 0; hash < hashCount; hash++) {
    const start = spanStart(hash, hashCount, columns);
    for (let factor = 0; factor < productOrder; factor++) {
      const permutation = drawPermutation(stream, span);
      for (let position = 0; position < windowSize; position++) {
        const at = (hash * windowSize + position) * productOrder + factor;
        windows[at] = (start + permutation[position]) % columns;
      }
      permutation.fill(0);
    }
  }
  return windows;
}
